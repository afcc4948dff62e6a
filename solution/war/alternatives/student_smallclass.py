"""Model-written: a small Player class holds each pile and the cards laid from it."""

import random


def deck_size(head: Card | None) -> int:
    length = 0
    cursor = head
    while cursor:
        cursor = cursor.nextptr
        length += 1
    return length


def search(head: Card | None, spot: int) -> Card | None:
    if not 0 <= spot < deck_size(head):
        return None
    cursor = head
    for _ in range(spot):
        cursor = cursor.nextptr
    return cursor


def copy_card(card: Card) -> Card:
    return Card(rank=card.rank, type=card.type)


def remove_deck(head: Card | None, spot: int) -> Card | None:
    victim = search(head, spot)
    if not victim:
        return head
    if spot == 0:
        head = victim.nextptr
    else:
        neighbour = search(head, spot - 1)
        neighbour.nextptr = victim.nextptr
    victim.nextptr = None
    return head


def insert_back_deck(head: Card | None, card: Card) -> Card:
    if not head:
        return card
    end = head
    while end.nextptr:
        end = end.nextptr
    end.nextptr = card
    return head


def compare_card(card1: Card, card2: Card) -> int:
    if card1.rank > card2.rank:
        return 1
    if card1.rank < card2.rank:
        return 2
    return 0


def move_card_back(head: Card | None) -> Card | None:
    if not head:
        return None
    others = remove_deck(head, 0)
    return insert_back_deck(others, head)


def clean_up(head: Card | None) -> None:
    while head:
        remaining = head.nextptr
        head.nextptr = None
        head = remaining


class Player:
    def __init__(self, number):
        self.number = number
        self.pile = None
        self.laid = []

    def size(self):
        return deck_size(self.pile)

    def take(self, card):
        self.pile = insert_back_deck(self.pile, card)

    def lay(self):
        top = self.pile
        self.pile = remove_deck(self.pile, 0)
        self.laid.append(top)
        return top

    def give_up_table(self):
        cards = self.laid
        self.laid = list()
        return cards

    def can_fight(self):
        return self.size() >= FACE_DOWN + 1


def show_and_compare(one, two):
    card1 = one.lay()
    card2 = two.lay()
    print(PLAYS.format(card1=card1, card2=card2))
    return compare_card(card1, card2)


def finish(one, two):
    number = one.number if one.size() >= two.size() else two.number
    for player in (one, two):
        clean_up(player.pile)
    return number


def play_round() -> int:
    one = Player(1)
    two = Player(2)
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    receiver, waiting = one, two
    while deck:
        spot = random.randrange(deck_size(deck))
        chosen = search(deck, spot)
        deck = remove_deck(deck, spot)
        receiver.take(chosen)
        receiver, waiting = waiting, receiver
    for _ in range(TRICK_LIMIT):
        template = WINS_TRICK
        outcome = show_and_compare(one, two)
        while outcome == 0:
            print(TIE)
            if not (one.can_fight() and two.can_fight()):
                survivor = finish(one, two)
                print(CANNOT_FINISH.format(loser=3 - survivor))
                return survivor
            for _ in range(FACE_DOWN):
                one.lay()
                two.lay()
            template = WINS_WAR
            outcome = show_and_compare(one, two)
        taker = one if outcome == 1 else two
        for card in one.give_up_table() + two.give_up_table():
            taker.take(card)
        print(template.format(winner=taker.number))
        print(PILES.format(count1=one.size(), count2=two.size()))
        if one.size() == 0 or two.size() == 0:
            return finish(one, two)
    print(LIMIT_REACHED)
    return finish(one, two)
