"""Model-written: one long play_round, the cards at stake in two linked lists, and breaks."""


def deck_size(head):
    total = 0
    walker = head
    while not empty(walker):
        total += 1
        walker = walker.nextptr
    return total


def search(head, spot):
    position = 0
    node = head
    while node is not None:
        if position == spot:
            return node
        position += 1
        node = node.nextptr
    return None


def copy_card(card):
    return Card(card.rank, card.type, None)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        old_head = head
        head = old_head.nextptr
        old_head.nextptr = None
    else:
        before = head
        for _ in range(spot - 1):
            before = before.nextptr
        target = before.nextptr
        before.nextptr = target.nextptr
        target.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        tail = head
        while tail.nextptr is not None:
            tail = tail.nextptr
        tail.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    second = head.nextptr
    bottom = second
    while bottom.nextptr is not None:
        bottom = bottom.nextptr
    bottom.nextptr = head
    head.nextptr = None
    return second


def clean_up(head):
    current = head
    while current is not None:
        following = current.nextptr
        current.nextptr = None
        current = following


def move_top(source, destination):
    # the top card of one list goes to the back of another
    top = source
    source = remove_deck(source, 0)
    destination = insert_back_deck(destination, top)
    return source, destination


def move_all(cards, pile):
    while cards is not None:
        cards, pile = move_top(cards, pile)
    return pile


def play_round():
    deck = open_card_deck()
    size = deck_size(deck)
    print(DECK_HAS.format(count=size))

    # deal
    p1 = None
    p2 = None
    for i in range(size):
        spot = random.randrange(deck_size(deck))
        dealt = search(deck, spot)
        deck = remove_deck(deck, spot)
        if i % 2 == 0:
            p1 = insert_back_deck(p1, dealt)
        else:
            p2 = insert_back_deck(p2, dealt)

    # play
    tricks = 0
    while True:
        stake1 = None
        stake2 = None
        wars = 0
        print(PLAYS.format(card1=p1.type, card2=p2.type))
        result = compare_card(p1, p2)
        p1, stake1 = move_top(p1, stake1)
        p2, stake2 = move_top(p2, stake2)

        while result == 0:
            print(TIE)
            wars += 1
            if deck_size(p1) < 4 or deck_size(p2) < 4:
                break
            for _ in range(FACE_DOWN + 1):
                up1 = p1
                up2 = p2
                p1, stake1 = move_top(p1, stake1)
                p2, stake2 = move_top(p2, stake2)
            print(PLAYS.format(card1=up1.type, card2=up2.type))
            result = compare_card(up1, up2)

        if result == 0:
            # somebody ran out in the middle of a war
            if deck_size(p2) > deck_size(p1):
                print(CANNOT_FINISH.format(loser=1))
            else:
                print(CANNOT_FINISH.format(loser=2))
            clean_up(stake1)
            clean_up(stake2)
            break

        if result == 1:
            p1 = move_all(stake1, p1)
            p1 = move_all(stake2, p1)
        else:
            p2 = move_all(stake1, p2)
            p2 = move_all(stake2, p2)
        if wars > 0:
            print(WINS_WAR.format(winner=result))
        else:
            print(WINS_TRICK.format(winner=result))
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))

        tricks += 1
        if empty(p1) or empty(p2):
            break
        if tricks >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break

    left1 = deck_size(p1)
    left2 = deck_size(p2)
    clean_up(p1)
    clean_up(p2)
    if left1 >= left2:
        return 1
    return 2
