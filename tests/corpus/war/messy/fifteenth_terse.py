"""One-letter names and index arithmetic."""


def deck_size(head):
    n = 0
    while head != None:
        n += 1
        head = head.nextptr
    return n


def search(head, spot):
    if head is None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    prev = None
    cur = head
    i = 0
    while cur != None and i != spot:
        prev = cur
        cur = cur.nextptr
        i += 1
    if cur == None:
        return head
    if prev == None:
        head = cur.nextptr
    else:
        prev.nextptr = cur.nextptr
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
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    second = head.nextptr
    head.nextptr = None
    last = second
    while last.nextptr != None:
        last = last.nextptr
    last.nextptr = head
    return second


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    d = open_card_deck()
    z = deck_size
    n = z(d)
    print(DECK_HAS.format(count=n))
    p = [None, None]
    for i in range(n):
        r = random.randrange(z(d)) if d.nextptr else 0
        c = search(d, r)
        d = remove_deck(d, r)
        p[i % 2] = insert_back_deck(p[i % 2], c)
    t = 0
    while all(p) and t < TRICK_LIMIT:
        k = 0
        while k < min(map(z, p)):
            a, b = search(p[0], k), search(p[1], k)
            print(PLAYS.format(card1=a, card2=b))
            w = compare_card(a, b) - 1
            if w >= 0:
                break
            print(TIE)
            k += 4
        else:
            print(CANNOT_FINISH.format(loser=1 + (z(p[0]) >= z(p[1]))))
            break
        for j in (w, 1 - w):
            for _ in range(k + 1):
                c = p[j]
                p[j] = remove_deck(c, 0)
                p[w] = insert_back_deck(p[w], c)
        print((WINS_WAR if k else WINS_TRICK).format(winner=w + 1))
        print(PILES.format(count1=z(p[0]), count2=z(p[1])))
        t += 1
    if all(p) and t == TRICK_LIMIT:
        print(LIMIT_REACHED)
    w = int(z(p[1]) > z(p[0]))
    for h in p:
        clean_up(h)
    return w
