"""Keeps everything in globals, with small procedures."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    if head == None or spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if empty(head):
        return None
    if spot == 0:
        hold = head.nextptr
        head.nextptr = None
        return hold
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        here = head
        while here.nextptr:
            here = here.nextptr
        here.nextptr = card
    return head


def compare_card(card1, card2):
    hold = 0
    if card1.rank > card2.rank:
        hold = 1
    if card2.rank > card1.rank:
        hold = 2
    return hold


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    hold = head
    head = head.nextptr
    hold.nextptr = None
    return insert_back_deck(head, hold)


def clean_up(head):
    if head != None:
        clean_up(head.nextptr)
        head.nextptr = None


one = None
two = None
tricks = 0


def deal():
    global one, two
    one = two = None
    d = open_card_deck()
    print(DECK_HAS.format(count=deck_size(d)))
    while d != None:
        s = random.randrange(deck_size(d))
        c = search(d, s)
        d = remove_deck(d, s)
        if deck_size(one) == deck_size(two):
            one = insert_back_deck(one, c)
        else:
            two = insert_back_deck(two, c)


def lay():
    global one, two
    laid1.append(one)
    laid2.append(two)
    one = remove_deck(one, 0)
    two = remove_deck(two, 0)


def show():
    print(PLAYS.format(card1=laid1[-1].type, card2=laid2[-1].type))
    return compare_card(laid1[-1], laid2[-1])


def play_round():
    global one, two, tricks, laid1, laid2
    deal()
    while one != None and two != None:
        if tricks >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        laid1 = []
        laid2 = []
        lay()
        w = show()
        line = WINS_TRICK
        while w == 0:
            print(TIE)
            line = WINS_WAR
            if deck_size(one) < 4 or deck_size(two) < 4:
                if deck_size(one) > deck_size(two):
                    print(CANNOT_FINISH.format(loser=2))
                    return 1
                print(CANNOT_FINISH.format(loser=1))
                return 2
            for i in range(FACE_DOWN):
                lay()
            w = show()
        for c in laid1 + laid2:
            if w == 1:
                one = insert_back_deck(one, c)
            else:
                two = insert_back_deck(two, c)
        print(PILES.format(count1=deck_size(one), count2=deck_size(two)))
        print(line.format(winner=w))
        tricks += 1
    if deck_size(one) >= deck_size(two):
        return 1
    return 2
