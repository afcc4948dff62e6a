from enum import Enum, auto
from typing import NamedTuple


class Ending(Enum):
    OUT_OF_CARDS = auto()
    SHORT_WAR = auto()
    LIMIT = auto()


class Hands(NamedTuple):
    one: Card | None
    two: Card | None


def deck_size(head: Card | None) -> int:
    match head:
        case None:
            return 0
        case _:
            return 1 + deck_size(head.nextptr)


def search(head: Card | None, spot: int) -> Card | None:
    match head, spot:
        case None, _:
            return None
        case _, 0:
            return head
        case _:
            return search(head.nextptr, spot - 1)


def copy_card(card: Card) -> Card:
    return Card(card.rank, card.type, None)


def remove_deck(head: Card | None, spot: int) -> Card | None:
    match head, spot:
        case None, _:
            return None
        case _, 0:
            rest, head.nextptr = head.nextptr, None
            return rest
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head: Card | None, card: Card) -> Card:
    if head is None:
        return card
    head.nextptr = insert_back_deck(head.nextptr, card)
    return head


def compare_card(card1: Card, card2: Card) -> int:
    match card1.rank - card2.rank:
        case 0:
            return 0
        case gap if gap > 0:
            return 1
        case _:
            return 2


def move_card_back(head: Card | None) -> Card | None:
    if head is None or (second := head.nextptr) is None:
        return head
    head.nextptr = None
    return insert_back_deck(second, head)


def clean_up(head: Card | None) -> None:
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def deal(deck: Card | None) -> Hands:
    one = two = None
    dealt = 0
    while (left := deck_size(deck)) > 0:
        card = search(deck, spot := random.randrange(left))
        deck = remove_deck(deck, spot)
        match dealt % 2:
            case 0:
                one = insert_back_deck(one, card)
            case _:
                two = insert_back_deck(two, card)
        dealt += 1
    return Hands(one, two)


def draw(pile: Card | None, number: int) -> tuple[tuple[Card, ...], Card | None]:
    cards: tuple[Card, ...] = ()
    while len(cards) < number:
        cards += (pile,)
        pile = remove_deck(pile, 0)
    return cards, pile


def fight(hands: Hands) -> tuple[Hands, Ending | None]:
    one, two = hands.one, hands.two
    table1 = table2 = ()
    number = 1
    while True:
        new1, one = draw(one, number)
        new2, two = draw(two, number)
        table1, table2 = table1 + new1, table2 + new2
        print(PLAYS.format(card1=new1[-1].type, card2=new2[-1].type))
        if winner := compare_card(new1[-1], new2[-1]):
            break
        print(TIE)
        number = FACE_DOWN + 1
        if min(deck_size(one), deck_size(two)) < number:
            return Hands(one, two), Ending.SHORT_WAR

    for card in (*table1, *table2):
        if winner == 1:
            one = insert_back_deck(one, card)
        else:
            two = insert_back_deck(two, card)
    print((WINS_TRICK if number == 1 else WINS_WAR).format(winner=winner))
    print(PILES.format(count1=deck_size(one), count2=deck_size(two)))
    return Hands(one, two), (None if one and two else Ending.OUT_OF_CARDS)


def play_round() -> int:
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    hands = deal(deck)
    for _ in range(TRICK_LIMIT):
        hands, ending = fight(hands)
        if ending is not None:
            break
    else:
        ending = Ending.LIMIT

    winner, loser = (2, 1) if deck_size(hands.two) > deck_size(hands.one) else (1, 2)
    match ending:
        case Ending.SHORT_WAR:
            print(CANNOT_FINISH.format(loser=loser))
        case Ending.LIMIT:
            print(LIMIT_REACHED)
    clean_up(hands.one)
    clean_up(hands.two)
    return winner
