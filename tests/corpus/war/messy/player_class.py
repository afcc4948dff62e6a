"""Model-written: a Player class with methods, and type hints."""
import random


def deck_size(head) -> int:
    size: int = 0
    node = head
    while node is not None:
        size += 1
        node = node.nextptr
    return size


def search(head, spot: int):
    if spot < 0:
        return None
    node = head
    while node is not None and spot > 0:
        node = node.nextptr
        spot -= 1
    return node


def copy_card(card):
    return Card(rank=card.rank, type=card.type)


def remove_deck(head, spot: int):
    target = search(head, spot)
    if target is None:
        return head
    if spot == 0:
        head = target.nextptr
        target.nextptr = None
    else:
        previous = search(head, spot - 1)
        previous.nextptr = target.nextptr
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    node = head
    while node.nextptr is not None:
        node = node.nextptr
    node.nextptr = card
    return head


def compare_card(card1, card2) -> int:
    difference: int = card1.rank - card2.rank
    if difference > 0:
        return 1
    if difference < 0:
        return 2
    return 0


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    second = head.nextptr
    head.nextptr = None
    return insert_back_deck(second, head)


def clean_up(head) -> None:
    node = head
    while node is not None:
        following = node.nextptr
        node.nextptr = None
        node = following


class Player:
    """One of the two people at the table."""

    def __init__(self, number: int):
        self.number = number
        self.pile = None
        self.table = []

    def count(self) -> int:
        return deck_size(self.pile)

    def receive(self, card) -> None:
        card.nextptr = None
        self.pile = insert_back_deck(self.pile, card)

    def lay(self):
        card = self.pile
        self.pile = remove_deck(self.pile, 0)
        self.table.append(card)
        return card

    def collect_from(self, other) -> None:
        for card in other.table:
            self.receive(card)
        other.table = []


def show_down(one: Player, two: Player) -> int:
    first, second = one.lay(), two.lay()
    print(PLAYS.format(card1=first.type, card2=second.type))
    return compare_card(first, second)


def leader(one: Player, two: Player) -> Player:
    return one if one.count() >= two.count() else two


def play_round() -> int:
    deck = open_card_deck()
    size = deck_size(deck)
    print(DECK_HAS.format(count=size))
    one, two = Player(1), Player(2)
    for _ in range(size // 2):
        for player in (one, two):
            spot = random.randrange(deck_size(deck))
            card = search(deck, spot)
            deck = remove_deck(deck, spot)
            player.receive(card)

    tricks = 0
    while one.count() > 0 and two.count() > 0:
        if tricks >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        result = show_down(one, two)
        tricks += 1
        message = WINS_TRICK
        while result == 0:
            print(TIE)
            if one.count() < 4 or two.count() < 4:
                best = leader(one, two)
                print(CANNOT_FINISH.format(loser=best.number))
                clean_up(one.pile)
                clean_up(two.pile)
                return best.number
            for _ in range(FACE_DOWN):
                one.lay()
                two.lay()
            result = show_down(one, two)
            tricks += 1
            message = WINS_WAR
        winner, loser = (one, two) if result == 1 else (two, one)
        winner.collect_from(winner)
        winner.collect_from(loser)
        print(message.format(winner=winner.number))
        print(PILES.format(count1=one.count(), count2=two.count()))

    best = leader(one, two)
    clean_up(one.pile)
    clean_up(two.pile)
    return best.number
