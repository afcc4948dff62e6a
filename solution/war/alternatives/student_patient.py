"""Model-written: careful while loops, with the three helpers the handout suggests."""

import random


def deck_size(head):
    count = 0
    current = head
    while current is not None:
        count = count + 1
        current = current.nextptr
    return count


def search(head, spot):
    if spot < 0:
        return None
    position = 0
    walker = head
    while walker is not None and position < spot:
        walker = walker.nextptr
        position = position + 1
    return walker


def copy_card(card):
    new_card = Card(card.rank, card.type)
    return new_card


def remove_deck(head, spot):
    # first make sure that the spot is really there
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        new_head = head.nextptr
        head.nextptr = None
        return new_head
    before = search(head, spot - 1)
    target = before.nextptr
    before.nextptr = target.nextptr
    target.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    last = head
    while last.nextptr is not None:
        last = last.nextptr
    last.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    top = head
    head = remove_deck(head, 0)
    head = insert_back_deck(head, top)
    return head


def clean_up(head):
    while head is not None:
        following = head.nextptr
        head.nextptr = None
        head = following


def deal(deck):
    pile1 = None
    pile2 = None
    turn = 1
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if turn == 1:
            pile1 = insert_back_deck(pile1, card)
            turn = 2
        else:
            pile2 = insert_back_deck(pile2, card)
            turn = 1
    return pile1, pile2


def lay(pile, table, how_many):
    # moves cards to the table and gives back what is left of the pile
    for i in range(how_many):
        table.append(pile)
        pile = remove_deck(pile, 0)
    return pile


def bigger_pile(pile1, pile2):
    if deck_size(pile1) >= deck_size(pile2):
        return 1
    return 2


def play_trick(pile1, pile2):
    # the third answer is False if a war could not be finished
    table1 = []
    table2 = []
    pile1 = lay(pile1, table1, 1)
    pile2 = lay(pile2, table2, 1)
    print(PLAYS.format(card1=table1[0].type, card2=table2[0].type))
    result = compare_card(table1[0], table2[0])
    was_war = False
    while result == 0:
        print(TIE)
        was_war = True
        if deck_size(pile1) < 4 or deck_size(pile2) < 4:
            return pile1, pile2, False
        pile1 = lay(pile1, table1, 4)
        pile2 = lay(pile2, table2, 4)
        print(PLAYS.format(card1=table1[-1].type, card2=table2[-1].type))
        result = compare_card(table1[-1], table2[-1])
    for won in table1 + table2:
        if result == 1:
            pile1 = insert_back_deck(pile1, won)
        else:
            pile2 = insert_back_deck(pile2, won)
    if was_war:
        print(WINS_WAR.format(winner=result))
    else:
        print(WINS_TRICK.format(winner=result))
    print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))
    return pile1, pile2, True


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    pile1, pile2 = deal(deck)
    tricks = 0
    while True:
        pile1, pile2, finished = play_trick(pile1, pile2)
        tricks = tricks + 1
        winner = bigger_pile(pile1, pile2)
        if not finished:
            print(CANNOT_FINISH.format(loser=3 - winner))
            break
        if empty(pile1) or empty(pile2):
            break
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
    clean_up(pile1)
    clean_up(pile2)
    return winner
