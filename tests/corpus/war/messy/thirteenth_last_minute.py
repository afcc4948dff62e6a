"""A rushed draft with mixed names and a note to self."""


def deck_size(head):
    n = 0
    cur = head
    while cur != None:
        n = n + 1
        cur = cur.nextptr
    return n


def search(head, spot):
    if empty(head):
        return None
    n = 0
    while head.nextptr != None and n != spot:
        head = head.nextptr
        n += 1
    return head


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        return head.nextptr
    behind = search(head, spot - 1)
    behind.nextptr = behind.nextptr.nextptr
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
    if card1.rank == card2.rank:
        return 0
    elif card1.rank > card2.rank:
        return 1
    else:
        return 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    temp = head
    head = head.nextptr
    temp.nextptr = None
    return insert_back_deck(head, temp)


def clean_up(head):
    while head:
        temp = head.nextptr
        head.nextptr = None
        head = temp


def play_round():
    Deck = open_card_deck()
    print(DECK_HAS.format(count=52))
    p1 = None
    P2 = None
    i = 1
    while Deck:
        r = random.randrange(deck_size(Deck))
        tmp = copy_card(search(Deck, r))
        Deck = remove_deck(Deck, r)
        if i % 2 == 0:
            p1 = insert_back_deck(p1, tmp)
        else:
            P2 = insert_back_deck(P2, tmp)
        i += 1
    # tidy this up later
    while p1 and P2:
        print(PLAYS.format(card1=p1, card2=P2))
        res = compare_card(p1, P2)
        if res == 1:
            p1 = insert_back_deck(move_card_back(p1), copy_card(P2))
            P2 = remove_deck(P2, 0)
            print(WINS_TRICK.format(winner=1))
        elif res == 2:
            P2 = insert_back_deck(move_card_back(P2), copy_card(p1))
            p1 = remove_deck(p1, 0)
            print(WINS_TRICK.format(winner=2))
        else:
            while res == 0:
                print(TIE)
                if deck_size(p1) < 5 or deck_size(P2) < 5:
                    return 1
                print(PLAYS.format(card1=search(p1, 3), card2=search(P2, 3)))
                res = compare_card(search(p1, 3), search(P2, 3))
            if res == 1:
                for j in range(4):
                    p1 = move_card_back(p1)
                for j in range(4):
                    p1 = insert_back_deck(p1, copy_card(P2))
                    P2 = remove_deck(P2, 0)
            else:
                for j in range(4):
                    P2 = insert_back_deck(p2, copy_card(p1))
                    p1 = remove_deck(p1, 0)
                for j in range(4):
                    P2 = move_card_back(P2)
            print(WINS_WAR.format(winner=res))
        print(PILES.format(count1=deck_size(p1), count2=deck_size(P2)))
    if p1:
        return 1
    return 2
