"""Model-written: as short as it can be, with recursion and conditional expressions."""

import random


def deck_size(head):
    return 0 if head is None else 1 + deck_size(head.nextptr)


def search(head, spot):
    if head is None or spot < 0:
        return None
    return head if spot == 0 else search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if head is None:
        return None
    if spot == 0:
        rest, head.nextptr = head.nextptr, None
        return rest
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if head:
        head.nextptr = insert_back_deck(head.nextptr, card)
    return head or card


def compare_card(card1, card2):
    return 0 if card1.rank == card2.rank else 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    return insert_back_deck(remove_deck(head, 0), head) if head else None


def clean_up(head):
    if head:
        clean_up(head.nextptr)
        head.nextptr = None


def draw(piles, p):
    top = piles[p]
    piles[p] = remove_deck(top, 0)
    return top


def ahead(piles):
    return int(deck_size(piles[1]) > deck_size(piles[0])) + 1


def trick(piles):
    laid, n = [[], []], 1
    while True:
        for p in (0, 1):
            laid[p] += [draw(piles, p) for _ in range(n)]
        a, b = laid[0][-1], laid[1][-1]
        print(PLAYS.format(card1=a, card2=b))
        w = compare_card(a, b)
        if w:
            break
        print(TIE)
        n = FACE_DOWN + 1
        if min(map(deck_size, piles)) < n:
            print(CANNOT_FINISH.format(loser=3 - ahead(piles)))
            return False
    for c in laid[0] + laid[1]:
        piles[w - 1] = insert_back_deck(piles[w - 1], c)
    print((WINS_WAR if n > 1 else WINS_TRICK).format(winner=w))
    print(PILES.format(count1=deck_size(piles[0]), count2=deck_size(piles[1])))
    return all(piles)


def play_round():
    deck, piles = open_card_deck(), [None, None]
    size = deck_size(deck)
    print(DECK_HAS.format(count=size))
    for i in range(size):
        k = random.randrange(size - i)
        c = search(deck, k)
        deck = remove_deck(deck, k)
        piles[i % 2] = insert_back_deck(piles[i % 2], c)
    for _ in range(TRICK_LIMIT):
        if not trick(piles):
            break
    else:
        print(LIMIT_REACHED)
    winner = ahead(piles)
    for pile in piles:
        clean_up(pile)
    return winner
