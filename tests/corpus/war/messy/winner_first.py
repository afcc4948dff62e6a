"""Model-written: one long play_round that was only tried on the first few tricks."""


def deck_size(head):
    count = 0
    current = head
    while current is not None:
        count = count + 1
        current = current.nextptr
    return count


def search(head, spot):
    temp = head
    for i in range(spot):
        temp = temp.nextptr
    return temp


def copy_card(card):
    new_card = Card(card.rank, card.type)
    new_card.nextptr = None
    return new_card


def remove_deck(head, spot):
    if head is None or spot < 0:
        return head
    if spot == 0:
        new_head = head.nextptr
        head.nextptr = None
        return new_head
    prev = head
    current = head.nextptr
    i = 1
    while current is not None and i < spot:
        prev = current
        current = current.nextptr
        i = i + 1
    if current is not None:
        prev.nextptr = current.nextptr
        current.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        head = card
    else:
        current = head
        while current.nextptr is not None:
            current = current.nextptr
        current.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        result = 1
    elif card1.rank < card2.rank:
        result = 2
    else:
        result = 0
    return result


def move_card_back(head):
    if head.nextptr == None:
        return head
    top = head
    head = head.nextptr
    top.nextptr = None
    head = insert_back_deck(head, top)
    return head


def clean_up(head):
    current = head
    while current is not None:
        temp = current.nextptr
        current.nextptr = None
        current = temp


def play_round():
    deck = open_card_deck()
    size = deck_size(deck)
    print(DECK_HAS.format(count=size))
    p1 = None
    p2 = None
    while size > 0:
        n = random.randrange(size)
        c = copy_card(search(deck, n))
        deck = remove_deck(deck, n)
        if size % 2 == 1:
            p1 = insert_back_deck(p1, c)
        else:
            p2 = insert_back_deck(p2, c)
        size = size - 1
    count = 0
    while p1 != None and p2 != None and count < TRICK_LIMIT:
        mine = [copy_card(p1)]
        theirs = [copy_card(p2)]
        p1 = remove_deck(p1, 0)
        p2 = remove_deck(p2, 0)
        print(PLAYS.format(card1=mine[0].type, card2=theirs[0].type))
        while compare_card(mine[-1], theirs[-1]) == 0:
            print(TIE)
            for i in range(4):
                mine.append(copy_card(p1))
                theirs.append(copy_card(p2))
                p1 = remove_deck(p1, 0)
                p2 = remove_deck(p2, 0)
            print(PLAYS.format(card1=mine[-1].type, card2=theirs[-1].type))
        w = compare_card(mine[-1], theirs[-1])
        if w == 1:
            for c in mine + theirs:
                p1 = insert_back_deck(p1, c)
        if w == 2:
            for c in theirs + mine:
                p2 = insert_back_deck(p2, c)
        if len(mine) > 1:
            print(WINS_WAR.format(winner=w))
        else:
            print(WINS_TRICK.format(winner=w))
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))
        count = count + 1
    if p1 != None and p2 != None:
        print(LIMIT_REACHED)
    if deck_size(p1) >= deck_size(p2):
        return 1
    else:
        return 2
