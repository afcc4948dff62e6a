"""Model-written: a student who follows the handout from top to bottom in one long function."""

import random


def deck_size(head):
    total = 0
    temp = head
    while not empty(temp):
        total = total + 1
        temp = temp.nextptr
    return total


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    temp = head
    for i in range(spot):
        temp = temp.nextptr
    return temp


def copy_card(card):
    rank = card.rank
    name = card.type
    return Card(rank, name)


def remove_deck(head, spot):
    prev = None
    curr = head
    pos = 0
    while curr is not None and pos != spot:
        prev = curr
        curr = curr.nextptr
        pos = pos + 1
    if curr is None:
        return head
    if prev is None:
        head = curr.nextptr
    else:
        prev.nextptr = curr.nextptr
    curr.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    tail = search(head, deck_size(head) - 1)
    tail.nextptr = card
    return head


def compare_card(card1, card2):
    difference = card1.rank - card2.rank
    if difference > 0:
        return 1
    elif difference < 0:
        return 2
    else:
        return 0


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    old_top = head
    head = head.nextptr
    old_top.nextptr = None
    head = insert_back_deck(head, old_top)
    return head


def clean_up(head):
    temp = head
    while temp is not None:
        after = temp.nextptr
        temp.nextptr = None
        temp = after


def play_round():
    # 1. open the deck
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))

    # 2. deal
    player1 = None
    player2 = None
    while deck_size(deck) > 0:
        spot1 = random.randrange(deck_size(deck))
        card = search(deck, spot1)
        deck = remove_deck(deck, spot1)
        player1 = insert_back_deck(player1, card)
        if deck_size(deck) == 0:
            break
        spot2 = random.randrange(deck_size(deck))
        card = search(deck, spot2)
        deck = remove_deck(deck, spot2)
        player2 = insert_back_deck(player2, card)

    for trick in range(1, TRICK_LIMIT + 1):
        # 3. a trick
        card1 = player1
        card2 = player2
        player1 = remove_deck(player1, 0)
        player2 = remove_deck(player2, 0)
        laid1 = [card1]
        laid2 = [card2]
        print(PLAYS.format(card1=card1.type, card2=card2.type))
        result = compare_card(card1, card2)

        # 4. a tie
        ties = 0
        while result == 0:
            ties = ties + 1
            print(TIE)
            left1 = deck_size(player1)
            left2 = deck_size(player2)
            if left1 < 4 or left2 < 4:
                clean_up(player1)
                clean_up(player2)
                if left1 < left2:
                    print(CANNOT_FINISH.format(loser=1))
                    return 2
                print(CANNOT_FINISH.format(loser=2))
                return 1
            for down in range(3):
                laid1.append(player1)
                player1 = remove_deck(player1, 0)
                laid2.append(player2)
                player2 = remove_deck(player2, 0)
            war1 = player1
            war2 = player2
            player1 = remove_deck(player1, 0)
            player2 = remove_deck(player2, 0)
            laid1.append(war1)
            laid2.append(war2)
            print(PLAYS.format(card1=war1.type, card2=war2.type))
            result = compare_card(war1, war2)

        # 5. pick up
        prize = laid1 + laid2
        for won in prize:
            if result == 1:
                player1 = insert_back_deck(player1, won)
            else:
                player2 = insert_back_deck(player2, won)
        if ties == 0:
            print(WINS_TRICK.format(winner=result))
        else:
            print(WINS_WAR.format(winner=result))
        print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))

        # 6. the end
        if empty(player1):
            clean_up(player2)  # player 2 has them all
            return 2
        if empty(player2):
            clean_up(player1)  # player 1 has them all
            return 1

    print(LIMIT_REACHED)
    final1 = deck_size(player1)
    final2 = deck_size(player2)
    clean_up(player1)
    clean_up(player2)
    if final1 >= final2:
        return 1
    return 2
