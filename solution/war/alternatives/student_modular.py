"""Model-written: a small Pile class and one short helper for each step of the game."""

import random


def last_card(head):
    while head.nextptr is not None:
        head = head.nextptr
    return head


def deck_size(head):
    size = 0
    node = head
    while node is not None:
        size += 1
        node = node.nextptr
    return size


def search(head, spot):
    if spot < 0:
        return None
    node = head
    while node is not None and spot > 0:
        node = node.nextptr
        spot -= 1
    return node


def copy_card(card):
    return Card(rank=card.rank, type=card.type)


def remove_deck(head, spot):
    target = search(head, spot)
    if target is None:
        return head
    if target is head:
        head = target.nextptr
    else:
        search(head, spot - 1).nextptr = target.nextptr
    target.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    last_card(head).nextptr = card
    return head


def compare_card(card1, card2):
    difference = card1.rank - card2.rank
    if difference == 0:
        return 0
    return 1 if difference > 0 else 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    rest = remove_deck(head, 0)
    return insert_back_deck(rest, head)


def clean_up(head):
    while head is not None:
        head = remove_deck(head, 0)


class Pile:
    """A linked list of cards that remembers its own head."""

    def __init__(self, head=None):
        self.head = head

    def size(self):
        return deck_size(self.head)

    def add(self, card):
        self.head = insert_back_deck(self.head, card)

    def take(self, spot):
        card = search(self.head, spot)
        self.head = remove_deck(self.head, spot)
        return card

    def take_all_from(self, other):
        while other.size() > 0:
            self.add(other.take(0))

    def release(self):
        clean_up(self.head)
        self.head = None


def deal(deck):
    hands = {1: Pile(), 2: Pile()}
    player = FIRST_DEALT
    while deck.size() > 0:
        hands[player].add(deck.take(random.randrange(deck.size())))
        player = opponent(player)
    return hands


def opponent(player):
    return 2 if player == 1 else 1


def leader(hands):
    return 1 if hands[1].size() >= hands[2].size() else 2


def lay(hand, table, count):
    for _ in range(count):
        table.add(hand.take(0))
    return last_card(table.head)


def showdown(hands, tables, count):
    up1 = lay(hands[1], tables[1], count)
    up2 = lay(hands[2], tables[2], count)
    print(PLAYS.format(card1=up1.type, card2=up2.type))
    return compare_card(up1, up2)


def can_fight(hands):
    return hands[1].size() > FACE_DOWN and hands[2].size() > FACE_DOWN


def play_trick(hands):
    """Return False if a war could not be finished."""
    tables = {1: Pile(), 2: Pile()}
    message = WINS_TRICK
    winner = showdown(hands, tables, 1)
    while winner == 0:
        print(TIE)
        if not can_fight(hands):
            print(CANNOT_FINISH.format(loser=opponent(leader(hands))))
            release_all(tables)
            return False
        message = WINS_WAR
        winner = showdown(hands, tables, FACE_DOWN + 1)
    for player in (1, 2):
        hands[winner].take_all_from(tables[player])
    print(message.format(winner=winner))
    print(PILES.format(count1=hands[1].size(), count2=hands[2].size()))
    return True


def release_all(piles):
    for pile in piles.values():
        pile.release()


def play_round():
    deck = Pile(open_card_deck())
    print(DECK_HAS.format(count=deck.size()))
    hands = deal(deck)
    played = 0
    while play_trick(hands):
        played += 1
        if hands[1].size() == 0 or hands[2].size() == 0:
            break
        if played == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
    champion = leader(hands)
    release_all(hands)
    return champion
