"""Model-written: one long play_round, with the same lines pasted for each player."""

import random


def deck_size(head):
    count = 0
    current = head
    while current != None:
        count = count + 1
        current = current.nextptr
    return count


def search(head, spot):
    if spot < 0:
        return None
    current = head
    index = 0
    while current != None:
        if index == spot:
            return current
        index = index + 1
        current = current.nextptr
    return None


def copy_card(card):
    new_card = Card(card.rank, card.type)
    return new_card


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        new_head = head.nextptr
        head.nextptr = None
        return new_head
    before = head
    for i in range(spot - 1):
        before = before.nextptr
    removed = before.nextptr
    before.nextptr = removed.nextptr
    removed.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    current = head
    while current.nextptr != None:
        current = current.nextptr
    current.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    first = head
    head = head.nextptr
    first.nextptr = None
    return insert_back_deck(head, first)


def clean_up(head):
    while head != None:
        temp = head.nextptr
        head.nextptr = None
        head = temp


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    player1 = None
    player2 = None
    turn = 1
    # deal the cards
    while deck != None:
        spot = random.randrange(deck_size(deck))
        picked = search(deck, spot)
        deck = remove_deck(deck, spot)
        if turn == 1:
            player1 = insert_back_deck(player1, picked)
            turn = 2
        else:
            player2 = insert_back_deck(player2, picked)
            turn = 1
    tricks = 0
    # play the game
    while tricks < TRICK_LIMIT:
        table1 = None
        table2 = None
        card1 = player1
        player1 = remove_deck(player1, 0)
        table1 = insert_back_deck(table1, card1)
        card2 = player2
        player2 = remove_deck(player2, 0)
        table2 = insert_back_deck(table2, card2)
        print(PLAYS.format(card1=card1.type, card2=card2.type))
        result = compare_card(card1, card2)
        was_war = False
        while result == 0:
            was_war = True
            print(TIE)
            if deck_size(player1) < 4 or deck_size(player2) < 4:
                if deck_size(player1) >= deck_size(player2):
                    print(CANNOT_FINISH.format(loser=2))
                    clean_up(player1)
                    clean_up(player2)
                    clean_up(table1)
                    clean_up(table2)
                    return 1
                else:
                    print(CANNOT_FINISH.format(loser=1))
                    clean_up(player1)
                    clean_up(player2)
                    clean_up(table1)
                    clean_up(table2)
                    return 2
            for i in range(4):
                war1 = player1
                player1 = remove_deck(player1, 0)
                table1 = insert_back_deck(table1, war1)
            for j in range(4):
                war2 = player2
                player2 = remove_deck(player2, 0)
                table2 = insert_back_deck(table2, war2)
            print(PLAYS.format(card1=war1.type, card2=war2.type))
            result = compare_card(war1, war2)
        if result == 1:
            while table1 != None:
                card = table1
                table1 = remove_deck(table1, 0)
                player1 = insert_back_deck(player1, card)
            while table2 != None:
                card = table2
                table2 = remove_deck(table2, 0)
                player1 = insert_back_deck(player1, card)
            if was_war:
                print(WINS_WAR.format(winner=1))
            else:
                print(WINS_TRICK.format(winner=1))
        else:
            while table1 != None:
                card = table1
                table1 = remove_deck(table1, 0)
                player2 = insert_back_deck(player2, card)
            while table2 != None:
                card = table2
                table2 = remove_deck(table2, 0)
                player2 = insert_back_deck(player2, card)
            if was_war:
                print(WINS_WAR.format(winner=2))
            else:
                print(WINS_TRICK.format(winner=2))
        print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))
        tricks = tricks + 1
        if player1 == None:
            clean_up(player2)
            return 2
        if player2 == None:
            clean_up(player1)
            return 1
    print(LIMIT_REACHED)
    size1 = deck_size(player1)
    size2 = deck_size(player2)
    clean_up(player1)
    clean_up(player2)
    if size1 >= size2:
        return 1
    else:
        return 2
