"""Writes each player's branch and each war card out in full."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    cur = head
    for i in range(spot):
        cur = cur.nextptr
    return cur


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    tmp = search(head, spot)
    if spot == 0:
        head = head.nextptr
    else:
        search(head, spot - 1).nextptr = tmp.nextptr
    tmp.nextptr = None
    return head


def insert_back_deck(head, card):
    new = Card(card.rank, card.type)
    if head == None:
        return new
    cur = head
    while cur.nextptr != None:
        cur = cur.nextptr
    cur.nextptr = new
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    if head == None:
        return None
    cur = head
    while cur.nextptr != None:
        cur = cur.nextptr
    second = head.nextptr
    cur.nextptr = head
    head.nextptr = None
    return second


def clean_up(head):
    if not empty(head):
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    deck1 = None
    deck2 = None
    while deck != None:
        num = random.randrange(deck_size(deck))
        deck1 = insert_back_deck(deck1, copy_card(search(deck, num)))
        deck = remove_deck(deck, num)
        num = random.randrange(deck_size(deck))
        deck2 = insert_back_deck(deck2, copy_card(search(deck, num)))
        deck = remove_deck(deck, num)
    tricks = 0
    while deck1 != None and deck2 != None:
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        tricks = tricks + 1
        a = deck1
        deck1 = remove_deck(deck1, 0)
        b = deck2
        deck2 = remove_deck(deck2, 0)
        print(PLAYS.format(card1=a.type, card2=b.type))
        if compare_card(a, b) == 1:
            deck1 = insert_back_deck(deck1, a)
            deck1 = insert_back_deck(deck1, b)
            print(WINS_TRICK.format(winner=1))
        if compare_card(a, b) == 2:
            deck2 = insert_back_deck(deck2, b)
            deck2 = insert_back_deck(deck2, a)
            print(WINS_TRICK.format(winner=2))
        if compare_card(a, b) == 0:
            print(TIE)
            if deck_size(deck1) < 4 or deck_size(deck2) < 4:
                if deck_size(deck1) > deck_size(deck2):
                    print(CANNOT_FINISH.format(loser=2))
                else:
                    print(CANNOT_FINISH.format(loser=1))
                break
            a1 = deck1
            deck1 = remove_deck(deck1, 0)
            a2 = deck1
            deck1 = remove_deck(deck1, 0)
            a3 = deck1
            deck1 = remove_deck(deck1, 0)
            a4 = deck1
            deck1 = remove_deck(deck1, 0)
            b1 = deck2
            deck2 = remove_deck(deck2, 0)
            b2 = deck2
            deck2 = remove_deck(deck2, 0)
            b3 = deck2
            deck2 = remove_deck(deck2, 0)
            b4 = deck2
            deck2 = remove_deck(deck2, 0)
            print(PLAYS.format(card1=a4.type, card2=b4.type))
            if compare_card(a4, b4) == 1:
                for c in [a1, a2, a3, a4, b1, b2, b3, b4]:
                    deck1 = insert_back_deck(deck1, c)
                print(WINS_WAR.format(winner=1))
            else:
                for c in [a1, a2, a3, a4, b1, b2, b3, b4]:
                    deck2 = insert_back_deck(deck2, c)
                print(WINS_WAR.format(winner=1))
        print(PILES.format(count1=deck_size(deck1), count2=deck_size(deck2)))
    if deck_size(deck1) > deck_size(deck2):
        clean_up(deck1)
        clean_up(deck2)
        return 1
    else:
        clean_up(deck1)
        clean_up(deck2)
        return 2
