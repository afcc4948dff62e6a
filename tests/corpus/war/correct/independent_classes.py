"""Players and the game are objects, and an exception ends the game."""


def deck_size(head: Card | None) -> int:
    number_of_cards = 0
    card = head
    while card:
        number_of_cards += 1
        card = card.nextptr
    return number_of_cards


def search(head: Card | None, spot: int) -> Card | None:
    if not 0 <= spot < deck_size(head):
        return None
    card = head
    while spot != 0:
        spot = spot - 1
        card = card.nextptr
    return card


def copy_card(card: Card) -> Card:
    clone = Card(card.rank, card.type)
    clone.nextptr = None
    return clone


def remove_deck(head: Card | None, spot: int) -> Card | None:
    removed = search(head, spot)
    if removed is not None:
        if removed is head:
            head = search(head, 1)
        else:
            predecessor = search(head, spot - 1)
            predecessor.nextptr = search(head, spot + 1)
        removed.nextptr = None
    return head


def insert_back_deck(head: Card | None, card: Card) -> Card:
    bottom = search(head, deck_size(head) - 1)
    if bottom is None:
        return card
    bottom.nextptr = card
    return head


def compare_card(card1: Card, card2: Card) -> int:
    for number, (mine, theirs) in enumerate([(card1, card2), (card2, card1)], start=1):
        if mine.rank > theirs.rank:
            return number
    return 0


def move_card_back(head: Card | None) -> Card | None:
    if deck_size(head) <= 1:
        return head
    top_card = search(head, 0)
    others = remove_deck(head, 0)
    return insert_back_deck(others, top_card)


def clean_up(head: Card | None) -> None:
    for _ in range(deck_size(head)):
        head = remove_deck(head, 0)


class GameOver(Exception):
    pass


class Pile:
    def __init__(self, head=None):
        self.head = head
        self.laid = []

    def __len__(self):
        return deck_size(self.head)

    def add(self, card):
        self.head = insert_back_deck(self.head, card)

    def take(self, spot=0):
        card = search(self.head, spot)
        self.head = remove_deck(self.head, spot)
        return card

    def lay(self):
        self.laid.append(self.take())
        return self.laid[-1]


class Game:
    def __init__(self):
        self.first = Pile()
        self.second = Pile()
        self.players = (self.first, self.second)
        self.tricks = 0

    def deal(self, deck):
        print(DECK_HAS.format(count=len(deck)))
        for turn in range(len(deck)):
            self.players[turn % 2].add(deck.take(random.randrange(len(deck))))

    def leader(self):
        return 2 if len(self.second) > len(self.first) else 1

    def face_off(self):
        card1, card2 = self.first.lay(), self.second.lay()
        print(PLAYS.format(card1=card1.type, card2=card2.type))
        return compare_card(card1, card2)

    def war(self):
        print(TIE)
        for player in self.players:
            if len(player) < FACE_DOWN + 1:
                print(CANNOT_FINISH.format(loser=self.leader() % 2 + 1))
                raise GameOver
        for player in self.players * FACE_DOWN:
            player.lay()
        return self.face_off() or self.war()

    def trick(self):
        if winner := self.face_off():
            print(WINS_TRICK.format(winner=winner))
        else:
            winner = self.war()
            print(WINS_WAR.format(winner=winner))
        for player in self.players:
            while player.laid:
                self.players[winner - 1].add(player.laid.pop(0))
        print(PILES.format(count1=len(self.first), count2=len(self.second)))
        self.tricks += 1
        if len(self.first) == 0 or len(self.second) == 0:
            raise GameOver
        if self.tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            raise GameOver


def play_round() -> int:
    game = Game()
    game.deal(Pile(open_card_deck()))
    try:
        while True:
            game.trick()
    except GameOver:
        winner = game.leader()
    for player in game.players:
        clean_up(player.head)
    return winner
