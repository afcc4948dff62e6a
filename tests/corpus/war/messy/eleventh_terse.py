"""One-letter names and as few lines as possible."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(h, s):
    while h and h.nextptr and s > 0:
        h, s = h.nextptr, s - 1
    return h if s >= 0 else None


def copy_card(card):
    q = Card(card.rank, card.type, None)
    return q


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    q = search(head, spot)
    if spot == 0:
        head = head.nextptr
    else:
        search(head, spot - 1).nextptr = q.nextptr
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
    if card1.rank == card2.rank:
        return 0
    if card1.rank < card2.rank:
        return 2
    else:
        return 1


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    p = head
    while p.nextptr != None:
        p = p.nextptr
    q = head.nextptr
    p.nextptr = head
    head.nextptr = None
    return q


def clean_up(h):
    while h:
        h.nextptr = None
        h = h.nextptr


def play_round():
    d, h = open_card_deck(), [None, None]
    n = deck_size(d)
    print(DECK_HAS.format(count=n))
    for i in range(n // 2 * 2):
        s = random.randrange(n - i)
        c, d = search(d, s), remove_deck(d, s)
        h[i % 2] = insert_back_deck(h[i % 2], c)
    for t in range(TRICK_LIMIT):
        u, k, w = [[], []], 1, 0
        while not w:
            for j in [0] * k + [1] * k:
                u[j].append(h[j])
                h[j] = remove_deck(h[j], 0)
            print(PLAYS.format(card1=u[0][-1], card2=u[1][-1]))
            w = compare_card(u[0][-1], u[1][-1])
            if not w:
                print(TIE)
                k = 4
                if min(map(deck_size, h)) < FACE_DOWN:
                    w = 1 + (deck_size(h[1]) > deck_size(h[0]))
                    print(CANNOT_FINISH.format(loser=3 - w))
                    list(map(clean_up, h))
                    return w
        for c in u[0] + u[1]:
            h[w - 1] = insert_back_deck(h[w - 1], c)
        print((WINS_WAR if k > 1 else WINS_TRICK).format(winner=w))
        print(PILES.format(count1=deck_size(h[0]), count2=deck_size(h[1])))
        if not all(h):
            break
    print(LIMIT_REACHED)
    list(map(clean_up, h))
    return 1 + (deck_size(h[1]) > deck_size(h[0]))
