"""Model-written: short names, f-strings and one long game function."""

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
    return Card(card.rank, card.type, None)


def remove_deck(head, spot):
    prev = None
    cur = head
    k = 0
    while cur and k != spot:
        prev = cur
        cur = cur.nextptr
        k += 1
    if cur == None:
        return head
    if prev == None:
        head = cur.nextptr
    else:
        prev.nextptr = cur.nextptr
    cur.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    t = head
    while t.nextptr:
        t = t.nextptr
    t.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    h = head.nextptr
    head.nextptr = None
    return insert_back_deck(h, head)


def clean_up(head):
    while head:
        head = remove_deck(head, 0)


def play_round():
    d = open_card_deck()
    n = deck_size(d)
    print(f"The deck has {n} cards.")
    p1 = p2 = None
    for i in range(n):
        r = random.randrange(n - i)
        c = search(d, r)
        d = remove_deck(d, r)
        if i % 2 == 0:
            p1 = insert_back_deck(p1, c)
        else:
            p2 = insert_back_deck(p2, c)
    tricks = 0
    while p1 and p2 and tricks < 1000:
        tricks += 1
        t1, t2 = [], []
        need = 1
        w = 0
        while w == 0:
            for _ in range(need):
                a, b = p1, p2
                p1 = remove_deck(p1, 0)
                p2 = remove_deck(p2, 0)
                t1.append(a)
                t2.append(b)
            print(f"Player 1 plays {a.type}. Player 2 plays {b.type}.")
            w = compare_card(a, b)
            if w == 0:
                print("Tie! W-A-R!")
                need = 4
                s1, s2 = deck_size(p1), deck_size(p2)
                if s1 < 4 or s2 < 4:
                    w = 1 if s1 >= s2 else 2
                    print(f"Player {3 - w} cannot finish the war.")
                    clean_up(p1)
                    clean_up(p2)
                    return w
        for c in t1 + t2:
            if w == 1:
                p1 = insert_back_deck(p1, c)
            else:
                p2 = insert_back_deck(p2, c)
        word = "trick" if need == 1 else "war"
        print(f"Player {w} wins the {word}.")
        print(f"Piles: player 1 has {deck_size(p1)}, player 2 has {deck_size(p2)}.")
    if p1 and p2:
        print("Trick limit reached.")
    w = 2 if deck_size(p2) > deck_size(p1) else 1
    for p in (p1, p2):
        clean_up(p)
    return w
