"""Model-written: a branch each for a win, a loss and a tie, short names, and f-strings."""

from random import randrange


def deck_size(head):
    if head is None:
        return 0
    num = 1
    cur = head
    while cur.nextptr is not None:
        cur = cur.nextptr
        num += 1
    return num


def search(head, spot):
    if head is None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(rank=card.rank, type=card.type)


def remove_deck(head, spot):
    if head is None or spot < 0:
        return head
    if spot == 0:
        nxt = head.nextptr
        head.nextptr = None
        return nxt
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if head is not None:
        cur = head
        while cur.nextptr is not None:
            cur = cur.nextptr
        cur.nextptr = card
        return head
    return card


def compare_card(card1, card2):
    r1 = card1.rank
    r2 = card2.rank
    if r1 > r2:
        return 1
    elif r2 > r1:
        return 2
    return 0


def move_card_back(head):
    if head is not None and head.nextptr is not None:
        old = head
        head = old.nextptr
        old.nextptr = None
        insert_back_deck(head, old)
    return head


def clean_up(head):
    cur = head
    while cur is not None:
        nxt = cur.nextptr
        cur.nextptr = None
        cur = nxt


def take(d, n):
    got = search(d, n)
    d = remove_deck(d, n)
    return d, got


def deal(deck):
    d1 = None
    d2 = None
    while deck is not None:
        deck, x = take(deck, randrange(deck_size(deck)))
        d1 = insert_back_deck(d1, x)
        if deck is not None:
            deck, y = take(deck, randrange(deck_size(deck)))
            d2 = insert_back_deck(d2, y)
    return d1, d2


def war(d1, d2, t1, t2):
    # gives back 0 for the winner if someone runs out
    pot1 = [t1]
    pot2 = [t2]
    w = 0
    while w == 0:
        print(TIE)
        if deck_size(d1) < 4:
            return d1, d2, 0
        if deck_size(d2) < 4:
            return d1, d2, 0
        k = 0
        while k < 4:
            d1, t1 = take(d1, 0)
            d2, t2 = take(d2, 0)
            pot1.append(t1)
            pot2.append(t2)
            k += 1
        print(f"Player 1 plays {t1.type}. Player 2 plays {t2.type}.")
        w = compare_card(t1, t2)
    pot1.extend(pot2)
    for item in pot1:
        if w == 1:
            d1 = insert_back_deck(d1, item)
        else:
            d2 = insert_back_deck(d2, item)
    print(f"Player {w} wins the war.")
    return d1, d2, w


def play_round():
    deck = open_card_deck()
    print(f"The deck has {deck_size(deck)} cards.")
    d1, d2 = deal(deck)
    played = 0
    stuck = False
    while d1 is not None and d2 is not None and played < 1000:
        d1, top1 = take(d1, 0)
        d2, top2 = take(d2, 0)
        print(f"Player 1 plays {top1.type}. Player 2 plays {top2.type}.")
        res = compare_card(top1, top2)
        if res == 1:
            d1 = insert_back_deck(d1, top1)
            d1 = insert_back_deck(d1, top2)
            print("Player 1 wins the trick.")
        elif res == 2:
            d2 = insert_back_deck(d2, top1)
            d2 = insert_back_deck(d2, top2)
            print("Player 2 wins the trick.")
        else:
            d1, d2, res = war(d1, d2, top1, top2)
            if res == 0:
                stuck = True
                break
        print(f"Piles: player 1 has {deck_size(d1)}, player 2 has {deck_size(d2)}.")
        played += 1

    n1 = deck_size(d1)
    n2 = deck_size(d2)
    if n1 >= n2:
        win = 1
        lose = 2
    else:
        win = 2
        lose = 1
    if stuck:
        print(f"Player {lose} cannot finish the war.")
    elif n1 > 0 and n2 > 0:
        print("Trick limit reached.")
    clean_up(d1)
    clean_up(d2)
    return win
