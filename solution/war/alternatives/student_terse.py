"""Model-written: terse and recursive, with piles in a dict, a recursive battle and a for-else."""


def deck_size(head):
    return 1 + deck_size(head.nextptr) if head else 0


def search(head, spot):
    if not head or spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if not head:
        return None
    if spot == 0:
        rest = head.nextptr
        head.nextptr = None
        return rest
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    head.nextptr = insert_back_deck(head.nextptr, card)
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if not head:
        return head
    return insert_back_deck(remove_deck(head, 0), head)


def clean_up(head):
    if head:
        clean_up(head.nextptr)
        head.nextptr = None


def deal(d):
    p = {1: None, 2: None}
    who = FIRST_DEALT
    while d:
        k = random.randrange(deck_size(d))
        c = search(d, k)
        d = remove_deck(d, k)
        p[who] = insert_back_deck(p[who], c)
        who = 3 - who
    return p


def battle(p, pot, n):
    # both put down n cards, the last ones fight. 0 = ran out
    for x in (1, 2):
        for _ in range(n):
            pot[x].append(p[x])
            p[x] = remove_deck(p[x], 0)
    a, b = pot[1][-1], pot[2][-1]
    print(PLAYS.format(card1=a, card2=b))
    w = compare_card(a, b)
    if w:
        return w
    print(TIE)
    if min(deck_size(p[1]), deck_size(p[2])) <= FACE_DOWN:
        return 0
    return battle(p, pot, FACE_DOWN + 1)


def ahead(p):
    return 1 if deck_size(p[1]) >= deck_size(p[2]) else 2


def play_round():
    d = open_card_deck()
    print(DECK_HAS.format(count=deck_size(d)))
    p = deal(d)
    for t in range(TRICK_LIMIT):
        pot = {1: [], 2: []}
        w = battle(p, pot, 1)
        if w == 0:
            print(CANNOT_FINISH.format(loser=3 - ahead(p)))
            break
        for c in pot[1] + pot[2]:
            p[w] = insert_back_deck(p[w], c)
        msg = WINS_WAR if len(pot[1]) > 1 else WINS_TRICK
        print(msg.format(winner=w))
        print(PILES.format(count1=deck_size(p[1]), count2=deck_size(p[2])))
        if not p[1] or not p[2]:
            break
    else:
        print(LIMIT_REACHED)
    res = ahead(p)
    for h in p.values():
        clean_up(h)
    return res
