"""Model-written: a Stack class with a top, a bottom and a length, for piles and table alike."""


def deck_size(head):
    total = 0
    node = head
    while node:
        total += 1
        node = node.nextptr
    return total


def search(head, spot):
    node = head
    i = 0
    while node and i != spot:
        node = node.nextptr
        i += 1
    return node


def copy_card(card):
    return Card(rank=card.rank, type=card.type)


def remove_deck(head, spot):
    prev = None
    node = head
    i = 0
    while node and i != spot:
        prev = node
        node = node.nextptr
        i += 1
    if not node:
        return head
    if prev:
        prev.nextptr = node.nextptr
    else:
        head = node.nextptr
    node.nextptr = None
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    node = head
    while node.nextptr:
        node = node.nextptr
    node.nextptr = card
    return head


def compare_card(card1, card2):
    diff = card1.rank - card2.rank
    if diff > 0:
        return 1
    elif diff < 0:
        return 2
    return 0


def move_card_back(head):
    if not head:
        return head
    return insert_back_deck(remove_deck(head, 0), head)


def clean_up(head):
    while head:
        rest = head.nextptr
        head.nextptr = None
        head = rest


class Stack:
    def __init__(self):
        self.top = None
        self.bottom = None
        self.length = 0

    def add(self, card):
        if self.bottom is None:
            self.top = card
        else:
            self.bottom.nextptr = card
        self.bottom = card
        self.length += 1

    def draw(self):
        card = self.top
        self.top = card.nextptr
        card.nextptr = None
        if self.top is None:
            self.bottom = None
        self.length -= 1
        return card

    def take_all(self, other):
        while other.length > 0:
            self.add(other.draw())


def deal_cards(one, two):
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    while deck:
        n = random.randrange(deck_size(deck))
        dealt = search(deck, n)
        deck = remove_deck(deck, n)
        if one.length == two.length:
            one.add(dealt)
        else:
            two.add(dealt)


def show_cards(one, two, mid1, mid2):
    a = one.draw()
    b = two.draw()
    mid1.add(a)
    mid2.add(b)
    print(PLAYS.format(card1=a, card2=b))
    return compare_card(a, b)


def end_game(winner, stacks):
    for s in stacks:
        clean_up(s.top)
    return winner


def play_round():
    one = Stack()
    two = Stack()
    mid1 = Stack()
    mid2 = Stack()
    everything = [one, two, mid1, mid2]
    deal_cards(one, two)
    rounds = 0
    while True:
        rounds += 1
        outcome = show_cards(one, two, mid1, mid2)
        while outcome == 0:
            print(TIE)
            if min(one.length, two.length) < FACE_DOWN + 1:
                loser = 1 if one.length < two.length else 2
                print(CANNOT_FINISH.format(loser=loser))
                return end_game(3 - loser, everything)
            for k in range(FACE_DOWN):
                mid1.add(one.draw())
                mid2.add(two.draw())
            outcome = show_cards(one, two, mid1, mid2)
        if mid1.length > 1:
            print(WINS_WAR.format(winner=outcome))
        else:
            print(WINS_TRICK.format(winner=outcome))
        lucky = one if outcome == 1 else two
        lucky.take_all(mid1)
        lucky.take_all(mid2)
        print(PILES.format(count1=one.length, count2=two.length))
        if one.length == 0:
            return end_game(2, everything)
        if two.length == 0:
            return end_game(1, everything)
        if rounds >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            return end_game(1 if one.length >= two.length else 2, everything)
