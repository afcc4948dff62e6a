"""Wraps each pile in a small class."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    ptr = head
    counter = 0
    while ptr is not None:
        if counter == spot:
            return ptr
        ptr = ptr.nextptr
        counter += 1
    return None


def copy_card(card):
    return Card(card.rank, card.type, card.nextptr)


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
    if head == None:
        return card
    ptr = head
    while ptr.nextptr != None:
        ptr = ptr.nextptr
    ptr.nextptr = card
    return head


def compare_card(card1, card2):
    hold = 0
    if card1.rank > card2.rank:
        hold = 1
    if card2.rank > card1.rank:
        hold = 2
    return hold


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    hold = head.nextptr
    ptr = hold
    while ptr.nextptr is not None:
        ptr = ptr.nextptr
    ptr.nextptr = head
    head.nextptr = None
    return hold


def clean_up(head):
    while head:
        hold = head.nextptr
        head.nextptr = None
        head = hold


class Hand:
    def __init__(self, head=None):
        self.head = head

    def size(self):
        return deck_size(self.head)

    def take(self, spot=0):
        card = search(self.head, spot)
        self.head = remove_deck(self.head, spot)
        return card

    def add(self, card):
        self.head = insert_back_deck(self.head, card)


def play_round():
    deck = Hand(open_card_deck())
    total = deck.size()
    print(DECK_HAS.format(count=total))
    a = Hand()
    b = Hand()
    while a.size() < total / 2:
        a.add(deck.take(random.randrange(deck.size())))
    while deck.size() > 0:
        b.add(deck.take(random.randrange(deck.size())))

    def finish():
        best = 2 if b.size() > a.size() else 1
        clean_up(a.head)
        clean_up(b.head)
        return best

    n = 0
    while a.size() and b.size():
        if n > TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        xs = [a.take()]
        ys = [b.take()]
        print(PLAYS.format(card1=xs[0].type, card2=ys[0].type))
        while compare_card(xs[-1], ys[-1]) == 0:
            print(TIE)
            if a.size() <= 4 or b.size() <= 4:
                best = finish()
                print(CANNOT_FINISH.format(loser=best))
                return best
            xs += [a.take() for i in range(4)]
            ys += [b.take() for i in range(4)]
            print(PLAYS.format(card1=xs[-1].type, card2=ys[-1].type))
        w = compare_card(xs[-1], ys[-1])
        for card in xs + ys:
            (a if w == 1 else b).add(card)
        print((WINS_TRICK if len(xs) == 1 else WINS_WAR).format(winner=w))
        print(PILES.format(count1=a.size(), count2=b.size()))
        n += 1
    return finish()
