"""Model-written: module-level variables shared by many small procedures."""
import random

pile1 = None
pile2 = None
table1 = []
table2 = []
tricks_played = 0


def deck_size(head):
    x = 0
    temp = head
    while temp != None:
        temp = temp.nextptr
        x += 1
    return x


def search(head, spot):
    x = 0
    temp = head
    while temp != None and x != spot:
        temp = temp.nextptr
        x += 1
    return temp


def copy_card(card):
    temp = Card(0, "")
    temp.rank = card.rank
    temp.type = card.type
    return temp


def remove_deck(head, spot):
    temp = search(head, spot)
    if temp == None:
        return head
    if spot == 0:
        head = head.nextptr
    else:
        before = search(head, spot - 1)
        before.nextptr = temp.nextptr
    temp.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        head = card
    else:
        temp = head
        while temp.nextptr != None:
            temp = temp.nextptr
        temp.nextptr = card
    return head


def compare_card(card1, card2):
    answer = 0
    if card1.rank > card2.rank:
        answer = 1
    if card2.rank > card1.rank:
        answer = 2
    return answer


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    temp = head
    head = remove_deck(head, 0)
    head = insert_back_deck(head, temp)
    return head


def clean_up(head):
    temp = head
    while temp != None:
        temp.nextptr = None
        temp = temp.nextptr


def do_deal():
    global pile1, pile2
    pile1 = None
    pile2 = None
    deck = open_card_deck()
    total = deck_size(deck)
    print(DECK_HAS.format(count=total))
    for x in range(total):
        r = random.randrange(deck_size(deck))
        temp = search(deck, r)
        deck = remove_deck(deck, r)
        if x % 2 == 0:
            pile1 = insert_back_deck(pile1, temp)
        else:
            pile2 = insert_back_deck(pile2, temp)


def do_lay():
    global pile1, pile2
    table1.append(pile1)
    table2.append(pile2)
    pile1 = remove_deck(pile1, 0)
    pile2 = remove_deck(pile2, 0)


def do_show():
    print(PLAYS.format(card1=table1[-1].type, card2=table2[-1].type))
    return compare_card(table1[-1], table2[-1])


def do_piles():
    print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))


def do_pickup(who):
    global pile1, pile2
    for temp in table1 + table2:
        if who == 1:
            pile1 = insert_back_deck(pile1, temp)
        else:
            pile2 = insert_back_deck(pile2, temp)


def do_end():
    who = 2
    if deck_size(pile1) >= deck_size(pile2):
        who = 1
    clean_up(pile1)
    clean_up(pile2)
    return who


def play_round():
    global tricks_played
    do_deal()
    while pile1 != None and pile2 != None:
        if tricks_played >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            return do_end()
        table1.clear()
        table2.clear()
        do_lay()
        who = do_show()
        if who != 0:
            print(WINS_TRICK.format(winner=who))
        else:
            while who == 0:
                print(TIE)
                if deck_size(pile1) < 4 and deck_size(pile2) < 4:
                    who = do_end()
                    print(CANNOT_FINISH.format(loser=3 - who))
                    return who
                do_lay()
                do_lay()
                do_lay()
                do_lay()
                who = do_show()
            print(WINS_WAR.format(winner=who))
        do_piles()
        do_pickup(who)
        tricks_played += 1
    return do_end()
