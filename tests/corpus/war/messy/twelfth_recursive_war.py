"""Settles a war with a helper that calls itself."""


def deck_size(head):
    k = 0
    ptr = head
    while ptr != None:
        k = k + 1
        ptr = ptr.nextptr
    return k


def search(head, spot):
    ptr = head
    k = 0
    while ptr is not None:
        if k == spot:
            return ptr
        ptr = ptr.nextptr
        k += 1
    return None


def copy_card(card):
    hold = Card(card.rank, card.type, None)
    return hold


def remove_deck(head, spot):
    before = None
    ptr = head
    while ptr != None and spot != 0:
        before = ptr
        ptr = ptr.nextptr
        spot -= 1
    if ptr == None:
        return head
    if before == None:
        head = ptr.nextptr
    else:
        before.nextptr = ptr.nextptr
    ptr.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        ptr = head
        while ptr.nextptr:
            ptr = ptr.nextptr
        ptr.nextptr = card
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
    hold = head
    head = head.nextptr
    hold.nextptr = None
    return insert_back_deck(head, hold)


def clean_up(head):
    while head:
        hold = head.nextptr
        head.nextptr = None
        head = hold


def war(p, q):
    print(TIE)
    if deck_size(p) < 4:
        return 0, p, q, []
    ps = []
    qs = []
    for i in range(4):
        ps.append(copy_card(p))
        qs.append(copy_card(q))
        p = remove_deck(p, 0)
        q = remove_deck(q, 0)
    print(PLAYS.format(card1=ps[3].type, card2=qs[3].type))
    if compare_card(ps[3], qs[3]) == 0:
        return war(p, q)
    return compare_card(ps[3], qs[3]), p, q, ps + qs


def deal(deck, mine, other):
    if deck is None:
        return mine, other
    k = random.randrange(deck_size(deck))
    mine = insert_back_deck(mine, copy_card(search(deck, k)))
    other, mine = deal(remove_deck(deck, k), other, mine)
    return mine, other


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    p, q = deal(deck, None, None)
    count = 0
    while p and q and count < TRICK_LIMIT:
        x, y = p, q
        p, q = remove_deck(p, 0), remove_deck(q, 0)
        print(PLAYS.format(card1=x.type, card2=y.type))
        w = compare_card(x, y)
        loot = []
        if w == 0:
            w, p, q, loot = war(p, q)
            if w == 0:
                print(CANNOT_FINISH.format(loser=1))
                clean_up(p)
                return 2
            print(WINS_WAR.format(winner=w))
        else:
            print(WINS_TRICK.format(winner=w))
        for c in loot + [x, y]:
            if w == 1:
                p = insert_back_deck(p, c)
            else:
                q = insert_back_deck(q, c)
        print(PILES.format(count1=deck_size(p), count2=deck_size(q)))
        count += 1
    if p and q:
        print(LIMIT_REACHED)
    w = 1 if deck_size(p) >= deck_size(q) else 2
    clean_up(p)
    clean_up(q)
    return w
