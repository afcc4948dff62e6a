"""Model-written: the piles are globals, shared by many small helpers."""
import random

hand1 = None
hand2 = None
tricks_played = 0


def deck_size(head):
    total = 0
    node = head
    while node is not None:
        total += 1
        node = node.nextptr
    return total


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    node = head
    for step in range(spot):
        node = node.nextptr
    return node


def copy_card(card):
    return Card(card.rank, card.type, None)


def remove_deck(head, spot):
    node = search(head, spot)
    if node is None:
        return head
    if spot == 0:
        head = node.nextptr
    else:
        before = search(head, spot - 1)
        before.nextptr = node.nextptr
    node.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    node = head
    while node.nextptr is not None:
        node = node.nextptr
    node.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card2.rank > card1.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    second = head.nextptr
    head.nextptr = None
    return insert_back_deck(second, head)


def clean_up(head):
    while head is not None:
        following = head.nextptr
        head.nextptr = None
        head = following


def give(player, card):
    global hand1, hand2
    if player == 1:
        hand1 = insert_back_deck(hand1, card)
    else:
        hand2 = insert_back_deck(hand2, card)


def deal():
    global hand1, hand2
    hand1 = None
    hand2 = None
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    player = 1
    while deck is not None:
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        give(player, card)
        player = 3 - player


def lay(number, table1, table2):
    global hand1, hand2
    for step in range(number):
        table1.append(hand1)
        table2.append(hand2)
        hand1 = remove_deck(hand1, 0)
        hand2 = remove_deck(hand2, 0)
    print(PLAYS.format(card1=table1[-1].type, card2=table2[-1].type))
    return compare_card(table1[-1], table2[-1])


def leader():
    if deck_size(hand1) >= deck_size(hand2):
        return 1
    return 2


def play_round():
    global tricks_played
    deal()
    while hand1 is not None and hand2 is not None:
        if tricks_played >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        tricks_played += 1
        table1 = []
        table2 = []
        result = lay(1, table1, table2)
        while result == 0:
            print(TIE)
            if deck_size(hand1) < 4 or deck_size(hand2) < 4:
                print(CANNOT_FINISH.format(loser=leader()))
                return leader()
            result = lay(4, table1, table2)
        for card in table1 + table2:
            give(result, card)
        print(WINS_TRICK.format(winner=result))
        print(PILES.format(count1=deck_size(hand1), count2=deck_size(hand2)))
    return leader()
