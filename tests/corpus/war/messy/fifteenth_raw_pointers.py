"""Relinks by hand instead of calling the list functions."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    i = 0
    while head != None:
        if i == spot:
            return head
        head = head.nextptr
        i += 1
    return None


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if head is None:
        return None
    if spot == 0:
        rest = head.nextptr
        head.nextptr = None
        return rest
    head.nextptr = remove_deck(head.nextptr, spot - 1)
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
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    second = head.nextptr
    head.nextptr = None
    last = second
    while last.nextptr != None:
        last = last.nextptr
    last.nextptr = head
    return second


def clean_up(head):
    while head:
        temp = head
        head = head.nextptr
        del temp


def attach(pile, card):
    fresh = Card(card.rank, card.type)
    if pile is None:
        return fresh
    p = pile
    while p.nextptr is not None:
        p = p.nextptr
    p.nextptr = fresh
    return pile


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    u = v = None
    flip = 0
    while deck is not None:
        r = random.randrange(deck_size(deck))
        c = search(deck, r)
        deck = remove_deck(deck, r)
        if flip == 0:
            c.nextptr = u
            u = c
        else:
            c.nextptr = v
            v = c
        flip = 1 - flip
    for trick in range(1, TRICK_LIMIT):
        cu, cv = u, v
        u, v = u.nextptr, v.nextptr
        print(PLAYS.format(card1=cu.type, card2=cv.type))
        won_u, won_v = [], []
        text = WINS_WAR
        if cu.rank != cv.rank:
            won_u, won_v = [cu], [cv]
            text = WINS_TRICK
        while cu.rank == cv.rank:
            print(TIE)
            if not (deck_size(u) > 4 and deck_size(v) > 4):
                w = 1 if deck_size(u) >= deck_size(v) else 2
                print(CANNOT_FINISH.format(loser=3 - w))
                return w
            for i in range(4):
                cu, cv = u, v
                u, v = u.nextptr, v.nextptr
                won_u.append(cu)
                won_v.append(cv)
            print(PLAYS.format(card1=cu.type, card2=cv.type))
        for c in won_u + won_v:
            if cu.rank > cv.rank:
                u = attach(u, c)
            else:
                v = attach(v, c)
        print(text.format(winner=compare_card(cu, cv)))
        print(PILES.format(count1=deck_size(u), count2=deck_size(v)))
        if u is None:
            return 2
        if v is None:
            return 1
    print(LIMIT_REACHED)
    return 1 if deck_size(u) >= deck_size(v) else 2
