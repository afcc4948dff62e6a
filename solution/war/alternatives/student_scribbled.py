"""Model-written: short names, f-strings typed by hand, and pile counts kept in variables."""


def deck_size(head):
    n = 0
    while head:
        n += 1
        head = head.nextptr
    return n


def search(head, spot):
    if spot < 0:
        return None
    while head and spot > 0:
        head = head.nextptr
        spot -= 1
    return head


def copy_card(card):
    c = Card(0, "")
    c.rank = card.rank
    c.type = card.type
    return c


def remove_deck(head, spot):
    prev = None
    cur = head
    i = 0
    while cur and i != spot:
        prev = cur
        cur = cur.nextptr
        i += 1
    if not cur:
        return head
    if prev:
        prev.nextptr = cur.nextptr
    else:
        head = cur.nextptr
    cur.nextptr = None
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    t = head
    while t.nextptr:
        t = t.nextptr
    t.nextptr = card
    return head


def compare_card(card1, card2):
    d = card1.rank - card2.rank
    if d > 0:
        return 1
    if d < 0:
        return 2
    return 0


def move_card_back(head):
    if not head:
        return head
    h = head.nextptr
    head.nextptr = None
    return insert_back_deck(h, head)


def clean_up(head):
    while head:
        t = head
        head = head.nextptr
        t.nextptr = None


def play_round():
    d = open_card_deck()
    n = deck_size(d)
    print(f"The deck has {n} cards.")
    a = b = None
    na = nb = 0
    while n > 0:
        r = random.randrange(n)
        c = search(d, r)
        d = remove_deck(d, r)
        n -= 1
        if na == nb:
            a = insert_back_deck(a, c)
            na += 1
        else:
            b = insert_back_deck(b, c)
            nb += 1
    t = 0
    stuck = False
    while na > 0 and nb > 0 and t < 1000:
        t += 1
        xs = []
        ys = []
        k = 1  # how many to put down
        word = "trick"
        while True:
            for _ in range(k):
                xs.append(a)
                a = remove_deck(a, 0)
                ys.append(b)
                b = remove_deck(b, 0)
            na -= k
            nb -= k
            print(f"Player 1 plays {xs[-1].type}. Player 2 plays {ys[-1].type}.")
            w = compare_card(xs[-1], ys[-1])
            if w != 0:
                break
            print("Tie! W-A-R!")
            k = 4
            word = "war"
            if na < k or nb < k:
                stuck = True
                break
        if stuck:
            break
        pot = xs + ys
        if w == 1:
            for c in pot:
                a = insert_back_deck(a, c)
            na += len(pot)
        else:
            for c in pot:
                b = insert_back_deck(b, c)
            nb += len(pot)
        print(f"Player {w} wins the {word}.")
        print(f"Piles: player 1 has {na}, player 2 has {nb}.")
    w = 1 if na >= nb else 2
    if stuck:
        print(f"Player {3 - w} cannot finish the war.")
    elif na > 0 and nb > 0:
        print("Trick limit reached.")
    clean_up(a)
    clean_up(b)
    return w
