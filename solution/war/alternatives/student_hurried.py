"""Model-written: hurried code with short names, globals, copied cards and typed-out messages."""

import random

p1 = None
p2 = None


def deck_size(head):
    n = 0
    while head:
        n += 1
        head = head.nextptr
    return n


def search(head, spot):
    if spot < 0:
        return None
    while head and spot:
        head = head.nextptr
        spot -= 1
    return head


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    x = search(head, spot)
    if not x:
        return head
    if spot == 0:
        head = x.nextptr
    else:
        search(head, spot - 1).nextptr = x.nextptr
    x.nextptr = None
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    t = head
    while t.nextptr:
        t = t.nextptr
    t.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    if card1.rank < card2.rank:
        return 2
    return 0


def move_card_back(head):
    if not head:
        return head
    h = remove_deck(head, 0)
    return insert_back_deck(h, head)


def clean_up(head):
    while head:
        head = remove_deck(head, 0)


def flip(t1, t2):
    global p2, p1
    t1.append(copy_card(p1))
    p1 = remove_deck(p1, 0)
    t2.append(copy_card(p2))
    p2 = remove_deck(p2, 0)


def done():
    w = 1 if deck_size(p1) >= deck_size(p2) else 2
    clean_up(p1)
    clean_up(p2)
    return w


def play_round():
    global p1, p2
    p1 = p2 = None
    d = open_card_deck()
    print("The deck has", deck_size(d), "cards.")
    k = 0
    while d:
        i = random.randrange(deck_size(d))
        c = copy_card(search(d, i))
        d = remove_deck(d, i)
        if k % 2 == 0:
            p1 = insert_back_deck(p1, c)
        else:
            p2 = insert_back_deck(p2, c)
        k += 1
    k = 0  # now tricks
    while p1 and p2:
        if k == 1000:
            print("Trick limit reached.")
            break
        k = k + 1
        t1 = []
        t2 = []
        flip(t1, t2)
        while 1:
            print(f"Player 1 plays {t1[-1]}. Player 2 plays {t2[-1]}.")
            r = compare_card(t1[-1], t2[-1])
            if r:
                break
            print("Tie! W-A-R!")
            if deck_size(p1) < 4 or deck_size(p2) < 4:
                w = done()
                print(f"Player {3 - w} cannot finish the war.")
                return w
            for _ in range(4):
                flip(t1, t2)
        for c in t1 + t2:
            if r == 1:
                p1 = insert_back_deck(p1, c)
            else:
                p2 = insert_back_deck(p2, c)
        print(f"Player {r} wins the {'war' if len(t1) > 1 else 'trick'}.")
        print(f"Piles: player 1 has {deck_size(p1)}, player 2 has {deck_size(p2)}.")
    return done()
