"""Full of print statements from testing."""


def deck_size(head):
    total = 0
    cur = head
    while not empty(cur):
        cur = cur.nextptr
        total = total + 1
    return total


def search(head, spot):
    i = 0
    while head != None:
        if i == spot:
            return head
        head = head.nextptr
        i += 1
    return None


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
    return insert_back_setup(head, card.type, card.rank)


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.rank > card2.rank:
        return 1
    return 2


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
    d = open_card_deck()
    print(DECK_HAS.format(count=deck_size(d)))
    hands = [None, None]
    k = 0
    while d is not None:
        r = random.randint(0, deck_size(d))
        if search(d, r) is None:
            continue
        hands[k] = insert_back_deck(hands[k], copy_card(search(d, r)))
        d = remove_deck(d, r)
        k = 1 - k
    a, b = hands
    print("dealt", deck_size(a), deck_size(b))
    t = 0
    while a is not None and b is not None:
        if t == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        t += 1
        print("t =", t)
        mine = [a]
        theirs = [b]
        a = remove_deck(a, 0)
        b = remove_deck(b, 0)
        print(PLAYS.format(card1=mine[0], card2=theirs[0]))
        w = compare_card(mine[0], theirs[0])
        if w == 0:
            print(TIE)
        while w == 0 and deck_size(a) > 3 and deck_size(b) > 3:
            print("in war")
            for i in range(3):
                a = remove_deck(a, 0)
                b = remove_deck(b, 0)
            mine.append(a)
            theirs.append(b)
            a = remove_deck(a, 0)
            b = remove_deck(b, 0)
            print(PLAYS.format(card1=mine[-1], card2=theirs[-1]))
            w = compare_card(mine[-1], theirs[-1])
        if w == 0:
            print(CANNOT_FINISH.format(loser=1 if deck_size(a) < deck_size(b) else 2))
            break
        for c in mine + theirs:
            if w == 1:
                a = insert_back_deck(a, c)
            else:
                b = insert_back_deck(b, c)
        if len(mine) > 1:
            print(WINS_WAR.format(winner=w))
        else:
            print(WINS_TRICK.format(winner=w))
        print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
    if deck_size(a) < deck_size(b):
        clean_up(a)
        return 2
    clean_up(b)
    return 1
