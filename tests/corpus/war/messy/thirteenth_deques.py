"""Prefers deques and tuples from the standard library."""

from collections import deque


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    here = head
    idx = 0
    while here is not None:
        if idx == spot:
            return here
        here = here.nextptr
        idx += 1
    return None


def copy_card(card):
    other = Card(card.rank, card.type, None)
    return other


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        return head.nextptr
    before = search(head, spot - 1)
    before.nextptr = before.nextptr.nextptr
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    here = head
    while here.nextptr != None:
        here = here.nextptr
    here.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    elif card1.rank > card2.rank:
        return 1
    else:
        return 2


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    other = head.nextptr
    here = other
    while here.nextptr is not None:
        here = here.nextptr
    here.nextptr = head
    head.nextptr = None
    return other


def clean_up(head):
    if head != None:
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    hands = (deque(), deque())
    seat = 0
    while deck is not None:
        hands[seat].append(copy_card(deck))
        deck = remove_deck(deck, 0)
        seat = 1 - seat
    north, south = hands
    played = 0
    while north and south:
        if played == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        played += 1
        up = ([north.popleft()], [south.popleft()])
        while True:
            print(PLAYS.format(card1=up[0][-1], card2=up[1][-1]))
            res = compare_card(up[0][-1], up[1][-1])
            if res:
                break
            print(TIE)
            if not north or not south:
                res = 1 if len(north) >= len(south) else 2
                print(CANNOT_FINISH.format(loser=3 - res))
                return res
            for _ in range(min(4, len(north), len(south))):
                up[0].append(north.popleft())
                up[1].append(south.popleft())
        hands[res - 1].extend(up[res - 1] + up[2 - res])
        print((WINS_TRICK if len(up[0]) == 1 else WINS_WAR).format(winner=res))
        print(PILES.format(count1=len(north), count2=len(south)))
    return 1 if len(north) >= len(south) else 2
