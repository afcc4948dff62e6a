"""Rewires nextptr by hand and hardly calls the list functions."""


def deck_size(head):
    if empty(head):
        return 0
    return 1 + deck_size(head.nextptr)


def search(head, spot):
    if spot < 0:
        return None
    ptr = head
    while ptr and spot > 0:
        ptr = ptr.nextptr
        spot -= 1
    return ptr


def copy_card(card):
    tmp = Card(card.rank, card.type, None)
    return tmp


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        tmp = head.nextptr
        head.nextptr = None
        return tmp
    ptr = head
    for i in range(spot - 1):
        ptr = ptr.nextptr
    tmp = ptr.nextptr
    ptr.nextptr = tmp.nextptr
    tmp.nextptr = None
    return ptr


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        ptr = head
        while ptr.nextptr:
            ptr = ptr.nextptr
        ptr.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    tmp = head.nextptr
    head.nextptr = None
    return insert_back_deck(tmp, head)


def clean_up(head):
    while head.nextptr != None:
        tmp = head.nextptr
        head.nextptr = None
        head = tmp


def play_round():
    deck = open_card_deck()
    total = deck_size(deck)
    print(DECK_HAS.format(count=total))
    h1 = h2 = None
    for k in range(total):
        front = Card(0, "front", deck)
        prev = front
        for j in range(random.randrange(total - k)):
            prev = prev.nextptr
        node = prev.nextptr
        prev.nextptr = node.nextptr
        deck = front.nextptr
        if k % 2 == 0:
            node.nextptr = h1
            h1 = node
        else:
            node.nextptr = h2
            h2 = node
    for t in range(TRICK_LIMIT):
        table = None
        n = 1
        while True:
            for j in range(n):
                x = h1
                h1 = x.nextptr
                x.nextptr = table
                table = x
            for j in range(n):
                y = h2
                h2 = y.nextptr
                y.nextptr = table
                table = y
            print(PLAYS.format(card1=x.type, card2=y.type))
            if x.rank != y.rank:
                break
            print(TIE)
            n = 4
            if deck_size(h1) < 4:
                print(CANNOT_FINISH.format(loser=1))
                return 2
        w = 1 if x.rank > y.rank else 2
        front = Card(0, "front", h1 if w == 1 else h2)
        tail = front
        while tail.nextptr:
            tail = tail.nextptr
        tail.nextptr = table
        if w == 1:
            h1 = front.nextptr
        else:
            h2 = front.nextptr
        print((WINS_TRICK if n == 1 else WINS_WAR).format(winner=w))
        print(PILES.format(count1=deck_size(h1), count2=deck_size(h2)))
        if h1 is None or h2 is None:
            return w
    print(LIMIT_REACHED)
    return 1 if deck_size(h1) >= deck_size(h2) else 2
