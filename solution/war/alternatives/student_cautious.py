"""Model-written: checks every edge case first, using the given empty()."""

import random


def deck_size(head):
    if empty(head):
        return 0
    count = 1
    current = head
    while not empty(current.nextptr):
        count = count + 1
        current = current.nextptr
    return count


def search(head, spot):
    if empty(head):
        return None
    if spot < 0:
        return None
    if spot >= deck_size(head):
        return None
    current = head
    for i in range(spot):
        current = current.nextptr
    return current


def copy_card(card):
    new_card = Card(card.rank, card.type)
    new_card.nextptr = None
    return new_card


def remove_deck(head, spot):
    if empty(head):
        return head
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        new_head = head.nextptr
        head.nextptr = None
        return new_head
    before = search(head, spot - 1)
    target = before.nextptr
    before.nextptr = target.nextptr
    target.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    last = head
    while not empty(last.nextptr):
        last = last.nextptr
    last.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    elif card1.rank > card2.rank:
        return 1
    else:
        return 2


def move_card_back(head):
    if empty(head):
        return None
    if empty(head.nextptr):
        return head
    top = head
    head = remove_deck(head, 0)
    head = insert_back_deck(head, top)
    return head


def clean_up(head):
    while not empty(head):
        following = head.nextptr
        head.nextptr = None
        head = following


def enough_for_war(pile):
    if empty(pile):
        return False
    return deck_size(pile) >= FACE_DOWN + 1


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    pile1 = None
    pile2 = None
    turn = 1
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if turn == 1:
            pile1 = insert_back_deck(pile1, card)
            turn = 2
        else:
            pile2 = insert_back_deck(pile2, card)
            turn = 1

    tricks = 0
    winner = None
    while winner is None:
        # make sure that the game is not already over
        if empty(pile1):
            winner = 2
        elif empty(pile2):
            winner = 1
        elif tricks >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            if deck_size(pile1) >= deck_size(pile2):
                winner = 1
            else:
                winner = 2
        if winner is not None:
            break

        table1 = None
        table2 = None
        to_lay = 1
        result = 0
        while result == 0 and winner is None:
            for i in range(to_lay):
                card1 = pile1
                pile1 = remove_deck(pile1, 0)
                table1 = insert_back_deck(table1, card1)
                card2 = pile2
                pile2 = remove_deck(pile2, 0)
                table2 = insert_back_deck(table2, card2)
            print(PLAYS.format(card1=card1.type, card2=card2.type))
            result = compare_card(card1, card2)
            if result == 0:
                print(TIE)
                if enough_for_war(pile1) and enough_for_war(pile2):
                    to_lay = FACE_DOWN + 1
                elif deck_size(pile2) > deck_size(pile1):
                    print(CANNOT_FINISH.format(loser=1))
                    winner = 2
                else:
                    print(CANNOT_FINISH.format(loser=2))
                    winner = 1

        if winner is not None:
            clean_up(table1)
            clean_up(table2)
            break

        for table in (table1, table2):
            while not empty(table):
                card = table
                table = remove_deck(table, 0)
                if result == 1:
                    pile1 = insert_back_deck(pile1, card)
                else:
                    pile2 = insert_back_deck(pile2, card)
        if to_lay == 1:
            print(WINS_TRICK.format(winner=result))
        else:
            print(WINS_WAR.format(winner=result))
        print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))
        tricks = tricks + 1

    clean_up(pile1)
    clean_up(pile2)
    return winner
