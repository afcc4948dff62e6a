"""Model-written: no helpers, all pointer work by hand, and one long play_round."""

import random


def deck_size(head):
    temp = head
    count = 0
    while temp != None:
        count += 1
        temp = temp.nextptr
    return count


def search(head, spot):
    temp = head
    count = 0
    while temp != None:
        if count == spot:
            return temp
        count += 1
        temp = temp.nextptr
    return None


def copy_card(card):
    c = Card(card.rank, card.type, None)
    return c


def remove_deck(head, spot):
    if head == None or spot < 0:
        return head
    if spot == 0:
        old = head
        head = head.nextptr
        old.nextptr = None
        return head
    temp = head
    count = 0
    while temp.nextptr != None and count < spot - 1:
        temp = temp.nextptr
        count += 1
    if temp.nextptr != None:
        gone = temp.nextptr
        temp.nextptr = gone.nextptr
        gone.nextptr = None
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
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    first = head
    head = head.nextptr
    temp = head
    while temp.nextptr != None:
        temp = temp.nextptr
    temp.nextptr = first
    first.nextptr = None
    return head


def clean_up(head):
    while head != None:
        temp = head
        head = head.nextptr
        temp.nextptr = None


def play_round():
    deck = open_card_deck()
    print("The deck has " + str(deck_size(deck)) + " cards.")
    hand1 = None
    hand2 = None
    while deck != None:
        x = random.randrange(deck_size(deck))
        card = search(deck, x)
        deck = remove_deck(deck, x)
        hand1 = insert_back_deck(hand1, card)
        if deck != None:
            y = random.randrange(deck_size(deck))
            card = search(deck, y)
            deck = remove_deck(deck, y)
            hand2 = insert_back_deck(hand2, card)
    rounds = 0
    stuck = False
    while hand1 != None and hand2 != None and rounds < 1000:
        a = hand1
        hand1 = remove_deck(hand1, 0)
        b = hand2
        hand2 = remove_deck(hand2, 0)
        down1 = [a]
        down2 = [b]
        war = False
        print("Player 1 plays " + a.type + ". Player 2 plays " + b.type + ".")
        while a.rank == b.rank:
            print("Tie! W-A-R!")
            war = True
            if deck_size(hand1) < 4 or deck_size(hand2) < 4:
                stuck = True
                break
            for i in range(4):
                a = hand1
                hand1 = remove_deck(hand1, 0)
                down1.append(a)
                b = hand2
                hand2 = remove_deck(hand2, 0)
                down2.append(b)
            print(PLAYS.format(card1=a.type, card2=b.type))
        if stuck:
            break
        if a.rank > b.rank:
            who = 1
            for c in down1 + down2:
                hand1 = insert_back_deck(hand1, c)
        else:
            who = 2
            for c in down1 + down2:
                hand2 = insert_back_deck(hand2, c)
        if war:
            print("Player " + str(who) + " wins the war.")
        else:
            print("Player " + str(who) + " wins the trick.")
        print(PILES.format(count1=deck_size(hand1), count2=deck_size(hand2)))
        rounds += 1
    if deck_size(hand1) >= deck_size(hand2):
        winner = 1
        loser = 2
    else:
        winner = 2
        loser = 1
    if stuck:
        print("Player " + str(loser) + " cannot finish the war.")
    elif hand1 != None and hand2 != None:
        print("Trick limit reached.")
    clean_up(hand1)
    clean_up(hand2)
    return winner
