"""Model-written: numbered variables and blocks written out one after another."""
import random


def deck_size(head):
    if head == None:
        return 0
    count = 1
    while head.nextptr != None:
        count = count + 1
        head = head.nextptr
    return count


def search(head, spot):
    if head == None:
        return None
    if spot < 0:
        return None
    count = 0
    while count < spot and head.nextptr != None:
        head = head.nextptr
        count = count + 1
    return head


def copy_card(card):
    rank = card.rank
    name = card.type
    card2 = Card(rank, name)
    return card2


def remove_deck(head, spot):
    if spot < 0:
        return head
    if spot > deck_size(head) - 1:
        return head
    if spot == 0:
        head2 = head.nextptr
        head.nextptr = None
        return head2
    card1 = search(head, spot - 1)
    card2 = search(head, spot)
    card1.nextptr = card2.nextptr
    card2.nextptr = None
    return head


def insert_back_deck(head, card):
    return insert_back_setup(head, card.type, card.rank)


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    if card1.rank < card2.rank:
        return 2
    if card1.rank == card2.rank:
        return 0


def move_card_back(head):
    if head == None:
        return None
    card1 = head
    while card1.nextptr != None:
        card1 = card1.nextptr
    card1.nextptr = head
    head2 = head.nextptr
    head.nextptr = None
    return head2


def clean_up(head):
    head2 = head.nextptr
    while head2 != None:
        head.nextptr = None
        head = head2
        head2 = head.nextptr


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    p1 = None
    p2 = None
    while deck != None:
        num1 = random.randrange(deck_size(deck))
        card1 = search(deck, num1)
        deck = remove_deck(deck, num1)
        p1 = insert_back_deck(p1, card1)
        num2 = random.randrange(deck_size(deck))
        card2 = search(deck, num2)
        deck = remove_deck(deck, num2)
        p2 = insert_back_deck(p2, card2)

    count = 0
    while count < 1000:
        count = count + 1
        used = 1
        card1 = search(p1, 0)
        card2 = search(p2, 0)
        print(PLAYS.format(card1=card1.type, card2=card2.type))
        win = compare_card(card1, card2)
        if win == 0:
            print(TIE)
            if deck_size(p1) < 5 or deck_size(p2) < 5:
                if deck_size(p1) >= deck_size(p2):
                    print(CANNOT_FINISH.format(loser=2))
                    return 1
                else:
                    print(CANNOT_FINISH.format(loser=1))
                    return 2
            used = 5
            card3 = search(p1, 4)
            card4 = search(p2, 4)
            print(PLAYS.format(card1=card3.type, card2=card4.type))
            win = compare_card(card3, card4)
            if win == 0:
                print(TIE)
                used = 9
                card5 = search(p1, 8)
                card6 = search(p2, 8)
                print(PLAYS.format(card1=card5.type, card2=card6.type))
                win = compare_card(card5, card6)
                if win == 0:
                    win = 1
        if win == 1:
            for i in range(used):
                p1 = move_card_back(p1)
            for i in range(used):
                card7 = p2
                p2 = remove_deck(p2, 0)
                p1 = insert_back_deck(p1, card7)
        if win == 2:
            for i in range(used):
                p2 = move_card_back(p2)
            for i in range(used):
                card8 = p1
                p1 = remove_deck(p1, 0)
                p2 = insert_back_deck(p2, card8)
        if used == 1:
            print(WINS_TRICK.format(winner=win))
        if used > 1:
            print(WINS_WAR.format(winner=win))
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))
        if p1 == None:
            return 2
        if p2 == None:
            return 1
    print(LIMIT_REACHED)
    if deck_size(p1) >= deck_size(p2):
        return 1
    else:
        return 2
