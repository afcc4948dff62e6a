"""Model-written: a Pile class that keeps a count, and a dictionary for the table."""


def walk(head):
    cur = head
    while cur:
        yield cur
        cur = cur.nextptr


def deck_size(head):
    return sum(1 for _ in walk(head))


def search(head, spot):
    for i, c in enumerate(walk(head)):
        if i == spot:
            return c
    return None


def copy_card(card):
    c = Card(card.rank, card.type)
    c.nextptr = None
    return c


def remove_deck(head, spot):
    prev = None
    cur = head
    i = 0
    while cur and i != spot:
        prev = cur
        cur = cur.nextptr
        i += 1
    if not cur:
        return head
    if prev:
        prev.nextptr = cur.nextptr
    else:
        head = cur.nextptr
    cur.nextptr = None
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    p = head
    while p.nextptr:
        p = p.nextptr
    p.nextptr = card
    return head


def compare_card(card1, card2):
    r1, r2 = card1.rank, card2.rank
    if r1 == r2:
        return 0
    if r1 > r2:
        return 1
    return 2


def move_card_back(head):
    if head and head.nextptr:
        first = head
        head = remove_deck(head, 0)
        head = insert_back_deck(head, first)
    return head


def clean_up(head):
    while head:
        nxt = head.nextptr
        head.nextptr = None
        head = nxt


class Pile:
    def __init__(self, head=None):
        self.head = head
        self.size = deck_size(head)

    def add(self, card):
        self.head = insert_back_deck(self.head, card)
        self.size += 1

    def take(self, spot=0):
        card = search(self.head, spot)
        self.head = remove_deck(self.head, spot)
        self.size -= 1
        return card


def flip(piles, table):
    for p in (1, 2):
        table[p].append(piles[p].take())


def show(table):
    c1, c2 = table[1][-1], table[2][-1]
    print(PLAYS.format(card1=c1.type, card2=c2.type))
    return compare_card(c1, c2)


def end_game(piles):
    best = max((1, 2), key=lambda p: piles[p].size)
    for pile in piles.values():
        clean_up(pile.head)
    return best


def play_round():
    deck = Pile(open_card_deck())
    print(DECK_HAS.format(count=deck.size))
    piles = {1: Pile(), 2: Pile()}
    who = 1
    while deck.size:
        piles[who].add(deck.take(random.randrange(deck.size)))
        who = 2 if who == 1 else 1

    for _ in range(1, TRICK_LIMIT + 1):
        table = {1: [], 2: []}
        war = False
        flip(piles, table)
        w = show(table)
        while w == 0:
            war = True
            print(TIE)
            if any(pile.size < FACE_DOWN + 1 for pile in piles.values()):
                w = end_game(piles)
                print(CANNOT_FINISH.format(loser=2 if w == 1 else 1))
                return w
            for _ in range(FACE_DOWN):
                flip(piles, table)
            flip(piles, table)  # face up
            w = show(table)
        for c in table[1] + table[2]:
            piles[w].add(c)
        print((WINS_WAR if war else WINS_TRICK).format(winner=w))
        print(PILES.format(count1=piles[1].size, count2=piles[2].size))
        if piles[3 - w].size == 0:
            return end_game(piles)
    print(LIMIT_REACHED)
    return end_game(piles)
