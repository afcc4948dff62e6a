"""Model-written: a brisk student who has programmed before, and likes recursion and short code."""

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
    if head is None:
        return None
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
    a, b = card1.rank, card2.rank
    return 0 if a == b else 1 if a > b else 2


def move_card_back(head):
    return insert_back_deck(remove_deck(head, 0), head) if head else None


def clean_up(head):
    while head:
        head.nextptr, head = None, head.nextptr


def pop(piles, who):
    top = piles[who]
    piles[who] = remove_deck(top, 0)
    return top


def sizes(piles):
    return deck_size(piles[1]), deck_size(piles[2])


def ahead(piles):
    n1, n2 = sizes(piles)
    return 2 if n2 > n1 else 1


def trick(piles):
    laid = {1: [], 2: []}
    n = 1
    while True:
        for who in (1, 2):
            laid[who] += [pop(piles, who) for _ in range(n)]
        up1, up2 = laid[1][-1], laid[2][-1]
        print(PLAYS.format(card1=up1, card2=up2))
        won = compare_card(up1, up2)
        if won:
            break
        print(TIE)
        n = FACE_DOWN + 1
        if min(sizes(piles)) < n:
            print(CANNOT_FINISH.format(loser=3 - ahead(piles)))
            return False
    for card in laid[1] + laid[2]:
        piles[won] = insert_back_deck(piles[won], card)
    print((WINS_WAR if n > 1 else WINS_TRICK).format(winner=won))
    left1, left2 = sizes(piles)
    print(PILES.format(count1=left1, count2=left2))
    return left1 > 0 and left2 > 0


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles, who = {1: None, 2: None}, 1
    while deck:
        spot = random.randrange(deck_size(deck))
        card, deck = search(deck, spot), remove_deck(deck, spot)
        piles[who] = insert_back_deck(piles[who], card)
        who = 3 - who
    for _ in range(TRICK_LIMIT):
        if not trick(piles):
            break
    else:
        print(LIMIT_REACHED)
    winner = ahead(piles)
    for pile in piles.values():
        clean_up(pile)
    return winner
