"""Model-written: dicts keyed by player number, and one small function for each numbered step."""

OTHER = {1: 2, 2: 1}
WAR_CARDS = FACE_DOWN + 1


def last_card(head):
    while head.nextptr is not None:
        head = head.nextptr
    return head


def deck_size(head):
    total = 0
    while not empty(head):
        total += 1
        head = head.nextptr
    return total


def search(head, spot):
    if not 0 <= spot < deck_size(head):
        return None
    node = head
    i = 0
    while i < spot:
        node = node.nextptr
        i += 1
    return node


def copy_card(card):
    return Card(rank=card.rank, type=card.type, nextptr=None)


def remove_deck(head, spot):
    node = search(head, spot)
    if node is None:
        return head
    after = node.nextptr
    node.nextptr = None
    if spot == 0:
        return after
    search(head, spot - 1).nextptr = after
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    last_card(head).nextptr = card
    return head


def compare_card(card1, card2):
    rank1 = card1.rank
    rank2 = card2.rank
    if rank1 == rank2:
        return 0
    return 1 if rank1 > rank2 else 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    last_card(head).nextptr = head
    new_top = head.nextptr
    head.nextptr = None
    return new_top


def clean_up(head):
    for _ in range(deck_size(head)):
        rest = head.nextptr
        head.nextptr = None
        head = rest


def deal_cards(deck):
    # Step 2
    piles = {1: None, 2: None}
    player = FIRST_DEALT
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        piles[player] = insert_back_deck(piles[player], card)
        player = OTHER[player]
    return piles


def lay_one_each(piles, table):
    for player in (1, 2):
        card = piles[player]
        piles[player] = remove_deck(piles[player], 0)
        table[player].append(card)


def show_cards(table):
    # Step 3
    card1 = table[1][-1]
    card2 = table[2][-1]
    print(PLAYS.format(card1=card1.type, card2=card2.type))
    return compare_card(card1, card2)


def fight_war(piles, table):
    # Step 4: the winner, or None if somebody is short.
    result = 0
    while result == 0:
        print(TIE)
        for player in (1, 2):
            if deck_size(piles[player]) < WAR_CARDS:
                return None
        for _ in range(WAR_CARDS):
            lay_one_each(piles, table)
        result = show_cards(table)
    return result


def pick_up(piles, table, winner):
    # Step 5
    for owner in (1, 2):
        for card in table[owner]:
            piles[winner] = insert_back_deck(piles[winner], card)


def bigger_pile(piles):
    if deck_size(piles[1]) >= deck_size(piles[2]):
        return 1
    return 2


def play_round():
    # Step 1
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles = deal_cards(deck)
    trick_number = 1
    champion = None
    while champion is None:
        table = {1: [], 2: []}
        lay_one_each(piles, table)
        winner = show_cards(table)
        message = WINS_TRICK
        if winner == 0:
            winner = fight_war(piles, table)
            message = WINS_WAR
        if winner is None:
            champion = bigger_pile(piles)
            print(CANNOT_FINISH.format(loser=OTHER[champion]))
            break
        pick_up(piles, table, winner)
        print(message.format(winner=winner))
        print(PILES.format(count1=deck_size(piles[1]), count2=deck_size(piles[2])))
        # Step 6
        if empty(piles[OTHER[winner]]):
            champion = winner
        elif trick_number == TRICK_LIMIT:
            print(LIMIT_REACHED)
            champion = bigger_pile(piles)
        trick_number += 1
    for player in piles:
        clean_up(piles[player])
    return champion
