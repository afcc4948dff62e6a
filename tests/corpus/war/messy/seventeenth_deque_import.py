"""Brings in deque and itertools from a tutorial."""

from collections import deque
from itertools import count, cycle


def deck_size(head):
    count = 0
    p = head
    while p:
        p = p.nextptr
        count = count + 1
    return count


def search(head, spot):
    if head is None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if head is None or spot < 0:
        return head
    if spot == 0:
        other = head.nextptr
        head.nextptr = None
        return other
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    p = head
    while p is not None:
        p = p.nextptr
    p = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    other = head.nextptr
    p = head
    while p.nextptr is not None:
        p = p.nextptr
    p.nextptr = head
    head.nextptr = None
    return other


def clean_up(head):
    while head is not None:
        head.nextptr = None
        head = head.nextptr


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    q1, q2 = deque(), deque()
    for q in cycle([q1, q2]):
        if deck is None:
            break
        i = random.randrange(deck_size(deck))
        q.append(search(deck, i))
        deck = remove_deck(deck, i)
    for trick in count(1):
        t1, t2 = [q1.pop()], [q2.pop()]
        print(PLAYS.format(card1=t1[-1], card2=t2[-1]))
        while not (w := compare_card(t1[-1], t2[-1])):
            print(TIE)
            if len(t1) == 1 and min(len(q1), len(q2)) < 4:
                w = 1 if len(q1) >= len(q2) else 2
                print(CANNOT_FINISH.format(loser=3 - w))
                return w
            t1.extend([q1.pop() for _ in range(4)])
            t2.extend([q2.pop() for _ in range(4)])
            print(PLAYS.format(card1=t1[-1], card2=t2[-1]))
        (q1 if w == 1 else q2).extendleft(t1 + t2)
        print((WINS_WAR if len(t1) > 1 else WINS_TRICK).format(winner=w))
        print(PILES.format(count1=len(q1), count2=len(q2)))
        if 52 in (len(q1), len(q2)):
            return w
        if trick == TRICK_LIMIT:
            print(LIMIT_REACHED)
            return 1 if len(q1) >= len(q2) else 2
