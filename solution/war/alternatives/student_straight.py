"""Model-written: top to bottom with no helpers, a linked table and a game-over flag."""

import random


def deck_size(head):
    if head is None:
        return 0
    size = 1
    while head.nextptr is not None:
        head = head.nextptr
        size += 1
    return size


def search(head, spot):
    if head is None or spot < 0:
        return None
    temp = head
    for i in range(spot):
        temp = temp.nextptr
        if temp is None:
            return None
    return temp


def copy_card(card):
    rank = card.rank
    name = card.type
    return Card(rank, name)


def remove_deck(head, spot):
    if spot < 0 or spot > deck_size(head) - 1:
        return head
    gone = head
    if spot == 0:
        head = gone.nextptr
    else:
        prev = head
        for i in range(spot - 1):
            prev = prev.nextptr
        gone = prev.nextptr
        prev.nextptr = gone.nextptr
    gone.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    end = search(head, deck_size(head) - 1)
    end.nextptr = card
    return head


def compare_card(card1, card2):
    answer = 0
    if card1.rank > card2.rank:
        answer = 1
    if card2.rank > card1.rank:
        answer = 2
    return answer


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    second = head.nextptr
    tail = second
    while tail.nextptr is not None:
        tail = tail.nextptr
    tail.nextptr = head
    head.nextptr = None
    return second


def clean_up(head):
    node = head
    while node is not None:
        old = node
        node = node.nextptr
        old.nextptr = None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))

    # deal
    hand1 = None
    hand2 = None
    dealt = 0
    while deck is not None:
        index = random.randrange(deck_size(deck))
        card = search(deck, index)
        deck = remove_deck(deck, index)
        dealt += 1
        if dealt % 2 == 1:
            hand1 = insert_back_deck(hand1, card)
        else:
            hand2 = insert_back_deck(hand2, card)

    # play
    played = 0
    over = False
    while not over:
        table1 = hand1
        table2 = hand2
        hand1 = remove_deck(hand1, 0)
        hand2 = remove_deck(hand2, 0)
        print(PLAYS.format(card1=table1.type, card2=table2.type))
        high = compare_card(table1, table2)
        ties = 0
        while high == 0 and not over:
            print(TIE)
            ties += 1
            if deck_size(hand1) >= 4 and deck_size(hand2) >= 4:
                for i in range(FACE_DOWN + 1):
                    c1 = hand1
                    c2 = hand2
                    hand1 = remove_deck(c1, 0)
                    hand2 = remove_deck(c2, 0)
                    table1 = insert_back_deck(table1, c1)
                    table2 = insert_back_deck(table2, c2)
                print(PLAYS.format(card1=c1.type, card2=c2.type))
                high = compare_card(c1, c2)
            else:
                over = True
        if over:
            if deck_size(hand1) < deck_size(hand2):
                print(CANNOT_FINISH.format(loser=1))
            else:
                print(CANNOT_FINISH.format(loser=2))
            clean_up(table1)
            clean_up(table2)
            break
        for chain in [table1, table2]:
            while chain is not None:
                top = chain
                chain = remove_deck(chain, 0)
                if high == 1:
                    hand1 = insert_back_deck(hand1, top)
                else:
                    hand2 = insert_back_deck(hand2, top)
        if ties > 0:
            print(WINS_WAR.format(winner=high))
        else:
            print(WINS_TRICK.format(winner=high))
        print(PILES.format(count1=deck_size(hand1), count2=deck_size(hand2)))
        played += 1
        if hand1 is None or hand2 is None:
            over = True
        elif played >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            over = True

    # finish
    left1 = deck_size(hand1)
    left2 = deck_size(hand2)
    clean_up(hand1)
    clean_up(hand2)
    if left1 >= left2:
        return 1
    return 2
