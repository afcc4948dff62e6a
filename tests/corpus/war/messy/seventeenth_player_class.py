"""Wraps each pile in a Player class with methods."""


def deck_size(head):
    if empty(head):
        return 0
    return 1 + deck_size(head.nextptr)


def search(head, spot):
    if head == None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type, card.nextptr)


def remove_deck(head, spot):
    prev = None
    current = head
    counter = 0
    while current != None and counter != spot:
        prev = current
        current = current.nextptr
        counter += 1
    if current == None:
        return head
    if prev == None:
        head = current.nextptr
    else:
        prev.nextptr = current.nextptr
    current.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    current = head
    while current.nextptr != None:
        current = current.nextptr
    current.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    temp = head.nextptr
    current = head
    while current.nextptr != None:
        current = current.nextptr
    current.nextptr = head
    head.nextptr = None
    return temp


def clean_up(head):
    while head != None:
        temp = head.nextptr
        head.nextptr = None
        head = temp


class Player:
    def __init__(self, number):
        self.number = number
        self.pile = None
        self.table = []

    def size(self):
        return deck_size(self.pile)

    def take(self, card):
        self.pile = insert_back_deck(self.pile, card)

    def lay(self, n):
        for _ in range(n):
            card = self.pile
            self.pile = card.nextptr
            card.nextptr = None
            self.table.append(card)
        return card

    def beat(self, other):
        for card in self.table + other.table:
            self.take(card)
        self.table = []
        other.table = []


def finish(a, b):
    best = a if a.size() >= b.size() else b
    clean_up(a.pile)
    clean_up(b.pile)
    return best.number


def play_round():
    a, b = Player(1), Player(2)
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    current = a
    while deck:
        i = random.randrange(deck_size(deck))
        card = search(deck, i)
        deck = remove_deck(deck, i)
        current.take(card)
        current = b if current is a else a
    for trick in range(TRICK_LIMIT):
        x, y = a.lay(1), b.lay(1)
        print(PLAYS.format(card1=x, card2=y))
        message = WINS_TRICK
        if compare_card(x, y) == 0 and min(a.size(), b.size()) < 4:
            print(TIE)
            result = finish(a, b)
            print(CANNOT_FINISH.format(loser=result))
            return result
        while compare_card(x, y) == 0:
            print(TIE)
            message = WINS_WAR
            x, y = a.lay(4), b.lay(4)
            print(PLAYS.format(card1=x, card2=y))
        if compare_card(x, y) == 1:
            a.beat(b)
        else:
            b.beat(a)
        print(message.format(winner=compare_card(x, y)))
        print(PILES.format(count1=a.size(), count2=b.size()))
        if a.size() == 0 or b.size() == 0:
            return finish(a, b)
    print(LIMIT_REACHED)
    return finish(a, b)
