"""Model-written: recursive list functions, a Player class and a recursive showdown."""

import random


def deck_size(head):
    if head is None:
        return 0
    return 1 + deck_size(head.nextptr)


def search(head, spot):
    if head is None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    twin = Card(rank=card.rank, type=card.type, nextptr=None)
    return twin


def remove_deck(head, spot):
    if head is None:
        return None
    if spot == 0:
        rest = head.nextptr
        head.nextptr = None
        return rest
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    head.nextptr = insert_back_deck(head.nextptr, card)
    return head


def compare_card(card1, card2):
    gap = card1.rank - card2.rank
    if gap > 0:
        return 1
    if gap < 0:
        return 2
    return 0


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    top = head
    head = remove_deck(head, 0)
    return insert_back_deck(head, top)


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


class Player:
    """One side of the game: a linked pile, and the cards laid in this trick."""

    def __init__(self, number):
        self.number = number
        self.pile = None
        self.laid = []

    def count(self):
        return deck_size(self.pile)

    def take(self, card):
        self.pile = insert_back_deck(self.pile, card)

    def lay(self):
        card = self.pile
        self.pile = remove_deck(self.pile, 0)
        self.laid.append(card)
        return card

    def ready_for_war(self):
        return self.count() > FACE_DOWN


def deal_cards(deck, one, two):
    receiver, waiting = one, two
    while not empty(deck):
        pick = random.randrange(deck_size(deck))
        chosen = search(deck, pick)
        deck = remove_deck(deck, pick)
        receiver.take(chosen)
        receiver, waiting = waiting, receiver


def showdown(one, two):
    """Turn up a card each. Returns the Player who wins, or None if a war can't be finished."""
    a = one.lay()
    b = two.lay()
    print(PLAYS.format(card1=a, card2=b))
    outcome = compare_card(a, b)
    if outcome == 1:
        return one
    if outcome == 2:
        return two
    print(TIE)
    if not (one.ready_for_war() and two.ready_for_war()):
        return None
    for _ in range(FACE_DOWN):
        one.lay()
        two.lay()
    return showdown(one, two)


def standings(one, two):
    """Returns (leader, the other one)."""
    if two.count() > one.count():
        return two, one
    return one, two


def collect(taker, one, two):
    template = WINS_WAR if len(one.laid) > 1 else WINS_TRICK
    for card in one.laid + two.laid:
        taker.take(card)
    one.laid = []
    two.laid = []
    print(template.format(winner=taker.number))
    print(PILES.format(count1=one.count(), count2=two.count()))


def play_round():
    one = Player(1)
    two = Player(2)
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    deal_cards(deck, one, two)

    played = 0
    while one.count() > 0 and two.count() > 0:
        if played >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        taker = showdown(one, two)
        if taker is None:
            behind = standings(one, two)[1]
            print(CANNOT_FINISH.format(loser=behind.number))
            break
        collect(taker, one, two)
        played += 1

    best = standings(one, two)[0]
    for player in (one, two):
        clean_up(player.pile)
    return best.number
