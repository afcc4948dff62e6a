from dataclasses import dataclass
from typing import Optional


@dataclass
class Queue:
    dummy: Card
    tail: Card


def new_queue() -> Queue:
    dummy = Card(-1, "start")
    return Queue(dummy, dummy)


def enqueue(queue: Queue, card: Card) -> None:
    queue.tail.nextptr = card
    queue.tail = card


def dequeue(queue: Queue) -> Card:
    card = queue.dummy.nextptr
    queue.dummy.nextptr = card.nextptr
    card.nextptr = None
    return card


def length(queue: Queue) -> int:
    return deck_size(queue.dummy.nextptr)


def deck_size(head: Optional[Card]) -> int:
    result: int = 0
    cursor = head
    while cursor is not None:
        result += 1
        cursor = cursor.nextptr
    return result


def search(head: Optional[Card], spot: int) -> Optional[Card]:
    if spot < 0:
        return None
    cursor = head
    while cursor is not None and spot > 0:
        cursor = cursor.nextptr
        spot -= 1
    return cursor


def copy_card(card: Card) -> Card:
    return Card(card.rank, card.type, nextptr=None)


def remove_deck(head: Optional[Card], spot: int) -> Optional[Card]:
    dummy = Card(-1, "start", head)
    previous = search(dummy, spot)
    if previous is not None and previous.nextptr is not None:
        removed = previous.nextptr
        previous.nextptr = removed.nextptr
        removed = None
    return dummy.nextptr


def insert_back_deck(head: Optional[Card], card: Card) -> Card:
    dummy = Card(-1, "start", head)
    tail = dummy
    while tail.nextptr is not None:
        tail = tail.nextptr
    tail.nextptr = card
    return dummy.nextptr


def compare_card(card1: Card, card2: Card) -> int:
    if card1.rank < card2.rank:
        return 2
    return int(card1.rank > card2.rank)


def move_card_back(head: Optional[Card]) -> Optional[Card]:
    if head is None:
        return None
    second = head.nextptr
    head.nextptr = None
    return insert_back_deck(second, head)


def clean_up(head: Optional[Card]) -> None:
    while head is not None:
        upcoming = head.nextptr
        head.nextptr = None
        head = upcoming


def deal(first: Queue, second: Queue) -> None:
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    while deck is not None:
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        card.nextptr = None
        enqueue(first, card)
        first, second = second, first


def play_round() -> int:
    first = new_queue()
    second = new_queue()
    deal(first, second)

    while length(first) > 0 and length(second) > 0:
        stake1: list = [dequeue(first)]
        stake2: list = [dequeue(second)]
        print(PLAYS.format(card1=stake1[-1].type, card2=stake2[-1].type))
        outcome: int = compare_card(stake1[-1], stake2[-1])
        template: str = WINS_TRICK
        while outcome == 0:
            print(TIE)
            template = WINS_WAR
            if length(first) < 4 or length(second) < 4:
                break
            stake1.extend(dequeue(first) for _ in range(4))
            stake2.extend(dequeue(second) for _ in range(4))
            print(PLAYS.format(card1=stake1[-1].type, card2=stake2[-1].type))
            outcome = compare_card(stake1[-1], stake2[-1])
        if outcome == 0:
            print(CANNOT_FINISH.format(loser=2 if length(first) >= length(second) else 1))
            break
        taker, other = (first, second) if outcome == 1 else (second, first)
        for card in stake1 + stake2:
            enqueue(taker, card)
        print(template.format(winner=outcome))
        print(PILES.format(count1=length(taker), count2=length(other)))

    result: int = 1 if length(first) >= length(second) else 2
    clean_up(first.dummy)
    clean_up(second.dummy)
    return result
