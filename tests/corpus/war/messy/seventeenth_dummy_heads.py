"""Puts a dummy node in front of every pile."""


def deck_size(head):
    counter = 0
    node = head
    while node:
        node = node.nextptr
        counter = counter + 1
    return counter


def search(head, spot):
    if head == None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    other = Card(card.rank, card.type, None)
    return other


def remove_deck(head, spot):
    prev = None
    node = head
    counter = 0
    while node != None and counter != spot:
        prev = node
        node = node.nextptr
        counter += 1
    if node == None:
        return head
    if prev == None:
        head = node.nextptr
    else:
        prev.nextptr = node.nextptr
    node.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    node = head
    while node.nextptr != None:
        node = node.nextptr
    node.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    other = head.nextptr
    node = head
    while node.nextptr != None:
        node = node.nextptr
    node.nextptr = head
    head.nextptr = None
    return other


def clean_up(head):
    node = head
    while node:
        other = node
        node = node.nextptr
        other.nextptr = None


def shift(dummy):
    card = dummy.nextptr
    dummy.nextptr = card.nextptr
    card.nextptr = None
    return card


def play_round():
    stock = Card(0, "dummy", open_card_deck())
    one = Card(0, "dummy")
    two = Card(0, "dummy")
    n = deck_size(stock.nextptr)
    print(DECK_HAS.format(count=n))
    for i in range(n):
        before = search(stock, random.randrange(n - i))
        insert_back_deck(two if i % 2 else one, copy_card(before.nextptr))
        before.nextptr = before.nextptr.nextptr
    tricks = 0
    while one.nextptr and two.nextptr:
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        tricks += 1
        a = top1 = shift(one)
        b = top2 = shift(two)
        extra1, extra2 = [], []
        print(PLAYS.format(card1=a.type, card2=b.type))
        while a.rank == b.rank:
            print(TIE)
            if deck_size(one) < 4 or deck_size(two) < 4:
                break
            for k in range(4):
                a, b = shift(one), shift(two)
                extra1.append(a)
                extra2.append(b)
            print(PLAYS.format(card1=a.type, card2=b.type))
        w = compare_card(a, b)
        if w == 0:
            print(CANNOT_FINISH.format(loser=1 if deck_size(one) < deck_size(two) else 2))
            break
        for card in extra1 + extra2 + [top1, top2]:
            insert_back_deck(one if w == 1 else two, card)
        print((WINS_WAR if extra1 else WINS_TRICK).format(winner=w))
        print(PILES.format(count1=deck_size(one), count2=deck_size(two)))
    w = 1 if deck_size(one) >= deck_size(two) else 2
    clean_up(one)
    clean_up(two)
    return w
