"""Model-written: a short, hurried hand-in."""
import random

def deck_size(head):
    x = 0
    while head:
        x += 1
        head = head.nextptr
    return x

def search(head, spot):
    x = 0
    while head:
        if x == spot:
            return head
        x += 1
        head = head.nextptr

def copy_card(card):
    return card

def remove_deck(head, spot):
    c = search(head, spot)
    if c:
        if spot == 0:
            head = c.nextptr
        else:
            search(head, spot-1).nextptr = c.nextptr
        c.nextptr = None
    return head

def insert_back_deck(head, card):
    if not head:
        return card
    search(head, deck_size(head)-1).nextptr = card
    return head

def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    if card2.rank > card1.rank:
        return 2
    return 0

def move_card_back(head):
    raise NotImplementedError

def clean_up(head):
    head = None

def play_round():
    d = open_card_deck()
    print(DECK_HAS.format(count=deck_size(d)))
    a = b = None
    for i in range(deck_size(d)):
        x = random.randrange(deck_size(d))
        c = search(d, x)
        d = remove_deck(d, x)
        if i % 2 == 0:
            a = insert_back_deck(a, c)
        else:
            b = insert_back_deck(b, c)
    for i in range(1000):
        c1 = a
        c2 = b
        a = remove_deck(a, 0)
        b = remove_deck(b, 0)
        print(PLAYS.format(card1=c1, card2=c2))
        x = compare_card(c1, c2)
        if x == 1:
            a = insert_back_deck(a, c1)
            a = insert_back_deck(a, c2)
            print(WINS_TRICK.format(winner=1))
        elif x == 2:
            b = insert_back_deck(b, c1)
            b = insert_back_deck(b, c2)
            print(WINS_TRICK.format(winner=2))
        else:
            print(TIE)
            a = insert_back_deck(a, c1)
            b = insert_back_deck(b, c2)
        if not a:
            return 2
        if not b:
            return 1
    print(LIMIT_REACHED)
