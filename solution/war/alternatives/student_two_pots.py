"""Model-written: a linked pot for each player, helpers that return two heads, a war loop."""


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
        node = node.nextptr
        position += 1
    return None


def copy_card(card):
    new_card = Card(card.rank, card.type)
    new_card.nextptr = None
    return new_card


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        second = head.nextptr
        head.nextptr = None
        return second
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
    new_top = head.nextptr
    bottom = new_top
    while bottom.nextptr is not None:
        bottom = bottom.nextptr
    bottom.nextptr = head
    head.nextptr = None
    return new_top


def clean_up(head):
    current = head
    while current is not None:
        following = current.nextptr
        current.nextptr = None
        current = following


def move_cards(source, dest, how_many):
    # takes cards off the top of source and puts them under dest
    for _ in range(how_many):
        moving = source
        source = remove_deck(source, 0)
        dest = insert_back_deck(dest, moving)
    return source, dest


def last_card(pot):
    return search(pot, deck_size(pot) - 1)


def who_has_more(first, other):
    if deck_size(first) >= deck_size(other):
        return 1
    return 2


def play_round():
    deck = open_card_deck()
    num_cards = deck_size(deck)
    print(DECK_HAS.format(count=num_cards))

    # deal
    p1 = None
    p2 = None
    for i in range(num_cards):
        spot = random.randrange(deck_size(deck))
        dealt = search(deck, spot)
        deck = remove_deck(deck, spot)
        if i % 2 == 0:
            p1 = insert_back_deck(p1, dealt)
        else:
            p2 = insert_back_deck(p2, dealt)

    # play
    tricks = 0
    while not empty(p1) and not empty(p2):
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        p1, pot1 = move_cards(p1, None, 1)
        p2, pot2 = move_cards(p2, None, 1)
        print(PLAYS.format(card1=pot1.type, card2=pot2.type))
        result = compare_card(pot1, pot2)
        wars = 0
        while result == 0:
            print(TIE)
            if deck_size(p1) < 4 or deck_size(p2) < 4:
                survivor = who_has_more(p1, p2)
                print(CANNOT_FINISH.format(loser=3 - survivor))
                for leftover in [p1, p2, pot1, pot2]:
                    clean_up(leftover)
                return survivor
            wars += 1
            p1, pot1 = move_cards(p1, pot1, FACE_DOWN + 1)
            p2, pot2 = move_cards(p2, pot2, FACE_DOWN + 1)
            up1 = last_card(pot1)
            up2 = last_card(pot2)
            print(PLAYS.format(card1=up1.type, card2=up2.type))
            result = compare_card(up1, up2)
        each = deck_size(pot1)
        if result == 1:
            pot1, p1 = move_cards(pot1, p1, each)
            pot2, p1 = move_cards(pot2, p1, each)
        else:
            pot1, p2 = move_cards(pot1, p2, each)
            pot2, p2 = move_cards(pot2, p2, each)
        if wars > 0:
            print(WINS_WAR.format(winner=result))
        else:
            print(WINS_TRICK.format(winner=result))
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))
        tricks += 1

    champion = who_has_more(p1, p2)
    clean_up(p1)
    clean_up(p2)
    return champion
