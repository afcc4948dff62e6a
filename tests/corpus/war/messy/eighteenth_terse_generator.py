from itertools import cycle, islice


def walk(h):
    while h:
        n = h.nextptr
        yield h
        h = n

def deck_size(head): return sum(1 for _ in walk(head))

def search(head, spot): return next((c for i, c in enumerate(walk(head)) if i == spot), None)

def copy_card(card): return Card(card.rank, card.type)

def remove_deck(head, spot):
    d = Card(0, "dummy", head)
    p = search(d, spot)
    if p and (c := p.nextptr): p.nextptr, c.nextptr = c.nextptr, None
    head, d.nextptr = d.nextptr, None
    return head

def insert_back_deck(head, card):
    if not head: return card
    *_, z = walk(head)
    z.nextptr = card
    return head

def compare_card(card1, card2): return (card1.rank > card2.rank) + 2 * (card1.rank < card2.rank)

def move_card_back(head): return head and insert_back_deck(remove_deck(head, 0), head)

def clean_up(head):
    for c in walk(head): c.nextptr = None

def pop(P, i, k=0):
    c = search(P[i], k); P[i] = remove_deck(P[i], k)
    return c

def lines(P):
    n = lambda i: deck_size(P[i])
    yield DECK_HAS.format(count=n(0))
    for i in islice(cycle((1, 2)), n(0)): P[i] = insert_back_deck(P[i], pop(P, 0, random.randrange(n(0))))
    for _ in range(TRICK_LIMIT):
        x, y, k, w = [], [], 1, 0
        while not w:
            for j in range(k):
                m = min(n(1), n(2))
                x += [pop(P, 1)]; y += [pop(P, 2)]
                yield PLAYS.format(card1=x[-1].type, card2=y[-1].type)
            if w := compare_card(x[-1], y[-1]): break
            yield TIE
            k = FACE_DOWN + 1
            if m < k:
                P[0] = 1 + (n(2) > n(1))
                yield CANNOT_FINISH.format(loser=3 - P[0]); return
        for c in x + y: P[w] = insert_back_deck(P[w], c)
        yield (WINS_WAR if k > 1 else WINS_TRICK).format(winner=w)
        yield PILES.format(count1=n(1), count2=n(2))
        if not P[3 - w]: P[0] = w; return
    yield LIMIT_REACHED
    P[0] = sorted((1, 2), key=n)[0]

def play_round():
    P = [open_card_deck(), None, None]  # slot 0: the deck, later the result
    for s in lines(P): print(s)
    clean_up(P[1]); clean_up(P[2])
    return P[0]
