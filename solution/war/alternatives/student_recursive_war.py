"""Model-written: a list of two piles, recursive list functions, and a trick that calls itself."""


def deck_size(head):
    if empty(head):
        return 0
    return 1 + deck_size(head.nextptr)


def search(head, spot):
    if empty(head) or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(rank=card.rank, type=card.type)


def remove_deck(head, spot):
    if empty(head):
        return None
    if spot == 0:
        rest = head.nextptr
        head.nextptr = None
        return rest
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    head.nextptr = insert_back_deck(head.nextptr, card)
    return head


def compare_card(card1, card2):
    if card1.rank < card2.rank:
        return 2
    if card2.rank < card1.rank:
        return 1
    return 0


def move_card_back(head):
    if empty(head):
        return None
    moved = head
    remaining = remove_deck(head, 0)
    return insert_back_deck(remaining, moved)


def clean_up(head):
    while not empty(head):
        head = remove_deck(head, 0)


def deal_piles():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles = [None, None]
    seat = 0
    while not empty(deck):
        position = random.randrange(deck_size(deck))
        chosen = search(deck, position)
        deck = remove_deck(deck, position)
        piles[seat] = insert_back_deck(piles[seat], chosen)
        seat = 1 - seat
    return piles


def put_down(piles, laid):
    for side in range(2):
        laid[side].append(piles[side])
        piles[side] = remove_deck(piles[side], 0)


def fight(piles, laid):
    """Return the winner, or 0 if a war cannot be finished."""
    put_down(piles, laid)
    mine = laid[0][-1]
    yours = laid[1][-1]
    print(PLAYS.format(card1=mine, card2=yours))
    verdict = compare_card(mine, yours)
    if verdict != 0:
        return verdict
    print(TIE)
    if any(deck_size(pile) <= FACE_DOWN for pile in piles):
        return 0
    for _ in range(FACE_DOWN):
        put_down(piles, laid)
    return fight(piles, laid)


def leader(piles):
    if deck_size(piles[1]) > deck_size(piles[0]):
        return 2
    return 1


def play_round():
    piles = deal_piles()
    count = 0
    while not empty(piles[0]) and not empty(piles[1]):
        if count >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        count += 1
        laid = [[], []]
        taker = fight(piles, laid)
        if taker == 0:
            print(CANNOT_FINISH.format(loser=3 - leader(piles)))
            break
        for card in laid[0] + laid[1]:
            piles[taker - 1] = insert_back_deck(piles[taker - 1], card)
        message = WINS_TRICK if len(laid[0]) == 1 else WINS_WAR
        print(message.format(winner=taker))
        sizes = [deck_size(pile) for pile in piles]
        print(PILES.format(count1=sizes[0], count2=sizes[1]))
    best = leader(piles)
    for pile in piles:
        clean_up(pile)
    return best
