"""Model-written: builds each trick from move_card_back, with a branch for each winner."""
import random


def deck_size(Head):
    Total = 0
    while Head is not None:
        Total += 1
        Head = Head.nextptr
    return Total
def search(Head, Spot):
    if Spot < 0 or Spot > deck_size(Head):
        return None
    while Spot != 0:
        Head = Head.nextptr
        Spot -= 1
    return Head
def copy_card(Old):
    return Card(Old.rank, Old.type)
def remove_deck(Head, Spot):
    if Head is None:
        return None
    if Spot == 0:
        Next = Head.nextptr
        Head.nextptr = None
        return Next
    Prev = Head
    for I in range(Spot - 1):
        Prev = Prev.nextptr
    Gone = Prev.nextptr
    Prev.nextptr = Gone.nextptr
    Gone.nextptr = None
    return Head
def insert_back_deck(Head, New):
    if Head is None:
        return New
    Last = Head
    while Last.nextptr is not None:
        Last = Last.nextptr
    Last.nextptr = New
    return Head
def compare_card(One, Two):
    if One.rank > Two.rank:
        return 1
    elif One.rank < Two.rank:
        return 2
    elif One.rank == Two.rank:
        return 0
def move_card_back(Head):
    if Head is None or Head.nextptr is None:
        return Head
    Next = Head.nextptr
    Head.nextptr = None
    return insert_back_deck(Next, Head)
def clean_up(Head):
    while Head is not None:
        Head = remove_deck(Head, 0)
def play_round():
    Deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(Deck)))
    P1 = None
    P2 = None
    while Deck is not None:
        Left = deck_size(Deck)
        Spot = random.randrange(Left)
        New = copy_card(search(Deck, Spot))
        Deck = remove_deck(Deck, Spot)
        if Left % 2 == 0:
            P1 = insert_back_deck(P1, New)
        else:
            P2 = insert_back_deck(P2, New)
    Tricks = 0
    while deck_size(P1) != 52 and deck_size(P2) != 52:
        if Tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        Tricks += 1
        print(PLAYS.format(card1=P1.type, card2=P2.type))
        Win = compare_card(P1, P2)
        N = 1
        while Win == 0:
            print(TIE)
            if deck_size(P1) - N < 4:
                print(CANNOT_FINISH.format(loser=1))
                return 2
            N += 4
            print(PLAYS.format(card1=search(P1, N - 1).type, card2=search(P2, N - 1).type))
            Win = compare_card(search(P1, N - 1), search(P2, N - 1))
        if Win == 1:
            for I in range(N):
                P1 = move_card_back(P1)
            for I in range(N):
                P1 = insert_back_deck(P1, copy_card(P2))
                P2 = P2.nextptr
        else:
            for I in range(N):
                P2 = move_card_back(P2)
            for I in range(N):
                P2 = insert_back_deck(P2, copy_card(P1))
                P1 = P1.nextptr
        if N == 1:
            print(WINS_TRICK.format(winner=Win))
        else:
            print(WINS_WAR.format(winner=Win))
        print(PILES.format(count1=deck_size(P1), count2=deck_size(P2)))
    if deck_size(P1) >= deck_size(P2):
        return 1
    return 2
