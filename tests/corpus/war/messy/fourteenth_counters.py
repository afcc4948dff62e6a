"""Tracks the pile sizes in variables."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    cur = head
    for i in range(spot):
        cur = cur.nextptr
    return cur


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        second = head.nextptr
        head.nextptr = None
        return second
    prev = head
    for i in range(spot - 1):
        prev = prev.nextptr
    gone = prev.nextptr
    prev.nextptr = gone.nextptr
    gone.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        end = head
        while end.nextptr:
            end = end.nextptr
        end.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    top = head
    head = top.nextptr
    top.nextptr = None
    return insert_back_deck(head, top)


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    deck = open_card_deck()
    n = deck_size(deck)
    print(DECK_HAS.format(count=n))
    n1 = n2 = n // 2
    q1 = q2 = None
    for left in range(n, 0, -1):
        s = random.randrange(left)
        c = search(deck, s)
        deck = remove_deck(deck, s)
        if (n - left) % 2:
            q2 = insert_back_deck(q2, c)
        else:
            q1 = insert_back_deck(q1, c)
    played = 0
    while q1 and q2 and played < TRICK_LIMIT:
        t1 = t2 = None
        lay = 1
        while True:
            for _ in range(lay):
                c1, c2 = q1, q2
                q1, q2 = remove_deck(q1, 0), remove_deck(q2, 0)
                t1, t2 = insert_back_deck(t1, c1), insert_back_deck(t2, c2)
            print(PLAYS.format(card1=c1.type, card2=c2.type))
            w = compare_card(c1, c2)
            if w != 0:
                break
            print(TIE)
            lay = 4
            if deck_size(q1) < 4 or deck_size(q2) < 4:
                clean_up(q1)
                clean_up(q2)
                print(CANNOT_FINISH.format(loser=2 if n1 >= n2 else 1))
                return 1 if n1 >= n2 else 2
        if w == 1:
            q1 = insert_back_deck(insert_back_deck(q1, t1), t2)
            n1, n2 = n1 + 1, n2 - 1
        else:
            q2 = insert_back_deck(insert_back_deck(q2, t1), t2)
            n1, n2 = n1 - 1, n2 + 1
        if lay == 4:
            print(WINS_WAR.format(winner=w))
        print(WINS_TRICK.format(winner=w))
        print(PILES.format(count1=n1, count2=n2))
        played += 1
    if q1 and q2:
        print(LIMIT_REACHED)
    clean_up(q1)
    clean_up(q2)
    return 1 if n1 >= n2 else 2
