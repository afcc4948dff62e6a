"""Model-written: Boolean flags steer every loop, with one return at the end."""

import random


def deck_size(head):
    total = 0
    node = head
    while node is not None:
        total += 1
        node = node.nextptr
    return total


def search(head, spot):
    found = False
    position = 0
    node = head
    while node is not None and not found:
        if position == spot:
            found = True
        else:
            node = node.nextptr
            position += 1
    return node


def copy_card(card):
    rank = card.rank
    name = card.type
    return Card(rank, name)


def remove_deck(head, spot):
    previous = None
    node = head
    steps = 0
    done = False
    while node is not None and not done:
        if steps == spot:
            if previous is None:
                head = node.nextptr
            else:
                previous.nextptr = node.nextptr
            node.nextptr = None
            done = True
        else:
            previous = node
            node = node.nextptr
            steps += 1
    return head


def insert_back_deck(head, card):
    if head is None:
        head = card
    else:
        tail = head
        at_end = False
        while not at_end:
            if tail.nextptr is None:
                at_end = True
            else:
                tail = tail.nextptr
        tail.nextptr = card
    return head


def compare_card(card1, card2):
    answer = 0
    if card1.rank > card2.rank:
        answer = 1
    if card2.rank > card1.rank:
        answer = 2
    return answer


def move_card_back(head):
    can_move = head is not None and head.nextptr is not None
    if can_move:
        top = head
        head = remove_deck(head, 0)
        head = insert_back_deck(head, top)
    return head


def clean_up(head):
    more = head is not None
    while more:
        following = head.nextptr
        head.nextptr = None
        head = following
        more = following is not None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    hand1 = None
    hand2 = None
    ones_turn = True
    while not empty(deck):
        where = random.randrange(deck_size(deck))
        dealt = search(deck, where)
        deck = remove_deck(deck, where)
        if ones_turn:
            hand1 = insert_back_deck(hand1, dealt)
        else:
            hand2 = insert_back_deck(hand2, dealt)
        ones_turn = not ones_turn

    game_over = False
    at_war = False
    played = 0
    while not game_over:
        pot1 = []
        pot2 = []
        trick_done = False
        stuck = False
        while not trick_done and not stuck:
            needed = 1
            if at_war:
                needed = needed + FACE_DOWN
            for n in range(needed):
                up1 = hand1
                up2 = hand2
                hand1 = remove_deck(hand1, 0)
                hand2 = remove_deck(hand2, 0)
                pot1.append(up1)
                pot2.append(up2)
            print(PLAYS.format(card1=up1.type, card2=up2.type))
            taker = compare_card(up1, up2)
            if taker == 0:
                print(TIE)
                at_war = True
                stuck = deck_size(hand1) <= FACE_DOWN or deck_size(hand2) <= FACE_DOWN
            else:
                trick_done = True
        if stuck:
            game_over = True
        else:
            for won in pot1 + pot2:
                if taker == 1:
                    hand1 = insert_back_deck(hand1, won)
                else:
                    hand2 = insert_back_deck(hand2, won)
            if at_war:
                print(WINS_WAR.format(winner=taker))
                at_war = False  # back to normal
            else:
                print(WINS_TRICK.format(winner=taker))
            print(PILES.format(count1=deck_size(hand1), count2=deck_size(hand2)))
            played += 1
            if empty(hand1) or empty(hand2):
                game_over = True
            elif played == TRICK_LIMIT:
                print(LIMIT_REACHED)
                game_over = True

    one_won = deck_size(hand1) >= deck_size(hand2)
    if one_won:
        winner = 1
        loser = 2
    else:
        winner = 2
        loser = 1
    if stuck:
        print(CANNOT_FINISH.format(loser=loser))
    clean_up(hand1)
    clean_up(hand2)
    return winner
