"""Each branch is a pasted copy of the one before."""


def deck_size(head):
    n = 0
    while head != None:
        n += 1
        head = head.nextptr
    return n


def search(head, spot):
    if empty(head):
        return None
    steps = 0
    while steps < spot:
        head = head.nextptr
        steps += 1
    return head


def copy_card(card):
    new = Card(card.rank, card.type, None)
    return new


def remove_deck(head, spot):
    if spot == 0:
        new_head = head.nextptr
        head.nextptr = None
        return new_head
    before = head
    for i in range(spot - 1):
        before = before.nextptr
    target = before.nextptr
    before.nextptr = target.nextptr
    target.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    cur = head
    while cur.nextptr != None:
        cur = cur.nextptr
    cur.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head is None:
        return None
    front = head.nextptr
    t = head
    while t.nextptr is not None:
        t = t.nextptr
    t.nextptr = head
    head.nextptr = None
    return front


def clean_up(head):
    while head != None:
        nxt = head.nextptr
        head.nextptr = None
        head = nxt


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    hand1 = None
    hand2 = None
    while deck != None:
        spot1 = random.randrange(deck_size(deck))
        hand1 = insert_back_deck(hand1, copy_card(search(deck, spot1)))
        deck = remove_deck(deck, spot1)
        spot2 = random.randrange(deck_size(deck))
        hand2 = insert_back_deck(hand2, copy_card(search(deck, spot2)))
        deck = remove_deck(deck, spot2)
    trick = 0
    while hand1 != None and hand2 != None and trick < 1000:
        trick = trick + 1
        print(PLAYS.format(card1=hand1.type, card2=hand2.type))
        if compare_card(hand1, hand2) == 1:
            hand1 = move_card_back(hand1)
            hand1 = insert_back_deck(hand1, copy_card(hand2))
            hand2 = remove_deck(hand2, 0)
            print(WINS_TRICK.format(winner=1))
            print(PILES.format(count1=deck_size(hand1), count2=deck_size(hand2)))
        elif compare_card(hand1, hand2) == 2:
            hand2 = move_card_back(hand2)
            hand2 = insert_back_deck(hand2, copy_card(hand1))
            hand1 = remove_deck(hand1, 0)
            print(WINS_TRICK.format(winner=2))
            print(PILES.format(count1=deck_size(hand1), count2=deck_size(hand2)))
        else:
            print(TIE)
            if deck_size(hand1) < 5 and deck_size(hand2) < 5:
                if deck_size(hand1) < deck_size(hand2):
                    print(CANNOT_FINISH.format(loser=1))
                    return 2
                print(CANNOT_FINISH.format(loser=2))
                return 1
            print(PLAYS.format(card1=search(hand1, 4).type, card2=search(hand2, 4).type))
            if compare_card(search(hand1, 4), search(hand2, 4)) == 1:
                for i in range(5):
                    hand1 = move_card_back(hand1)
                    hand1 = insert_back_deck(hand1, copy_card(hand2))
                    hand2 = remove_deck(hand2, 0)
                print(WINS_WAR.format(winner=1))
                print(PILES.format(count1=deck_size(hand1), count2=deck_size(hand2)))
            elif compare_card(search(hand1, 4), search(hand2, 4)) == 2:
                for i in range(5):
                    hand2 = move_card_back(hand2)
                    hand2 = insert_back_deck(hand2, copy_card(hand1))
                    hand1 = remove_deck(hand1, 0)
                print(WINS_WAR.format(winner=1))
                print(PILES.format(count1=deck_size(hand1), count2=deck_size(hand2)))
    print(LIMIT_REACHED)
    size1 = deck_size(hand1)
    size2 = deck_size(hand2)
    clean_up(hand1)
    clean_up(hand2)
    if size1 >= size2:
        return 1
    return 2
