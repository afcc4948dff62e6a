"""Model-written: recursion for the list functions, the deal and the wars."""
import random


def deck_size(head):
    return 0 if head is None else 1 + deck_size(head.nextptr)


def search(head, spot):
    if head is None or spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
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
    return 0 if gap == 0 else (1 if gap > 0 else 2)


def move_card_back(head):
    if head is None:
        return None
    return insert_back_deck(remove_deck(head, 0), head)


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def deal(deck, mine, other):
    if deck is None:
        return mine, other
    spot = random.randrange(deck_size(deck))
    card = search(deck, spot)
    deck = remove_deck(deck, spot)
    other, mine = deal(deck, other, insert_back_deck(mine, card))
    return mine, other


def take(pile, n):
    if n == 0:
        return pile, []
    rest, cards = take(remove_deck(pile, 0), n - 1)
    return rest, [pile] + cards


def battle(left, right, n):
    left, xs = take(left, n)
    right, ys = take(right, n)
    print(PLAYS.format(card1=xs[-1], card2=ys[-1]))
    who = compare_card(xs[-1], ys[-1])
    if who != 0:
        return who, left, right, xs + ys
    print(TIE)
    who, left, right, more = battle(left, right, FACE_DOWN + 1)
    return who, left, right, more + xs + ys


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    left, right = deal(deck, None, None)
    n = 0
    while left is not None and right is not None:
        if n > TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        who, left, right, won = battle(left, right, 1)
        print((WINS_TRICK if len(won) == 2 else WINS_WAR).format(winner=who))
        for card in won:
            if who == 1:
                left = insert_back_deck(left, card)
            else:
                right = insert_back_deck(right, card)
        print(PILES.format(count1=deck_size(left), count2=deck_size(right)))
        n += 1
    clean_up(left)
    clean_up(right)
    return 1 if deck_size(left) >= deck_size(right) else 2
