"""Moves the pointers by hand instead of calling the list functions."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    if head == None or spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    saved = Card(card.rank, card.type, None)
    return saved


def remove_deck(head, spot):
    prev = None
    cur = head
    while cur != None and spot != 0:
        prev = cur
        cur = cur.nextptr
        spot -= 1
    if cur == None:
        return head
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
        cur = head
        while cur.nextptr:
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
    if head is None or head.nextptr is None:
        return head
    saved = head.nextptr
    cur = saved
    while cur.nextptr is not None:
        cur = cur.nextptr
    cur.nextptr = head
    head.nextptr = None
    return saved


def clean_up(head):
    while head:
        saved = head.nextptr
        head.nextptr = None
        head = saved


def play_round():
    deck = open_card_deck()
    left = deck_size(deck)
    print(DECK_HAS.format(count=left))
    h1 = h2 = None
    for i in range(left):
        at = random.randrange(left - 1) if left > 1 else 0
        node = search(deck, at)
        deck = remove_deck(deck, at)
        left -= 1
        if i % 2:
            h2 = insert_back_deck(h2, node)
        else:
            h1 = insert_back_deck(h1, node)
    n = 0
    while h1 is not None and h2 is not None:
        if n == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        n += 1
        top1 = end1 = h1
        top2 = end2 = h2
        h1 = h1.nextptr
        h2 = h2.nextptr
        print(PLAYS.format(card1=top1.type, card2=top2.type))
        while end1.rank == end2.rank:
            print(TIE)
            if deck_size(h1) < 4:
                print(CANNOT_FINISH.format(loser=1))
                return 2
            if deck_size(h2) < 4:
                print(CANNOT_FINISH.format(loser=2))
                return 1
            end1.nextptr = h1.nextptr.nextptr.nextptr
            end2.nextptr = h2.nextptr.nextptr.nextptr
            end1 = end1.nextptr
            end2 = end2.nextptr
            h1 = end1.nextptr
            h2 = end2.nextptr
            print(PLAYS.format(card1=end1.type, card2=end2.type))
        end1.nextptr = top2
        end2.nextptr = None
        w = compare_card(end1, end2)
        if w == 1:
            h1 = insert_back_deck(h1, top1)
        else:
            h2 = insert_back_deck(h2, top1)
        if end1 is top1:
            print(WINS_TRICK.format(winner=w))
            print(PILES.format(count1=deck_size(h1), count2=deck_size(h2)))
        else:
            print(WINS_WAR.format(winner=w))
    return 1 if deck_size(h1) >= deck_size(h2) else 2
