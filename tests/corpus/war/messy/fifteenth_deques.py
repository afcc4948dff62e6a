"""Uses collections.deque, found in a tutorial."""

from collections import deque


def deck_size(head):
    n = 0
    while head != None:
        n += 1
        head = head.nextptr
    return n


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    cur = head
    for i in range(spot):
        cur = cur.nextptr
    return cur


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        second = head.nextptr
        head.nextptr = None
        return second
    prev = head
    for i in range(spot - 1):
        prev = prev.nextptr
    gone = prev.nextptr
    prev.nextptr = gone.nextptr
    gone.nextptr = None
    return head


def insert_back_deck(head, card):
    return insert_back_setup(head, card.type, card.rank)


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    if deck_size(head) <= 1:
        return head
    head = insert_back_setup(head, head.type, head.rank)
    return remove_deck(head, 0)


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    red, blue = deque(), deque()
    while deck:
        i = random.randrange(deck_size(deck))
        target = red if len(red) < len(blue) else blue
        target.append(search(deck, i))
        deck = remove_deck(deck, i)
    while red and blue:
        r, b = [red.pop()], [blue.pop()]
        print(PLAYS.format(card1=r[-1], card2=b[-1]))
        while compare_card(r[-1], b[-1]) == 0:
            print(TIE)
            if len(red) < 4 or len(blue) < 4:
                return 1 if len(red) >= len(blue) else 2
            r += [red.pop() for _ in range(4)]
            b += [blue.pop() for _ in range(4)]
            print(PLAYS.format(card1=r[-1], card2=b[-1]))
        best = compare_card(r[-1], b[-1])
        if best == 1:
            red.extendleft(r + b)
        else:
            blue.extendleft(b + r)
        print((WINS_TRICK if len(r) == 1 else WINS_WAR).format(winner=best))
        print(PILES.format(count1=len(red), count2=len(blue)))
    return 1 if red else 2
