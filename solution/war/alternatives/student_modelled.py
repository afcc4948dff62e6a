"""Model-written: a Pile class holds each hand and each side of the table."""


def deck_size(head: Card | None) -> int:
    size = 0
    while head is not None:
        size += 1
        head = head.nextptr
    return size


def search(head: Card | None, spot: int) -> Card | None:
    if not 0 <= spot < deck_size(head):
        return None
    for _ in range(spot):
        head = head.nextptr
    return head


def copy_card(card: Card) -> Card:
    return Card(rank=card.rank, type=card.type)


def remove_deck(head: Card | None, spot: int) -> Card | None:
    target = search(head, spot)
    if target is None:
        return head
    if target is head:
        head = target.nextptr
    else:
        search(head, spot - 1).nextptr = target.nextptr
    target.nextptr = None
    return head


def insert_back_deck(head: Card | None, card: Card) -> Card:
    if head is None:
        return card
    search(head, deck_size(head) - 1).nextptr = card
    return head


def compare_card(card1: Card, card2: Card) -> int:
    difference = card1.rank - card2.rank
    if difference > 0:
        return 1
    if difference < 0:
        return 2
    return 0


def move_card_back(head: Card | None) -> Card | None:
    if head is None or head.nextptr is None:
        return head
    rest = remove_deck(head, 0)
    return insert_back_deck(rest, head)


def clean_up(head: Card | None) -> None:
    while head is not None:
        following = head.nextptr
        head.nextptr = None
        head = following


class Pile:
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

    def take_all(self, other):
        while other.size() > 0:
            self.add(other.take())


class Game:
    def __init__(self):
        self.one = Pile()
        self.two = Pile()
        self.table_one = Pile()
        self.table_two = Pile()

    def deal(self):
        deck = Pile(open_card_deck())
        print(DECK_HAS.format(count=deck.size()))
        now, later = self.one, self.two
        while deck.size() > 0:
            now.add(deck.take(random.randrange(deck.size())))
            now, later = later, now

    def leader(self):
        if self.two.size() > self.one.size():
            return 2
        return 1

    def lay(self, number):
        for _ in range(number):
            first = self.one.take()
            second = self.two.take()
            self.table_one.add(first)
            self.table_two.add(second)
        print(PLAYS.format(card1=first.type, card2=second.type))
        return compare_card(first, second)

    def trick(self):
        message = WINS_TRICK
        winner = self.lay(1)
        while winner == 0:
            print(TIE)
            message = WINS_WAR
            if self.one.size() <= FACE_DOWN or self.two.size() <= FACE_DOWN:
                print(CANNOT_FINISH.format(loser=3 - self.leader()))
                return False
            winner = self.lay(FACE_DOWN + 1)
        pile = self.one if winner == 1 else self.two
        pile.take_all(self.table_one)
        pile.take_all(self.table_two)
        print(message.format(winner=winner))
        print(PILES.format(count1=self.one.size(), count2=self.two.size()))
        return self.one.size() > 0 and self.two.size() > 0

    def release(self):
        for pile in (self.one, self.two, self.table_one, self.table_two):
            clean_up(pile.head)


def play_round() -> int:
    game = Game()
    game.deal()
    played = 0
    while game.trick():
        played += 1
        if played == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
    winner = game.leader()
    game.release()
    return winner
