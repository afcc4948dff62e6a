"""Follows the handout with numbered step comments."""


def deck_size(head):
    counter = 0
    ptr = head
    while ptr:
        ptr = ptr.nextptr
        counter = counter + 1
    return counter


def search(head, spot):
    ptr = head
    for i in range(spot):
        ptr = ptr.nextptr
    return ptr


def copy_card(card):
    temp = Card(card.rank, card.type, None)
    return temp


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        temp = head.nextptr
        head.nextptr = None
        return temp
    ptr = head
    for i in range(spot - 1):
        ptr = ptr.nextptr
    temp = ptr.nextptr
    ptr.nextptr = temp.nextptr
    temp.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        ptr = head
        while ptr.nextptr:
            ptr = ptr.nextptr
        ptr.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    temp = head.nextptr
    ptr = head
    while ptr.nextptr != None:
        ptr = ptr.nextptr
    ptr.nextptr = head
    head.nextptr = None
    return temp


def clean_up(head):
    while head != None:
        temp = head.nextptr
        head.nextptr = None
        head = temp


def play_round():
    # step 1
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    # step 2
    p1 = None
    p2 = None
    turn = 1
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if turn % 2 == 0:
            p1 = insert_back_deck(p1, card)
        else:
            p2 = insert_back_deck(p2, card)
        turn += 1
    tricks = 0
    while p1 and p2 and tricks < TRICK_LIMIT:
        # step 3
        t1 = None
        t2 = None
        need = 1
        result = 0
        while result == 0:
            for i in range(need):
                a = p1
                b = p2
                p1 = remove_deck(p1, 0)
                p2 = remove_deck(p2, 0)
                t1 = insert_back_deck(t1, a)
                t2 = insert_back_deck(t2, b)
            print(PLAYS.format(card1=a.type, card2=b.type))
            result = compare_card(a, b)
            # step 4
            if result == 0:
                print(TIE)
                need = 4
                if deck_size(p1) < 4 or deck_size(p2) < 4:
                    w = 1 if deck_size(p1) >= deck_size(p2) else 2
                    print(CANNOT_FINISH.format(loser=3 - w))
                    clean_up(p1)
                    clean_up(p2)
                    return w
        # step 5
        for t in (t1, t2) if result == 1 else (t2, t1):
            while t:
                c = t
                t = remove_deck(t, 0)
                if result == 1:
                    p1 = insert_back_deck(p1, c)
                else:
                    p2 = insert_back_deck(p2, c)
        if need == 1:
            print(WINS_TRICK.format(winner=result))
        else:
            print(WINS_WAR.format(winner=result))
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))
        tricks += 1
    # step 6
    w = 1 if deck_size(p1) >= deck_size(p2) else 2
    clean_up(p1)
    clean_up(p2)
    return w
