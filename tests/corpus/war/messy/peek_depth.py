"""Model-written: peeks down both piles to a depth, and moves the cards afterwards."""


def deck_size(head):
    if head == None:
        return 0
    x = 1
    while head.nextptr != None:
        x += 1
        head = head.nextptr
    return x


def search(head, spot):
    if head == None:
        return None
    while spot > 0:
        head = head.nextptr
        spot -= 1
    return head


def copy_card(card):
    r = card.rank
    t = card.type
    return Card(r, t)


def remove_deck(head, spot):
    if head == None or spot < 0 or spot > deck_size(head) - 1:
        return head
    if spot == 0:
        return head.nextptr
    p = search(head, spot - 1)
    q = p.nextptr
    p.nextptr = q.nextptr
    q.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    p = head
    while p.nextptr != None:
        p = p.nextptr
    p.nextptr = card
    return head


def compare_card(card1, card2):
    ans = 0
    if card1.rank > card2.rank:
        ans = 1
    if card1.rank < card2.rank:
        ans = 2
    return ans


def move_card_back(head):
    p = head
    while p.nextptr != None:
        p = p.nextptr
    p.nextptr = head
    head = head.nextptr
    p.nextptr.nextptr = None
    return head


def clean_up(head):
    if head != None:
        head.nextptr = None


def transfer(win, lose, n):
    for k in range(n):
        win = move_card_back(win)
        win = insert_back_deck(win, copy_card(lose))
        lose = remove_deck(lose, 0)
    return win, lose


def play_round():
    d = open_card_deck()
    total = deck_size(d)
    print(DECK_HAS.format(count=total))
    d1 = None
    d2 = None
    for left in range(total, 0, -1):
        k = random.randrange(left)
        c = copy_card(search(d, k))
        d = remove_deck(d, k)
        if deck_size(d1) < deck_size(d2):
            d1 = insert_back_deck(d1, c)
        else:
            d2 = insert_back_deck(d2, c)

    t = 0
    while deck_size(d1) != total and deck_size(d2) != total:
        if t >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        depth = 0
        print(PLAYS.format(card1=d1.type, card2=d2.type))
        w = compare_card(d1, d2)
        while w == 0:
            print(TIE)
            depth += FACE_DOWN
            a = search(d1, depth)
            b = search(d2, depth)
            print(PLAYS.format(card1=a.type, card2=b.type))
            w = compare_card(a, b)
        if w == 1:
            d1, d2 = transfer(d1, d2, depth + 1)
        else:
            d2, d1 = transfer(d2, d1, depth + 1)
        if depth > 0:
            print(WINS_WAR.format(winner=w))
        else:
            print(WINS_TRICK.format(winner=w))
        print(PILES.format(count1=deck_size(d1), count2=deck_size(d2)))
        t += 1

    w = 1
    if deck_size(d2) > deck_size(d1):
        w = 2
    clean_up(d1)
    clean_up(d2)
    return w
