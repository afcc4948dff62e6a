"""Model-written: one long function, with the second war copied out from the first."""
import random


def deck_size(head):
    count = 0
    while head != None:
        count = count + 1
        head = head.nextptr
    return count

def search(head, spot):
    for i in range(spot):
        head = head.nextptr
    return head

def copy_card(card):
    newcard = Card(card.rank, card.type)
    return newcard

def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        temp = head.nextptr
        head.nextptr = None
        return temp
    temp = search(head, spot - 1)
    temp2 = temp.nextptr
    temp.nextptr = temp2.nextptr
    temp2.nextptr = None
    return head

def insert_back_deck(head, card):
    if head == None:
        return card
    temp = head
    while temp.nextptr != None:
        temp = temp.nextptr
    temp.nextptr = card
    return head

def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    if card1.rank < card2.rank:
        return 2
    return 0

def move_card_back(head):
    temp = head.nextptr
    head.nextptr = None
    return insert_back_deck(temp, head)

def clean_up(head):
    while head != None:
        temp = head.nextptr
        head.nextptr = None
        head = temp

def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=52))
    p1 = None
    p2 = None
    turn = 1
    while deck != None:
        r = random.randrange(deck_size(deck))
        c = search(deck, r)
        deck = remove_deck(deck, r)
        if turn == 1:
            p1 = insert_back_deck(p1, c)
            turn = 2
        else:
            p2 = insert_back_deck(p2, c)
            turn = 1
    tricks = 0
    while p1 != None and p2 != None:
        a = [p1]
        b = [p2]
        p1 = remove_deck(p1, 0)
        p2 = remove_deck(p2, 0)
        print(PLAYS.format(card1=a[0].type, card2=b[0].type))
        w = compare_card(a[0], b[0])
        if w == 0:
            print(TIE)
            if deck_size(p1) < 4 or deck_size(p2) < 4:
                if deck_size(p1) >= deck_size(p2):
                    print(CANNOT_FINISH.format(loser=2))
                    return 1
                else:
                    print(CANNOT_FINISH.format(loser=1))
                    return 2
            for i in range(4):
                a.append(p1)
                b.append(p2)
                p1 = remove_deck(p1, 0)
                p2 = remove_deck(p2, 0)
            print(PLAYS.format(card1=a[4].type, card2=b[4].type))
            w = compare_card(a[4], b[4])
            if w == 0:
                print(TIE)
                for i in range(4):
                    a.append(p1)
                    b.append(p2)
                    p1 = remove_deck(p1, 0)
                    p2 = remove_deck(p2, 0)
                print(PLAYS.format(card1=a[8].type, card2=b[8].type))
                if compare_card(a[8], b[8]) == 1:
                    w = 1
                else:
                    w = 2
            print(WINS_WAR.format(winner=w))
        else:
            print(WINS_TRICK.format(winner=w))
        if w == 1:
            for c in a + b:
                p1 = insert_back_deck(p1, c)
        else:
            for c in b + a:
                p2 = insert_back_deck(p2, c)
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))
        tricks = tricks + 1
        if tricks == 1000 and p1 != None and p2 != None:
            print(LIMIT_REACHED)
            break
    w = 2
    if deck_size(p1) >= deck_size(p2):
        w = 1
    clean_up(p1)
    clean_up(p2)
    return w
