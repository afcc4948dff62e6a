"""Model-written: recursion for the list functions, the deal and the wars."""
import random


def deck_size(head):
    return 0 if head is None else 1 + deck_size(head.nextptr)


def search(head, spot):
    if head is None or spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type, None)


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
    return 0 if card1.rank == card2.rank else 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if head is None:
        return None
    return insert_back_deck(remove_deck(head, 0), head)


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def deal(deck, a, b, turn):
    if deck is None:
        return a, b
    n = random.randrange(deck_size(deck))
    c = search(deck, n)
    deck = remove_deck(deck, n)
    if turn == 1:
        return deal(deck, insert_back_deck(a, c), b, 2)
    return deal(deck, a, insert_back_deck(b, c), 1)


def lay(a, b, pot, n):
    if n == 0:
        return a, b, pot
    return lay(remove_deck(a, 0), remove_deck(b, 0), pot + [a, b], n - 1)


def give(pile, pot):
    if pot == []:
        return pile
    return give(insert_back_deck(pile, pot[0]), pot[1:])


def battle(a, b, pot, n):
    a, b, pot = lay(a, b, pot, n)
    print(PLAYS.format(card1=pot[-2].type, card2=pot[-1].type))
    w = compare_card(pot[-2], pot[-1])
    if w == 0:
        print(TIE)
        if deck_size(a) <= 4 or deck_size(b) <= 4:
            return a, b, False
        return battle(a, b, pot, 4)
    print((WINS_TRICK if n == 1 else WINS_WAR).format(winner=w))
    if w == 1:
        return give(a, pot), b, True
    return a, give(b, pot), True


def finish(a, b):
    w = 1 if deck_size(a) > deck_size(b) else 2
    clean_up(a)
    clean_up(b)
    return w


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    a, b = deal(deck, None, None, 1)
    for _ in range(1, TRICK_LIMIT):
        a, b, ok = battle(a, b, [], 1)
        if not ok:
            w = finish(a, b)
            print(CANNOT_FINISH.format(loser=3 - w))
            return w
        print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
        if a is None or b is None:
            return finish(a, b)
    print(LIMIT_REACHED)
    return finish(a, b)
