"""Model-written: one long play_round with flags, everything written out for each player."""

import random


def deck_size(head):
    if head == None:
        return 0
    count = 1
    temp = head
    while temp.nextptr != None:
        temp = temp.nextptr
        count = count + 1
    return count


def search(head, spot):
    index = 0
    current = head
    while current != None:
        if index == spot:
            return current
        current = current.nextptr
        index = index + 1
    return None


def copy_card(card):
    newCard = Card(0, "")
    newCard.rank = card.rank
    newCard.type = card.type
    newCard.nextptr = None
    return newCard


def remove_deck(head, spot):
    # bad spots first
    if spot < 0:
        return head
    if spot >= deck_size(head):
        return head
    # the top card is special
    if spot == 0:
        newHead = head.nextptr
        head.nextptr = None
        return newHead
    prev = head
    i = 0
    while i < spot - 1:
        prev = prev.nextptr
        i = i + 1
    removed = prev.nextptr
    prev.nextptr = removed.nextptr
    removed.nextptr = None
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
    if card1.rank > card2.rank:
        return 1
    elif card2.rank > card1.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head == None:
        return None
    if head.nextptr == None:
        return head
    oldTop = head
    head = head.nextptr
    last = head
    while last.nextptr != None:
        last = last.nextptr
    last.nextptr = oldTop
    oldTop.nextptr = None
    return head


def clean_up(head):
    here = head
    while here != None:
        saved = here.nextptr
        here.nextptr = None
        here = saved


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))

    # deal, taking turns
    p1 = None
    p2 = None
    turn = 1
    while deck != None:
        num = random.randrange(deck_size(deck))
        dealt = search(deck, num)
        deck = remove_deck(deck, num)
        if turn == 1:
            p1 = insert_back_deck(p1, dealt)
            turn = 2
        else:
            p2 = insert_back_deck(p2, dealt)
            turn = 1

    tricks = 0
    gameOver = False
    winner = 0
    while gameOver == False:
        table1 = []
        table2 = []
        wasWar = False
        # player 1's turn
        c1 = p1
        p1 = remove_deck(p1, 0)
        table1.append(c1)
        # player 2's turn
        c2 = p2
        p2 = remove_deck(p2, 0)
        table2.append(c2)
        print(PLAYS.format(card1=c1.type, card2=c2.type))
        higher = compare_card(c1, c2)

        while higher == 0 and gameOver == False:
            print(TIE)
            wasWar = True
            if deck_size(p1) >= 4 and deck_size(p2) >= 4:
                for j in range(4):
                    c1 = p1
                    p1 = remove_deck(p1, 0)
                    table1.append(c1)
                for k in range(4):
                    c2 = p2
                    p2 = remove_deck(p2, 0)
                    table2.append(c2)
                print(PLAYS.format(card1=c1.type, card2=c2.type))
                higher = compare_card(c1, c2)  # the face up ones
            else:
                gameOver = True
                if deck_size(p2) > deck_size(p1):
                    winner = 2
                    print(CANNOT_FINISH.format(loser=1))
                else:
                    winner = 1
                    print(CANNOT_FINISH.format(loser=2))

        if gameOver == False:
            if higher == 1:
                for c in table1 + table2:
                    p1 = insert_back_deck(p1, c)
            else:
                for c in table1 + table2:
                    p2 = insert_back_deck(p2, c)
            if wasWar:
                print(WINS_WAR.format(winner=higher))
            else:
                print(WINS_TRICK.format(winner=higher))
            size1 = deck_size(p1)
            size2 = deck_size(p2)
            print(PILES.format(count1=size1, count2=size2))
            tricks = tricks + 1

            if size1 == 0:
                winner = 2
                gameOver = True
            elif size2 == 0:
                winner = 1
                gameOver = True
            elif tricks == TRICK_LIMIT:
                print(LIMIT_REACHED)
                gameOver = True
                if size1 >= size2:
                    winner = 1
                else:
                    winner = 2

    clean_up(p1)
    clean_up(p2)
    return winner
