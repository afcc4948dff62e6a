"""Model-written: conditions and loops inside one another."""

import random


def deck_size(head):
    if head == None:
        size = 0
    else:
        size = 1
        node = head
        while node.nextptr != None:
            node = node.nextptr
            size = size + 1
    return size


def search(head, spot):
    found = None
    if spot >= 0:
        if spot < deck_size(head):
            found = head
            for step in range(spot):
                found = found.nextptr
    return found


def copy_card(card):
    newCard = None
    if card != None:
        newCard = Card(card.rank, card.type)
    return newCard


def remove_deck(head, spot):
    if head != None:
        if spot == 0:
            oldHead = head
            head = head.nextptr
            oldHead.nextptr = None
        else:
            before = search(head, spot - 1)
            if before != None:
                if before.nextptr != None:
                    gone = before.nextptr
                    before.nextptr = gone.nextptr
                    gone.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        head = card
    else:
        walker = head
        while walker.nextptr != None:
            walker = walker.nextptr
        walker.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank != card2.rank:
        if card1.rank > card2.rank:
            answer = 1
        else:
            answer = 2
    else:
        answer = 0
    return answer


def move_card_back(head):
    if head != None:
        if head.nextptr != None:
            first = head
            end = head
            while end.nextptr != None:
                end = end.nextptr
            head = first.nextptr
            end.nextptr = first
            first.nextptr = None
    return head


def clean_up(head):
    if head != None:
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    hand1 = None
    hand2 = None
    firstPlayer = True
    while deck != None:
        place = random.randrange(deck_size(deck))
        dealt = search(deck, place)
        deck = remove_deck(deck, place)
        if firstPlayer:
            hand1 = insert_back_deck(hand1, dealt)
        else:
            hand2 = insert_back_deck(hand2, dealt)
        firstPlayer = not firstPlayer

    winner = 0
    trickNumber = 0
    while winner == 0:
        trickNumber = trickNumber + 1
        table1 = None
        table2 = None
        toLay = 1
        wasWar = False
        trickOver = False
        while not trickOver:
            for i in range(toLay):
                up1 = hand1
                hand1 = remove_deck(hand1, 0)
                table1 = insert_back_deck(table1, up1)
                up2 = hand2
                hand2 = remove_deck(hand2, 0)
                table2 = insert_back_deck(table2, up2)
            print(PLAYS.format(card1=up1.type, card2=up2.type))
            higher = compare_card(up1, up2)
            if higher == 0:
                print(TIE)
                wasWar = True
                if deck_size(hand1) > FACE_DOWN and deck_size(hand2) > FACE_DOWN:
                    toLay = FACE_DOWN + 1
                else:
                    trickOver = True
                    if deck_size(hand1) >= deck_size(hand2):
                        winner = 1
                        print(CANNOT_FINISH.format(loser=2))
                    else:
                        winner = 2
                        print(CANNOT_FINISH.format(loser=1))
                    clean_up(table1)
                    clean_up(table2)
            else:
                trickOver = True
                for table in [table1, table2]:
                    while table != None:
                        won = table
                        table = remove_deck(table, 0)
                        if higher == 1:
                            hand1 = insert_back_deck(hand1, won)
                        else:
                            hand2 = insert_back_deck(hand2, won)
                if wasWar:
                    print(WINS_WAR.format(winner=higher))
                else:
                    print(WINS_TRICK.format(winner=higher))
                print(PILES.format(count1=deck_size(hand1), count2=deck_size(hand2)))
                if hand1 == None:
                    winner = 2
                else:
                    if hand2 == None:
                        winner = 1
                    else:
                        if trickNumber >= TRICK_LIMIT:
                            print(LIMIT_REACHED)
                            if deck_size(hand2) > deck_size(hand1):
                                winner = 2
                            else:
                                winner = 1
    clean_up(hand1)
    clean_up(hand2)
    return winner
