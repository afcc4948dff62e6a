"""Wars written out as nested ifs."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    if head is None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        second = head.nextptr
        head.nextptr = None
        return second
    prev = head
    for i in range(spot - 1):
        prev = prev.nextptr
    gone = prev.nextptr
    prev.nextptr = gone.nextptr
    gone.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    cur = head
    while cur.nextptr != None:
        cur = cur.nextptr
    cur.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    top = head
    head = top.nextptr
    top.nextptr = None
    return insert_back_deck(head, top)


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def hand_over(a, b, n, w):
    pot = []
    for i in range(n):
        pot.append(a)
        a = remove_deck(a, 0)
    for i in range(n):
        pot.append(b)
        b = remove_deck(b, 0)
    for c in pot:
        if w == 1:
            a = insert_back_deck(a, c)
        else:
            b = insert_back_deck(b, c)
    return a, b


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    a = None
    b = None
    while deck_size(deck) >= 2:
        for who in "ab":
            r = random.randrange(deck_size(deck))
            c = search(deck, r)
            deck = remove_deck(deck, r)
            if who == "a":
                a = insert_back_deck(a, c)
            else:
                b = insert_back_deck(b, c)
    n = 0
    while a != None and b != None:
        if n == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        n += 1
        print(PLAYS.format(card1=a, card2=b))
        w = compare_card(a, b)
        if w != 0:
            a, b = hand_over(a, b, 1, w)
            print(WINS_TRICK.format(winner=w))
            print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
        else:
            print(TIE)
            if deck_size(a) >= 5 and deck_size(b) >= 5:
                print(PLAYS.format(card1=search(a, 4), card2=search(b, 4)))
                w = compare_card(search(a, 4), search(b, 4))
                if w != 0:
                    a, b = hand_over(a, b, 5, w)
                else:
                    print(TIE)
                    print(PLAYS.format(card1=search(a, 4), card2=search(b, 4)))
                    if search(a, 8).rank > search(b, 8).rank:
                        w = 1
                    else:
                        w = 2
                    a, b = hand_over(a, b, 9, w)
                print(WINS_WAR.format(winner=w))
            else:
                if deck_size(a) >= deck_size(b):
                    print(CANNOT_FINISH.format(loser=2))
                else:
                    print(CANNOT_FINISH.format(loser=1))
                break
    w = 1
    if deck_size(b) > deck_size(a):
        w = 2
    clean_up(a)
    clean_up(b)
    return w
