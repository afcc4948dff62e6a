"""Model-written: the two pile heads sit in a list, indexed by player."""

import random


def deck_size(head):
    cards = 0
    ptr = head
    while ptr is not None:
        cards += 1
        ptr = ptr.nextptr
    return cards


def search(head, spot):
    ptr = head
    for i in range(deck_size(head)):
        if i == spot:
            return ptr
        ptr = ptr.nextptr
    return None


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if search(head, spot) is None:
        return head
    dummy = Card(0, "dummy", head)
    left = dummy
    for k in range(spot):
        left = left.nextptr
    out = left.nextptr
    left.nextptr = out.nextptr
    out.nextptr = None
    head = dummy.nextptr
    dummy.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    ptr = head
    while ptr.nextptr is not None:
        ptr = ptr.nextptr
    ptr.nextptr = card
    return head


def compare_card(card1, card2):
    ranks = [card1.rank, card2.rank]
    if ranks[0] == ranks[1]:
        return 0
    return ranks.index(max(ranks)) + 1


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    front = head.nextptr
    bottom = search(head, deck_size(head) - 1)
    bottom.nextptr = head
    head.nextptr = None
    return front


def clean_up(head):
    ptr = head
    while not empty(ptr):
        saved = ptr.nextptr
        ptr.nextptr = None
        ptr = saved


def draw(piles, table, who):
    table[who].append(piles[who])
    piles[who] = remove_deck(piles[who], 0)


def play_round():
    deck = open_card_deck()
    total = deck_size(deck)
    print(DECK_HAS.format(count=total))
    piles = [None, None]
    for i in range(total):
        spot = random.randrange(total - i)
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        seat = i % 2
        piles[seat] = insert_back_deck(piles[seat], card)

    ending = LIMIT_REACHED
    for trick in range(1, TRICK_LIMIT + 1):
        table = [[], []]
        amount = 1
        result = 0
        while result == 0 and min(deck_size(p) for p in piles) >= amount:
            for who in range(2):
                for _ in range(amount):
                    draw(piles, table, who)
            ups = [table[0][-1], table[1][-1]]
            print(PLAYS.format(card1=ups[0].type, card2=ups[1].type))
            result = compare_card(ups[0], ups[1])
            if result == 0:
                print(TIE)
                amount = FACE_DOWN + 1
        if result == 0:
            ending = CANNOT_FINISH
            break
        w = result - 1
        for row in table:
            for card in row:
                piles[w] = insert_back_deck(piles[w], card)
        if amount == 1:
            print(WINS_TRICK.format(winner=result))
        else:
            print(WINS_WAR.format(winner=result))
        print(PILES.format(count1=deck_size(piles[0]), count2=deck_size(piles[1])))
        if None in piles:
            ending = ""
            break

    sizes = [deck_size(pile) for pile in piles]
    winner = sizes.index(max(sizes)) + 1
    if ending != "":
        print(ending.format(loser=3 - winner))
    for pile in piles:
        clean_up(pile)
    return winner
