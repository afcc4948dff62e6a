"""Model-written: while True and break everywhere, with the table kept as linked lists."""

import random


def deck_size(head):
    n = 0
    while True:
        if head is None:
            break
        n += 1
        head = head.nextptr
    return n


def search(head, spot):
    at = 0
    while True:
        if head is None or at == spot:
            return head
        head = head.nextptr
        at += 1


def copy_card(card):
    twin = Card(card.rank, card.type)
    return twin


def remove_deck(head, spot):
    gone = search(head, spot)
    if gone is None:
        return head
    after = gone.nextptr
    gone.nextptr = None
    if spot == 0:
        return after
    prev = head
    while True:
        if prev.nextptr is gone:
            break
        prev = prev.nextptr
    prev.nextptr = after
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    walker = head
    while True:
        if walker.nextptr is None:
            walker.nextptr = card
            return head
        walker = walker.nextptr


def compare_card(card1, card2):
    difference = card1.rank - card2.rank
    if difference > 0:
        return 1
    if difference < 0:
        return 2
    return 0


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    second = head.nextptr
    head.nextptr = None
    insert_back_deck(second, head)
    return second


def clean_up(head):
    while True:
        if head is None:
            break
        old = head
        head = old.nextptr
        old.nextptr = None


def move_top(source, target):
    moving = source
    source = remove_deck(source, 0)
    target = insert_back_deck(target, moving)
    return source, target


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    a = None
    b = None
    while True:
        r = random.randrange(deck_size(deck))
        a_card = search(deck, r)
        deck = remove_deck(deck, r)
        a = insert_back_deck(a, a_card)
        if deck is None:
            break
        s = random.randrange(deck_size(deck))
        b_card = search(deck, s)
        deck = remove_deck(deck, s)
        b = insert_back_deck(b, b_card)
        if empty(deck):
            break

    trick = 0
    while True:
        trick += 1
        a, table_a = move_top(a, None)
        b, table_b = move_top(b, None)
        face_a = table_a
        face_b = table_b
        wars = 0
        while True:
            print(PLAYS.format(card1=face_a.type, card2=face_b.type))
            best = compare_card(face_a, face_b)
            if best != 0:
                break
            print(TIE)
            wars += 1
            if min(deck_size(a), deck_size(b)) < 4:
                break
            down = 0
            while True:
                face_a = a
                face_b = b
                a, table_a = move_top(a, table_a)
                b, table_b = move_top(b, table_b)
                if down == FACE_DOWN:
                    break
                down += 1
        if best == 0:
            if deck_size(a) < deck_size(b):
                print(CANNOT_FINISH.format(loser=1))
            else:
                print(CANNOT_FINISH.format(loser=2))
            clean_up(table_a)
            clean_up(table_b)
            break
        while True:
            if table_a is None:
                table_a, table_b = table_b, None
            if table_a is None:
                break
            if best == 1:
                table_a, a = move_top(table_a, a)
            else:
                table_a, b = move_top(table_a, b)
        if wars > 0:
            print(WINS_WAR.format(winner=best))
        else:
            print(WINS_TRICK.format(winner=best))
        print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
        if a is None or b is None:
            break
        if trick == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break

    result = 1
    if deck_size(b) > deck_size(a):
        result = 2
    clean_up(a)
    clean_up(b)
    return result
