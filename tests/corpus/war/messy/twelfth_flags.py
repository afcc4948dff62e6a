"""One long loop steered by Boolean flags."""


def deck_size(head):
    k = 0
    here = head
    while here != None:
        k = k + 1
        here = here.nextptr
    return k


def search(head, spot):
    k = 0
    while k < spot:
        head = head.nextptr
        k += 1
    return head


def copy_card(card):
    other = Card(card.rank, card.type, None)
    return other


def remove_deck(head, spot):
    if spot < 0 or spot > deck_size(head) - 1:
        return head
    here = head
    if spot == 0:
        head = head.nextptr
    else:
        for k in range(spot):
            last = here
            here = here.nextptr
        last.nextptr = here.nextptr
    here.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    here = head
    while here.nextptr != None:
        here = here.nextptr
    here.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    elif card1.rank > card2.rank:
        return 1
    else:
        return 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    other = head
    head = head.nextptr
    other.nextptr = None
    return insert_back_deck(head, other)


def clean_up(head):
    if head != None:
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    p1 = p2 = None
    flip = False
    while not empty(deck):
        r = random.randrange(deck_size(deck))
        c = search(deck, r)
        deck = remove_deck(deck, r)
        if flip == True:
            p1 = insert_back_deck(p1, c)
        else:
            p2 = insert_back_deck(p2, c)
        flip = not flip
    playing = True
    was_war = False
    t1 = t2 = None
    need = 1
    tricks = 0
    while playing:
        for i in range(need):
            a = p1
            b = p2
            p1 = remove_deck(p1, 0)
            p2 = remove_deck(p2, 0)
            t1 = insert_back_deck(t1, a)
            t2 = insert_back_deck(t2, b)
        print(PLAYS.format(card1=a.type, card2=b.type))
        w = compare_card(a, b)
        if w == 0:
            print(TIE)
            was_war = True
            need = 4
            if deck_size(p1) < 4 or deck_size(p2) < 4:
                print(CANNOT_FINISH.format(loser=2 if deck_size(p1) >= deck_size(p2) else 1))
                playing = False
        else:
            if w == 1:
                p1 = insert_back_deck(insert_back_deck(p1, t1), t2)
            else:
                p2 = insert_back_deck(insert_back_deck(p2, t2), t1)
            t1 = t2 = None
            need = 1
            tricks += 1
            if was_war == True:
                print(WINS_WAR.format(winner=w))
            else:
                print(WINS_TRICK.format(winner=w))
            print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))
            if empty(p1) or empty(p2):
                playing = False
            elif tricks == TRICK_LIMIT:
                print(LIMIT_REACHED)
                playing = False
    result = 1 if deck_size(p1) >= deck_size(p2) else 2
    clean_up(p1)
    clean_up(p2)
    return result
