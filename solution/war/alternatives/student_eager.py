"""Model-written: dives straight in, with while True and early returns."""

import random


def deck_size(head):
    n = 0
    while head:
        n += 1
        head = head.nextptr
    return n


def search(head, spot):
    i = 0
    while head:
        if i == spot:
            return head
        head = head.nextptr
        i += 1
    return None


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    prev = None
    cur = head
    i = 0
    while cur:
        if i == spot:
            if prev:
                prev.nextptr = cur.nextptr
            else:
                head = cur.nextptr
            cur.nextptr = None
            break
        prev = cur
        cur = cur.nextptr
        i += 1
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    cur = head
    while cur.nextptr:
        cur = cur.nextptr
    cur.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    if card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    if not head or not head.nextptr:
        return head
    second = head.nextptr
    head.nextptr = None
    return insert_back_deck(second, head)


def clean_up(head):
    while head:
        nxt = head.nextptr
        head.nextptr = None
        head = nxt


def play_round():
    deck = open_card_deck()
    total = deck_size(deck)
    print(DECK_HAS.format(count=total))
    p1 = p2 = None
    for i in range(total):
        r = random.randrange(deck_size(deck))
        c = search(deck, r)
        deck = remove_deck(deck, r)
        if i % 2 == 0:
            p1 = insert_back_deck(p1, c)
        else:
            p2 = insert_back_deck(p2, c)

    # game time!
    tricks = 0
    while True:
        tricks += 1
        pot1 = [p1]
        pot2 = [p2]
        p1 = remove_deck(p1, 0)
        p2 = remove_deck(p2, 0)
        print(PLAYS.format(card1=pot1[0].type, card2=pot2[0].type))
        w = compare_card(pot1[0], pot2[0])
        while w == 0:
            print(TIE)
            n1 = deck_size(p1)
            n2 = deck_size(p2)
            if n1 < 4 or n2 < 4:
                w = 1 if n1 >= n2 else 2
                print(CANNOT_FINISH.format(loser=3 - w))
                clean_up(p1)
                clean_up(p2)
                return w
            for _ in range(4):
                pot1.append(p1)
                p1 = remove_deck(p1, 0)
                pot2.append(p2)
                p2 = remove_deck(p2, 0)
            print(PLAYS.format(card1=pot1[-1].type, card2=pot2[-1].type))
            w = compare_card(pot1[-1], pot2[-1])
        for c in pot1 + pot2:
            if w == 1:
                p1 = insert_back_deck(p1, c)
            else:
                p2 = insert_back_deck(p2, c)
        if len(pot1) > 1:
            print(f"Player {w} wins the war.")
        else:
            print(f"Player {w} wins the trick.")
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))
        if not p1 or not p2:
            clean_up(p1 or p2)
            return w
        if tricks == 1000:
            print(LIMIT_REACHED)
            w = 1 if deck_size(p1) >= deck_size(p2) else 2
            clean_up(p1)
            clean_up(p2)
            return w
