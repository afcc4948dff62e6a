"""Model-written: a rushed student, with short names, f-strings and copied lines."""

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


def copy_card(card):
    c = Card(card.rank, card.type, None)
    return c


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        h = head.nextptr
        head.nextptr = None
        return h
    p = head
    for i in range(spot - 1):
        p = p.nextptr
    x = p.nextptr
    p.nextptr = x.nextptr
    x.nextptr = None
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
    if card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    if not head or not head.nextptr:
        return head
    new = head.nextptr
    head.nextptr = None
    insert_back_deck(new, head)
    return new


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
    t = 0
    while p1 and p2:
        if t == 1000:
            print("Trick limit reached.")
            break
        t += 1
        a = [p1]
        b = [p2]
        p1 = remove_deck(p1, 0)
        p2 = remove_deck(p2, 0)
        print(f"Player 1 plays {a[0]}. Player 2 plays {b[0]}.")
        w = compare_card(a[0], b[0])
        while w == 0:
            print("Tie! W-A-R!")
            s1 = deck_size(p1)
            s2 = deck_size(p2)
            if s1 < 4 or s2 < 4:
                l = 2 if s1 >= s2 else 1
                print(f"Player {l} cannot finish the war.")
                clean_up(p1)
                clean_up(p2)  # dont forget
                return 3 - l
            for k in range(4):
                a.append(p1)
                p1 = remove_deck(p1, 0)
                b.append(p2)
                p2 = remove_deck(p2, 0)
            print(f"Player 1 plays {a[-1]}. Player 2 plays {b[-1]}.")
            w = compare_card(a[-1], b[-1])
        if w == 1:
            for c in a + b:
                p1 = insert_back_deck(p1, c)
        else:
            for c in a + b:
                p2 = insert_back_deck(p2, c)
        if len(a) > 1:
            print(f"Player {w} wins the war.")
        else:
            print(f"Player {w} wins the trick.")
        print(f"Piles: player 1 has {deck_size(p1)}, player 2 has {deck_size(p2)}.")
    ans = 1 if deck_size(p1) >= deck_size(p2) else 2
    clean_up(p1)
    clean_up(p2)
    return ans
