"""Model-written: short helpers that deal, lay cards and play one trick."""

import random


def deck_size(head):
    size = 0
    while not empty(head):
        size += 1
        head = head.nextptr
    return size


def search(head, spot):
    if spot < 0:
        return None
    while not empty(head) and spot > 0:
        head = head.nextptr
        spot -= 1
    return head


def copy_card(card):
    return Card(card.rank, card.type, None)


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
    if empty(head):
        return card
    last = search(head, deck_size(head) - 1)
    last.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    rest = remove_deck(head, 0)
    return insert_back_deck(rest, head)


def clean_up(head):
    while not empty(head):
        head = remove_deck(head, 0)


def deal(deck):
    """Deal the whole deck and return the two piles."""
    first, second = None, None
    for number in range(deck_size(deck)):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if number % 2 == 0:
            first = insert_back_deck(first, card)
        else:
            second = insert_back_deck(second, card)
    return first, second


def lay(pile, laid, how_many):
    """Move cards from the pile to the table and return the pile."""
    for _ in range(how_many):
        laid.append(pile)
        pile = remove_deck(pile, 0)
    return pile


def pick_up(pile, cards):
    for card in cards:
        pile = insert_back_deck(pile, card)
    return pile


def leader(pile1, pile2):
    return 1 if deck_size(pile1) >= deck_size(pile2) else 2


def play_trick(pile1, pile2):
    """Return both piles, and whether the trick could be finished."""
    laid1, laid2 = [], []
    how_many = 1
    while True:
        pile1 = lay(pile1, laid1, how_many)
        pile2 = lay(pile2, laid2, how_many)
        print(PLAYS.format(card1=laid1[-1].type, card2=laid2[-1].type))
        winner = compare_card(laid1[-1], laid2[-1])
        if winner != 0:
            break
        print(TIE)
        how_many = FACE_DOWN + 1
        if deck_size(pile1) < how_many or deck_size(pile2) < how_many:
            return pile1, pile2, False
    if winner == 1:
        pile1 = pick_up(pile1, laid1 + laid2)
    else:
        pile2 = pick_up(pile2, laid1 + laid2)
    message = WINS_TRICK if how_many == 1 else WINS_WAR
    print(message.format(winner=winner))
    print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))
    return pile1, pile2, True


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    pile1, pile2 = deal(deck)
    for trick in range(TRICK_LIMIT):
        pile1, pile2, finished = play_trick(pile1, pile2)
        if not finished:
            print(CANNOT_FINISH.format(loser=3 - leader(pile1, pile2)))
            break
        if empty(pile1) or empty(pile2):
            break
    else:
        print(LIMIT_REACHED)
    champion = leader(pile1, pile2)
    clean_up(pile1)
    clean_up(pile2)
    return champion
