"""Collects the lines in a list and prints them at the end."""


def deck_size(head):
    counter = 0
    while head and head.nextptr:
        counter += 1
        head = head.nextptr
    return counter


def search(head, spot):
    if head is None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    prev = None
    cur = head
    counter = 0
    while cur is not None and counter != spot:
        prev = cur
        cur = cur.nextptr
        counter += 1
    if cur is None:
        return head
    if prev is None:
        head = cur.nextptr
    else:
        prev.nextptr = cur.nextptr
    cur.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    cur = head
    while cur.nextptr is not None:
        cur = cur.nextptr
    cur.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    return 0


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    saved = head.nextptr
    head.nextptr = None
    return insert_back_deck(saved, head)


def clean_up(head):
    while head is not None:
        saved = head.nextptr
        head.nextptr = None
        head = saved


def deal_out(deck):
    first = None
    second = None
    turn = 1
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if turn == 1:
            first = insert_back_deck(first, card)
        else:
            second = insert_back_deck(second, card)
        turn = 3 - turn
    return first, second


def play_round():
    deck = open_card_deck()
    log = [DECK_HAS.format(count=deck_size(deck))]
    two, one = deal_out(deck)
    for _ in range(TRICK_LIMIT):
        if one is None or two is None:
            break
        xs, ys = [], []
        w = 0
        while w == 0:
            for _ in range(4 if xs else 1):
                xs.append(one)
                ys.append(two)
                one, two = remove_deck(one, 0), remove_deck(two, 0)
            log.append(PLAYS.format(card1=xs[-1], card2=ys[-1]))
            w = compare_card(xs[-1], ys[-1])
            if w == 0:
                log.append(TIE)
                n1, n2 = deck_size(one), deck_size(two)
                if n1 < 4 or n2 < 4:
                    log.append(CANNOT_FINISH.format(loser=2 if n1 >= n2 else 1))
                    clean_up(one)
                    clean_up(two)
                    return 1 if n1 >= n2 else 2
        plain = len(xs) == 1
        log.append((WINS_TRICK if plain else WINS_WAR).format(winner=w))
        for card in xs + ys:
            if (w == 1) == plain:
                one = insert_back_deck(one, card)
            else:
                two = insert_back_deck(two, card)
        log.append(PILES.format(count1=deck_size(two), count2=deck_size(one)))
    if one and two:
        log.append(LIMIT_REACHED)
        print("\n".join(log))
        return 1 if deck_size(one) >= deck_size(two) else 2
    print("\n".join(log))
    clean_up(one or two)
    return 1 if one else 2
