"""Uses a row of separate ifs and never an elif."""


def deck_size(head):
    if empty(head):
        return 0
    return 1 + deck_size(head.nextptr)


def search(head, spot):
    if head == None or spot < 0:
        return None
    while spot > 0 and head.nextptr != None:
        head = head.nextptr
        spot -= 1
    return head


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if head == None or spot < 0:
        return head
    if spot == 0:
        temp = head.nextptr
        head.nextptr = None
        return temp
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        cur = head
        while cur.nextptr:
            cur = cur.nextptr
        cur.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    if card1.rank < card2.rank:
        return -1
    return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    temp = head.nextptr
    head.nextptr = None
    return insert_back_deck(temp, head)


def clean_up(head):
    while head != None:
        temp = head.nextptr
        head.nextptr = None
        head = temp


def deal_out(deck):
    x = None
    y = None
    turn = 1
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if turn == 1:
            x = insert_back_deck(x, card)
        else:
            y = insert_back_deck(y, card)
        turn = 3 - turn
    return x, y


def play_round():
    d = open_card_deck()
    print(DECK_HAS.format(count=deck_size(d)))
    x, y = deal_out(d)
    t = 0
    while True:
        print(PLAYS.format(card1=x.type, card2=y.type))
        if x.rank > y.rank:
            x = move_card_back(x)
            x = insert_back_deck(x, copy_card(y))
            y = remove_deck(y, 0)
            print(WINS_TRICK.format(winner=1))
        if x.rank < y.rank:
            y = move_card_back(y)
            y = insert_back_deck(y, copy_card(x))
            x = remove_deck(x, 0)
            print(WINS_TRICK.format(winner=2))
        if x != None and x.rank == y.rank:
            print(TIE)
            if deck_size(x) < 5 and deck_size(x) < deck_size(y):
                print(CANNOT_FINISH.format(loser=1))
                return 2
            if deck_size(y) < 5 and deck_size(y) < deck_size(x):
                print(CANNOT_FINISH.format(loser=2))
                return 1
            a = search(x, 4)
            b = search(y, 4)
            print(PLAYS.format(card1=a.type, card2=b.type))
            if a.rank > b.rank:
                for i in range(5):
                    x = move_card_back(x)
                for i in range(5):
                    x = insert_back_deck(x, copy_card(y))
                    y = remove_deck(y, 0)
                print(WINS_WAR.format(winner=1))
            if a.rank < b.rank:
                for i in range(5):
                    y = move_card_back(y)
                for i in range(5):
                    y = insert_back_deck(y, copy_card(x))
                    x = remove_deck(x, 0)
                print(WINS_WAR.format(winner=2))
        print(PILES.format(count1=deck_size(x), count2=deck_size(y)))
        t = t + 1
        if x == None:
            return 2
        if y == None:
            return 1
        if t == TRICK_LIMIT:
            print(LIMIT_REACHED)
            if deck_size(x) >= deck_size(y):
                return 1
            return 2
