"""Model-written: a Pile class and many small helpers built on each other."""

import random


def last_card(head):
    node = head
    while node.nextptr is not None:
        node = node.nextptr
    return node


def detach(card):
    """Cut the card loose, and return what came after it."""
    rest = card.nextptr
    card.nextptr = None
    return rest


def deck_size(head):
    total = 0
    while not empty(head):
        total += 1
        head = head.nextptr
    return total


def search(head, spot):
    if not 0 <= spot < deck_size(head):
        return None
    found = head
    for _ in range(spot):
        found = found.nextptr
    return found


def copy_card(card):
    return Card(rank=card.rank, type=card.type)


def remove_deck(head, spot):
    victim = search(head, spot)
    if victim is None:
        return head
    if victim is head:
        return detach(head)
    previous = search(head, spot - 1)
    previous.nextptr = detach(victim)
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        last_card(head).nextptr = card
    return head


def compare_card(card1, card2):
    difference = card1.rank - card2.rank
    if difference > 0:
        return 1
    if difference < 0:
        return 2
    return 0


def move_card_back(head):
    if empty(head):
        return None
    others = detach(head)
    return insert_back_deck(others, head)


def clean_up(head):
    while head is not None:
        head = detach(head)


class Pile:
    def __init__(self, head=None):
        self.head = head

    def size(self):
        return deck_size(self.head)

    def add(self, card):
        self.head = insert_back_deck(self.head, card)

    def take(self, spot=0):
        card = search(self.head, spot)
        self.head = remove_deck(self.head, spot)
        return card

    def take_all_from(self, other):
        while other.size() > 0:
            self.add(other.take())

    def release(self):
        clean_up(self.head)
        self.head = None


def deal_cards(deck):
    one, two = Pile(), Pile()
    receiver = one
    while deck.size() > 0:
        receiver.add(deck.take(random.randrange(deck.size())))
        receiver = two if receiver is one else one
    return one, two


def leader(one, two):
    return 1 if one.size() >= two.size() else 2


def can_fight(pile):
    return pile.size() > FACE_DOWN


def face_off(one, two, laid1, laid2, hidden):
    for _ in range(hidden + 1):
        laid1.add(one.take())
        laid2.add(two.take())
    up1 = last_card(laid1.head)
    up2 = last_card(laid2.head)
    print(PLAYS.format(card1=up1.type, card2=up2.type))
    return compare_card(up1, up2)


def run_trick(one, two):
    """Return whether the trick could be played to its end."""
    laid1, laid2 = Pile(), Pile()
    message = WINS_TRICK
    outcome = face_off(one, two, laid1, laid2, 0)
    while outcome == 0:
        print(TIE)
        if not (can_fight(one) and can_fight(two)):
            print(CANNOT_FINISH.format(loser=3 - leader(one, two)))
            laid1.release()
            laid2.release()
            return False
        message = WINS_WAR
        outcome = face_off(one, two, laid1, laid2, FACE_DOWN)
    taker = one if outcome == 1 else two
    taker.take_all_from(laid1)
    taker.take_all_from(laid2)
    print(message.format(winner=outcome))
    print(PILES.format(count1=one.size(), count2=two.size()))
    return True


def play_round():
    deck = Pile(open_card_deck())
    print(DECK_HAS.format(count=deck.size()))
    one, two = deal_cards(deck)
    for _ in range(TRICK_LIMIT):
        if not run_trick(one, two):
            break
        if one.size() == 0 or two.size() == 0:
            break
    else:
        print(LIMIT_REACHED)
    champion = leader(one, two)
    one.release()
    two.release()
    return champion
