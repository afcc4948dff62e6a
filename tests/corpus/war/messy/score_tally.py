"""Model-written: running totals, string concatenation and a comment for each part."""
import random


def deck_size(head):
    # start at zero and add one for each card
    Size = 0
    while head is not None:
        Size = Size + 1
        head = head.nextptr
    return Size


def search(head, spot):
    # go forward spot times
    if spot < 0 or spot > deck_size(head):
        return None
    while spot > 0:
        head = head.nextptr
        spot = spot - 1
    return head


def copy_card(card):
    # build the new card
    New = Card(card.rank, card.type)
    return New


def remove_deck(head, spot):
    # find it, then skip over it
    Old = search(head, spot)
    if Old is None:
        return head
    if spot == 0:
        head = Old.nextptr
    else:
        Before = search(head, spot - 1)
        Before.nextptr = Old.nextptr
    Old.nextptr = None
    return head


def insert_back_deck(head, card):
    # go to the end and attach
    if head is None:
        return card
    Last = head
    while Last.nextptr is not None:
        Last = Last.nextptr
    Last.nextptr = card
    return head


def compare_card(card1, card2):
    # see which is bigger
    if card1.rank > card2.rank:
        return 1
    elif card1.rank == card2.rank:
        return 0
    else:
        return 2


def move_card_back(head):
    # top goes to bottom
    if head is None:
        return None
    Second = head.nextptr
    head.nextptr = None
    insert_back_deck(Second, head)
    return Second


def clean_up(head):
    # take the list apart
    while head is not None:
        Next = head.nextptr
        head.nextptr = None
        head = Next


def play_round():
    # set up
    random.seed()
    Deck = open_card_deck()
    print("The deck has " + str(deck_size(Deck)) + " cards.")
    Hand1 = None
    Hand2 = None
    Count1 = 0
    Count2 = 0
    while Deck is not None:
        Spot = random.randrange(deck_size(Deck))
        Picked = search(Deck, Spot)
        Deck = remove_deck(Deck, Spot)
        if Count1 == Count2:
            Hand1 = insert_back_deck(Hand1, Picked)
            Count1 = Count1 + 1
        else:
            Hand2 = insert_back_deck(Hand2, Picked)
            Count2 = Count2 + 1

    # play
    Wins1 = 0
    Wins2 = 0
    Winner = 0
    while Winner == 0:
        Table1 = [Hand1]
        Table2 = [Hand2]
        Hand1 = remove_deck(Hand1, 0)
        Hand2 = remove_deck(Hand2, 0)
        print("Player 1 plays " + Table1[0].type + ".")
        print("Player 2 plays " + Table2[0].type + ".")
        Result = compare_card(Table1[0], Table2[0])
        Word = "trick"
        while Result == 0:
            print("Tie! W-A-R!")
            Word = "war"
            if deck_size(Hand1) < 4 or deck_size(Hand2) < 4:
                Winner = 1
                if deck_size(Hand2) > deck_size(Hand1):
                    Winner = 2
                print("Player " + str(3 - Winner) + " cannot finish the war.")
                break
            for i in range(4):
                Table1.append(Hand1)
                Table2.append(Hand2)
                Hand1 = remove_deck(Hand1, 0)
                Hand2 = remove_deck(Hand2, 0)
            print("Player 1 plays " + Table1[-1].type + ".")
            print("Player 2 plays " + Table2[-1].type + ".")
            Result = compare_card(Table1[-1], Table2[-1])
        if Winner != 0:
            break

        # hand out the cards
        if Result == 1:
            for Picked in Table1 + Table2:
                Hand1 = insert_back_deck(Hand1, Picked)
            Count1 = Count1 + 1
            Count2 = Count2 - 1
            Wins1 = Wins1 + 1
        else:
            for Picked in Table1 + Table2:
                Hand2 = insert_back_deck(Hand2, Picked)
            Count1 = Count1 - 1
            Count2 = Count2 + 1
            Wins2 = Wins2 + 1
        print("Player " + str(Result) + " wins the " + Word + ".")
        print("Piles: player 1 has " + str(Count1) + ", player 2 has " + str(Count2) + ".")

        # is it over
        if Hand1 is None or Hand2 is None:
            Winner = Result
        elif Wins1 + Wins2 == TRICK_LIMIT:
            print("Trick limit reached.")
            Winner = 1
            if Wins2 > Wins1:
                Winner = 2

    # finish
    clean_up(Deck)
    return Winner
