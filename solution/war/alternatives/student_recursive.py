"""Model-written: recursion for the lists, the deal and the wars, with one loop for the tricks."""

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
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if head is None or spot < 0:
        return head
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
    if card1.rank == card2.rank:
        return 0
    elif card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    if head is None:
        return None
    return insert_back_deck(remove_deck(head, 0), head)


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def deal(deck, pile1, pile2, turn):
    if deck is None:
        return pile1, pile2
    spot = random.randrange(deck_size(deck))
    card = search(deck, spot)
    smaller = remove_deck(deck, spot)
    if turn == 1:
        return deal(smaller, insert_back_deck(pile1, card), pile2, 2)
    return deal(smaller, pile1, insert_back_deck(pile2, card), 1)


def take(pile, n):
    """Return the top n cards, unlinked, and what is left of the pile."""
    if n == 0:
        return [], pile
    cards, left = take(remove_deck(pile, 0), n - 1)
    return [pile] + cards, left


def add_all(pile, cards):
    if len(cards) == 0:
        return pile
    return add_all(insert_back_deck(pile, cards[0]), cards[1:])


def battle(pile1, pile2, old1, old2, n):
    """Return who took the cards (0 for nobody) and both piles."""
    new1, pile1 = take(pile1, n)
    new2, pile2 = take(pile2, n)
    print(PLAYS.format(card1=new1[-1].type, card2=new2[-1].type))
    who = compare_card(new1[-1], new2[-1])
    if who == 0:
        print(TIE)
        if deck_size(pile1) < 4 or deck_size(pile2) < 4:
            return 0, pile1, pile2
        return battle(pile1, pile2, old1 + new1, old2 + new2, 4)
    prize = old1 + new1 + old2 + new2
    if who == 1:
        pile1 = add_all(pile1, prize)
    else:
        pile2 = add_all(pile2, prize)
    if n == 1:
        print(WINS_TRICK.format(winner=who))
    else:
        print(WINS_WAR.format(winner=who))
    print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))
    return who, pile1, pile2


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    mine, yours = deal(deck, None, None, 1)
    count = 0
    last = -1
    while mine is not None and yours is not None and last != 0:
        if count == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        last, mine, yours = battle(mine, yours, [], [], 1)
        count += 1
    winner = 2 if deck_size(yours) > deck_size(mine) else 1
    if last == 0:
        print(CANNOT_FINISH.format(loser=3 - winner))
    clean_up(mine)
    clean_up(yours)
    return winner
