"""Model-written: tidy, with type hints, a dataclass and docstrings."""

from dataclasses import dataclass, field


@dataclass
class Side:
    """One player's cards."""

    pile: object = None
    laid: list = field(default_factory=list)

    @property
    def size(self) -> int:
        return deck_size(self.pile)

    def lay(self, count: int) -> Card:
        """Lay cards and return the last one."""
        for _ in range(count):
            self.laid.append(self.pile)
            self.pile = remove_deck(self.pile, 0)
        return self.laid[-1]

    def collect(self, cards: list) -> None:
        """Put cards under the pile."""
        for card in cards:
            insert_back_deck(self.pile, card)


HISTORY: list = []


def deal(one: Side, two: Side) -> list:
    """Share out the deck and return the order of the deal."""
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    order = []
    while not empty(deck):
        card = search(deck, random.randrange(deck_size(deck)))
        spot = 0
        while search(deck, spot) is not card:
            spot += 1
        deck = remove_deck(deck, spot)
        order.append(card)
        one.pile = insert_back_deck(one.pile, card)
        one, two = two, one
    return order


def report(one: Side, two: Side) -> None:
    """Print both sizes."""
    print(PILES.format(count1=one.size, count2=two.size))


def leader(one: Side, two: Side) -> int:
    """Return the player who is ahead."""
    return 1 if one.size >= two.size else 2


def trick(one: Side, two: Side) -> bool:
    """Play one trick and say whether it was finished."""
    one.laid, two.laid = [], []
    count, template = 1, WINS_TRICK
    while True:
        first, second = one.lay(count), two.lay(count)
        print(PLAYS.format(card1=first.type, card2=second.type))
        winner = compare_card(first, second)
        if winner:
            break
        if count == 1:
            print(TIE)
        count, template = FACE_DOWN + 1, WINS_WAR
        if min(one.size, two.size) < count:
            print(CANNOT_FINISH.format(loser=3 - leader(one, two)))
            report(one, two)
            return False
    (one if winner == 1 else two).collect(one.laid + two.laid)
    print(template.format(winner=winner))
    report(one, two)
    return True


def play_round() -> int:
    """Play one game and return the winner."""
    one, two = Side(), Side()
    order = deal(one, two)
    played = 0
    while trick(one, two) and one.size and two.size:
        played += 1
        if played == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
    winner = leader(one, two)
    HISTORY.append((winner, order))
    clean_up(one.pile)
    clean_up(two.pile)
    return winner
