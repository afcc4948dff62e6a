"""Model-written: looks ahead with search, then moves copies of the cards."""
import random


def deck_size(head):
    i = 0
    ptr = head
    while (ptr != None):
        ptr = ptr.nextptr
        i += 1
    return (i)


def search(head, spot):
    i = 0
    ptr = head
    while (ptr != None and i != spot):
        ptr = ptr.nextptr
        i += 1
    return (ptr)


def copy_card(card):
    ptr = Card(0, "")
    ptr.rank = card.rank
    ptr.type = card.type
    return (ptr)


def remove_deck(head, spot):
    ptr = search(head, spot)
    if (ptr == None):
        return (head)
    if (spot == 0):
        return (head.nextptr)
    prev = search(head, spot - 1)
    prev.nextptr = ptr.nextptr
    ptr.nextptr = None
    return (head)


def insert_back_deck(head, card):
    node = copy_card(card)
    if (head == None):
        return (node)
    ptr = head
    while (ptr.nextptr != None):
        ptr = ptr.nextptr
    ptr.nextptr = node
    return (head)


def compare_card(card1, card2):
    ret = 0
    if (card1.rank > card2.rank):
        ret = 1
    if (card1.rank < card2.rank):
        ret = 2
    return (ret)


def move_card_back(head):
    ptr = head
    while (ptr.nextptr != None):
        ptr = ptr.nextptr
    ptr.nextptr = head
    ret = head.nextptr
    head.nextptr = None
    return (ret)


def clean_up(head):
    while (head != None):
        ptr = head
        head = head.nextptr
        ptr.nextptr = None


def play_round():
    deck = open_card_deck()
    pl1 = None
    pl2 = None
    print(DECK_HAS.format(count=deck_size(deck)))
    while (deck != None):
        i = random.randrange(deck_size(deck))
        pl1 = insert_back_deck(pl1, copy_card(search(deck, i)))
        deck = remove_deck(deck, i)
        i = random.randrange(deck_size(deck))
        pl2 = insert_back_deck(pl2, copy_card(search(deck, i)))
        deck = remove_deck(deck, i)

    cnt = 0
    while (pl1 != None and pl2 != None and cnt < TRICK_LIMIT):
        pos = 0
        print(PLAYS.format(card1=pl1.type, card2=pl2.type))
        res = compare_card(pl1, pl2)
        cnt += 1
        while (res == 0):
            print(TIE)
            pos += 4
            cnt += 1
            if (search(pl1, pos) == None):
                print(CANNOT_FINISH.format(loser=1))
                clean_up(pl1)
                clean_up(pl2)
                return (2)
            if (search(pl2, pos) == None):
                print(CANNOT_FINISH.format(loser=2))
                clean_up(pl1)
                clean_up(pl2)
                return (1)
            res = compare_card(search(pl1, pos), search(pl2, pos))
        pot = None
        for i in range(pos + 1):
            pot = insert_back_deck(pot, copy_card(pl1))
            pl1 = remove_deck(pl1, 0)
        for i in range(pos + 1):
            pot = insert_back_deck(pot, copy_card(pl2))
            pl2 = remove_deck(pl2, 0)
        while (pot != None):
            if (res == 1):
                pl1 = insert_back_deck(pl1, copy_card(pot))
            else:
                pl2 = insert_back_deck(pl2, copy_card(pot))
            pot = remove_deck(pot, 0)
        if (pos == 0):
            print(WINS_TRICK.format(winner=res))
        else:
            print(WINS_WAR.format(winner=res))
        print(PILES.format(count1=deck_size(pl1), count2=deck_size(pl2)))

    if (pl1 != None and pl2 != None):
        print(LIMIT_REACHED)
    ret = 2
    if (deck_size(pl1) >= deck_size(pl2)):
        ret = 1
    clean_up(pl1)
    clean_up(pl2)
    return (ret)
