"""Model-written: a queue class with front and back pointers carries the game."""


class Queue:
    def __init__(self):
        self.front = None
        self.back = None

    def push(self, card):
        if self.front is None:
            self.front = card
        else:
            self.back.nextptr = card
        self.back = card

    def pop(self):
        card = self.front
        self.front = card.nextptr
        card.nextptr = None
        return card

    def drain(self, source):
        while source.front is not None:
            self.push(source.pop())

    def __len__(self):
        return deck_size(self.front)


def deck_size(head):
    i = 0
    while head:
        i += 1
        head = head.nextptr
    return i


def search(head, spot):
    while head:
        if head.rank == spot:
            return head
        head = head.nextptr
    return None


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    prev, cur = None, head
    while cur and spot != 0:
        prev, cur = cur, cur.nextptr
        spot -= 1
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
    cur = head
    while cur:
        cur = cur.nextptr
    cur = card
    return head


def compare_card(card1, card2):
    a, b = card1.rank, card2.rank
    return 1 if a > b else 2 if b > a else 0


def move_card_back(head):
    if not head or not head.nextptr:
        return head
    q = Queue()
    q.front = q.back = head
    while q.back.nextptr:
        q.back = q.back.nextptr
    q.push(q.pop())
    return q.front


def clean_up(head):
    q = Queue()
    q.front = head
    while q.front:
        q.pop()


def play_round():
    deck = open_card_deck()
    n = deck_size(deck)
    print(DECK_HAS.format(count=n))
    q = [Queue(), Queue()]
    for i in range(n):
        r = random.randrange(n - i)
        card = deck
        for _ in range(r):
            card = card.nextptr
        deck = remove_deck(deck, r)
        q[(i + FIRST_DEALT) % 2].push(card)

    for _ in range(TRICK_LIMIT):
        pot = Queue()
        x, y = q[0].pop(), q[1].pop()
        pot.push(x)
        pot.push(y)
        print(PLAYS.format(card1=x, card2=y))
        res = compare_card(x, y)
        text = WINS_WAR if res == 0 else WINS_TRICK
        while res == 0:
            print(TIE)
            for p in (0, 1):
                if len(q[p]) < 4:
                    print(CANNOT_FINISH.format(loser=p + 1))
                    return 1 - p
            for p in (0, 1):
                for _ in range(FACE_DOWN):
                    pot.push(q[p].pop())
            x, y = q[0].pop(), q[1].pop()
            pot.push(x)
            pot.push(y)
            print(PLAYS.format(card1=x, card2=y))
            res = compare_card(x, y)
        q[res - 1].drain(pot)
        print(text.format(winner=res))
        print(PILES.format(count1=len(q[0]), count2=len(q[1])))
        if len(q[0]) == 0:
            return 1
        if len(q[1]) == 0:
            return 0
    print(LIMIT_REACHED)
    return 0 if len(q[0]) >= len(q[1]) else 1
