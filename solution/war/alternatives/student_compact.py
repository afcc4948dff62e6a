"""Model-written: recursion, tuple assignment and a pair of heads indexed by player."""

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
    if head is None or spot < 0:
        return head
    if spot == 0:
        rest, head.nextptr = head.nextptr, None
        return rest
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    head.nextptr = insert_back_deck(head.nextptr, card)
    return head


def compare_card(card1, card2):
    return 1 if card1.rank > card2.rank else 2 if card1.rank < card2.rank else 0


def move_card_back(head):
    return insert_back_deck(remove_deck(head, 0), head) if head else None


def clean_up(head):
    if head:
        clean_up(head.nextptr)
        head.nextptr = None


def pop(head, spot):
    return search(head, spot), remove_deck(head, spot)


def battle(piles, laid, n):
    for p in (0, 1):
        for _ in range(n):
            card, piles[p] = pop(piles[p], 0)
            laid[p].append(card)
    x, y = laid[0][-1], laid[1][-1]
    print(PLAYS.format(card1=x, card2=y))
    result = compare_card(x, y)
    if result:
        return result
    print(TIE)
    if min(map(deck_size, piles)) <= FACE_DOWN:
        return 0
    return battle(piles, laid, FACE_DOWN + 1)


def play_round():
    deck, piles, who = open_card_deck(), [None, None], 0
    print(DECK_HAS.format(count=deck_size(deck)))
    for left in range(deck_size(deck), 0, -1):
        card, deck = pop(deck, random.randrange(left))
        piles[who] = insert_back_deck(piles[who], card)
        who = 1 - who
    for trick in range(1, TRICK_LIMIT + 1):
        laid = [[], []]
        won = battle(piles, laid, 1)
        if not won:
            break
        for card in laid[0] + laid[1]:
            piles[won - 1] = insert_back_deck(piles[won - 1], card)
        print((WINS_WAR if len(laid[0]) > 1 else WINS_TRICK).format(winner=won))
        print(PILES.format(count1=deck_size(piles[0]), count2=deck_size(piles[1])))
        if not all(piles):
            break
    a, b = map(deck_size, piles)
    best = 1 if a >= b else 2
    if not won:
        print(CANNOT_FINISH.format(loser=3 - best))
    elif a and b:
        print(LIMIT_REACHED)
    for pile in piles:
        clean_up(pile)
    return best
