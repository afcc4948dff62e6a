"""One-letter names and as few lines as possible."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    while spot > 0 and head is not None:
        head = head.nextptr
        spot = spot - 1
    return head


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot > deck_size(head) - 1:
        return head
    cur = head
    if spot == 0:
        head = head.nextptr
    else:
        for n in range(spot):
            last = cur
            cur = cur.nextptr
        last.nextptr = cur.nextptr
    cur.nextptr = None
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
    a = card1.rank % 14
    b = card2.rank % 14
    if a > b:
        return 1
    if b > a:
        return 2
    return 0


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    temp = head
    head = head.nextptr
    temp.nextptr = None
    return insert_back_deck(head, temp)


def clean_up(head):
    if head != None:
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    d = open_card_deck()
    n = deck_size(d)
    print(DECK_HAS.format(count=n))
    p = [None, None]
    z = lambda i: deck_size(p[i])
    for i in range(n):
        r = random.randrange(n - i)
        c = search(d, r)
        d = remove_deck(d, r)
        p[i % 2] = insert_back_deck(p[i % 2], c)
    t = 0
    while p[0] and p[1] and t < TRICK_LIMIT:
        t += 1
        a, b, k, w = [], [], 1, 0
        while not w and z(0) >= k <= z(1):
            for _ in range(k):
                a += [p[0]]
                b += [p[1]]
                p[:] = remove_deck(p[0], 0), remove_deck(p[1], 0)
            print(PLAYS.format(card1=a[-1], card2=b[-1]))
            w = compare_card(a[-1], b[-1])
            if not w:
                print(TIE)
                k = 5
        if not w:
            print(CANNOT_FINISH.format(loser=1 + (z(0) >= z(1))))
            break
        print((WINS_WAR if k > 1 else WINS_TRICK).format(winner=w))
        print(PILES.format(count1=z(0), count2=z(1)))
        for c in a + b:
            p[w - 1] = insert_back_deck(p[w - 1], c)
    else:
        if p[0] and p[1]:
            print(LIMIT_REACHED)
    w = int(z(1) > z(0))
    clean_up(p[w])
    return w
