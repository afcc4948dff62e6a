"""Model-written: tidy helpers, with two small misreadings."""


def deck_size(head):
    return 0 if empty(head) else deck_size(head.nextptr) + 1


def search(head, spot):
    if empty(head):
        return None
    elif spot == 0:
        return head
    else:
        return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type, None)


def remove_deck(head, spot):
    if empty(head):
        return head
    elif spot == 0:
        after = head.nextptr
        head.nextptr = None
        return after
    else:
        head.nextptr = remove_deck(head.nextptr, spot - 1)
        return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    elif empty(head.nextptr):
        head.nextptr = card
    else:
        insert_back_deck(head.nextptr, card)
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 2 if card1.rank < card2.rank else 1


def move_card_back(head):
    if empty(head):
        return head
    return insert_back_deck(remove_deck(head, 0), head)


def clean_up(head):
    if not empty(head):
        clean_up(head.nextptr)
        head.nextptr = None


def deal_piles(deck):
    piles = [None, None]
    seat = 0
    while not empty(deck):
        size = deck_size(deck)
        spot = random.randrange(size) if size > 1 else 0
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        piles[seat] = insert_back_deck(piles[seat], card)
        seat = (seat + 1) % 2
    return piles


def face_up(piles, depth):
    one, two = search(piles[0], depth), search(piles[1], depth)
    print(PLAYS.format(card1=one.type, card2=two.type))
    return compare_card(one, two)


def ahead(piles):
    return 2 if deck_size(piles[1]) > deck_size(piles[0]) else 1


def pick_up(piles, winner, each):
    for seat in (0, 1):
        for _ in range(each):
            card = piles[seat]
            piles[seat] = remove_deck(card, 0)
            piles[winner - 1] = insert_back_deck(piles[winner - 1], card)


def play_tricks(piles):
    for _ in range(TRICK_LIMIT):
        depth = 0
        while (winner := face_up(piles, depth)) == 0:
            print(TIE)
            if any(deck_size(pile) - depth < FACE_DOWN + 1 for pile in piles):
                print(CANNOT_FINISH.format(loser=3 - ahead(piles)))
                return
            depth += FACE_DOWN + 1
        pick_up(piles, winner, depth + 1)
        print((WINS_WAR if depth else WINS_TRICK).format(winner=winner))
        print(PILES.format(count1=deck_size(piles[0]), count2=deck_size(piles[1])))
        if None in piles:
            return
    print(LIMIT_REACHED)


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles = deal_piles(deck)
    play_tricks(piles)
    winner = ahead(piles)
    for pile in piles:
        clean_up(pile)
    return winner
