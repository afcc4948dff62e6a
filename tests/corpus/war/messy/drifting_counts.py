"""Model-written: keeps scores beside the piles, and they drift."""


def deck_size(head):
    n = 0
    while head:
        head = head.nextptr
        n = n + 1
    return n


def search(head, spot):
    if spot < 0:
        return None
    for i in range(spot):
        if head:
            head = head.nextptr
    return head


def copy_card(card):
    r = card.rank
    t = card.type
    return Card(r, t)


def remove_deck(head, spot):
    p = None
    c = head
    i = 0
    while c:
        if i == spot:
            if p:
                p.nextptr = c.nextptr
            else:
                head = c.nextptr
            c.nextptr = None
            break
        p = c
        c = c.nextptr
        i = i + 1
    return head


def insert_back_deck(head, card):
    if head:
        t = head
        while t.nextptr:
            t = t.nextptr
        t.nextptr = card
    else:
        head = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    if card1.rank < card2.rank:
        return -1
    return 0


def move_card_back(head):
    if deck_size(head) > 1:
        c = head
        head = remove_deck(head, 0)
        head = insert_back_deck(head, c)
    return head


def clean_up(head):
    while head:
        head = remove_deck(head, 0)


def play_round():
    d = open_card_deck()
    print(DECK_HAS.format(count=deck_size(d)))
    h1 = h2 = None
    k = 1
    while d:
        r = random.randrange(deck_size(d))
        c = search(d, r)
        d = remove_deck(d, r)
        if k % 2 == 0:
            h1 = insert_back_deck(h1, c)
        else:
            h2 = insert_back_deck(h2, c)
        k = k + 1
    s1 = deck_size(h1)
    s2 = deck_size(h2)
    t = 0
    win = None
    while win is None:
        n = 0
        print(PLAYS.format(card1=h1, card2=h2))
        while search(h1, n).rank == search(h2, n).rank:
            print(TIE)
            n = n + 4
            if search(h1, n) is None or search(h2, n) is None:
                win = 1 if deck_size(h1) >= deck_size(h2) else 2
                print(CANNOT_FINISH.format(loser=3 - win))
                break
            print(PLAYS.format(card1=search(h1, n), card2=search(h2, n)))
        if win:
            break
        w = 1 if compare_card(search(h1, n), search(h2, n)) == 1 else 2
        won = []
        for i in range(n + 1):
            won.append(h1)
            h1 = remove_deck(h1, 0)
        for i in range(n + 1):
            won.append(h2)
            h2 = remove_deck(h2, 0)
        if w == 1:
            for c in won:
                h1 = insert_back_deck(h1, c)
            s1, s2 = s1 + 1, s2 - 1
        else:
            for c in won:
                h2 = insert_back_deck(h2, c)
            s1, s2 = s1 - 1, s2 + 1
        print(WINS_WAR.format(winner=w) if n else WINS_TRICK.format(winner=w))
        print(PILES.format(count1=s1, count2=s2))
        t = t + 1
        if not h1 or not h2:
            win = w
        elif t == TRICK_LIMIT:
            print(LIMIT_REACHED)
            win = 1 if s1 >= s2 else 2
    clean_up(h1)
    clean_up(h2)
    return win
