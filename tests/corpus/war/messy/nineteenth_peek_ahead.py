def deck_size(head):
    i = 0
    while not empty(head):
        head = head.nextptr
        i += 1
    return i


def search(head, spot):
    if empty(head):
        return None
    while spot > 0 and head.nextptr != None:
        head = head.nextptr
        spot -= 1
    return head


def copy_card(card):
    r = card.rank
    t = card.type
    return Card(r, t)


def remove_deck(head, spot):
    prev = None
    cur = head
    i = 0
    while cur != None and i != spot:
        prev = cur
        cur = cur.nextptr
        i += 1
    if cur != None:
        if prev == None:
            head = cur.nextptr
        else:
            prev.nextptr = cur.nextptr
        cur.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        search(head, deck_size(head) - 1).nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank < card2.rank: return 2
    if card1.rank > card2.rank: return 1
    return 0


def move_card_back(head):
    if empty(head):
        return head
    c = head
    head = remove_deck(head, 0)
    head = insert_back_deck(head, c)
    return head


def clean_up(head):
    if head != None:
        head.nextptr = None
        head = head.nextptr


def play_round():
    d = open_card_deck()
    print(DECK_HAS.format(count=deck_size(d)))
    p1 = p2 = None
    for i in range(26):
        k = random.randrange(deck_size(d))
        p1 = insert_back_deck(p1, copy_card(search(d, k)))
        d = remove_deck(d, k)
        k = random.randrange(deck_size(d))
        p2 = insert_back_deck(p2, copy_card(search(d, k)))
        d = remove_deck(d, k)

    t = 0
    while not empty(p1) and not empty(p2) and t < TRICK_LIMIT:
        t += 1
        # depth = how far down the face up card is, cards get moved afterwards
        depth = 0
        print(PLAYS.format(card1=p1.type, card2=p2.type))
        w = compare_card(p1, p2)
        if w == 0:
            print(TIE)
        while w == 0:
            depth += 4
            print(PLAYS.format(card1=search(p1, depth).type, card2=search(p2, depth).type))
            w = compare_card(search(p1, depth), search(p2, depth))
        if w == 1:
            for i in range(depth + 1):
                p1 = move_card_back(p1)
            for i in range(depth + 1):
                p1 = insert_back_deck(p1, copy_card(p2))
                p2 = remove_deck(p2, 0)
        else:
            for i in range(depth + 1):
                p2 = move_card_back(p2)
            for i in range(depth + 1):
                p2 = insert_back_deck(p2, copy_card(p1))
                p1 = remove_deck(p1, 0)
        print((WINS_WAR if depth > 0 else WINS_TRICK).format(winner=w))
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))

    w = 2 if deck_size(p2) > deck_size(p1) else 1
    clean_up(p1)
    clean_up(p2)
    return w
