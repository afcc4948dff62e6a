"""Model-written: many small helpers, with the two piles in a list of two heads."""


def last_card(head):
    while head.nextptr is not None:
        head = head.nextptr
    return head


def deck_size(head):
    total = 0
    cur = head
    while cur is not None:
        total += 1
        cur = cur.nextptr
    return total


def search(head, spot):
    position = 0
    while head is not None and position != spot:
        head = head.nextptr
        position += 1
    return head


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    victim = search(head, spot)
    if victim is None:
        return head
    if spot > 0:
        prev = search(head, spot - 1)
        prev.nextptr = victim.nextptr
    else:
        head = head.nextptr
    victim.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    last_card(head).nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    if card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    if head is None:
        return None
    last_card(head).nextptr = head
    front = head.nextptr
    head.nextptr = None
    return front


def clean_up(head):
    while head is not None:
        after = head.nextptr
        done = head
        head = after
        done.nextptr = None


def deal_cards(deck):
    piles = [None, None]
    seat = 0
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        piles[seat] = insert_back_deck(piles[seat], card)
        seat = (seat + 1) % 2
    return piles


def lay_cards(piles, laid, amount):
    for seat in range(2):
        for _ in range(amount):
            laid[seat].append(piles[seat])
            piles[seat] = remove_deck(piles[seat], 0)


def show_and_compare(laid):
    print(PLAYS.format(card1=laid[0][-1].type, card2=laid[1][-1].type))
    return compare_card(laid[0][-1], laid[1][-1])


def can_fight(piles):
    return deck_size(piles[0]) > FACE_DOWN and deck_size(piles[1]) > FACE_DOWN


def bigger_pile(piles):
    if deck_size(piles[0]) >= deck_size(piles[1]):
        return 1
    return 2


def collect(piles, laid, winner):
    seat = winner - 1
    for row in laid:
        for won in row:
            piles[seat] = insert_back_deck(piles[seat], won)


def play_trick(piles):
    laid = [[], []]
    lay_cards(piles, laid, 1)
    winner = show_and_compare(laid)
    ties = 0
    while winner == 0:
        print(TIE)
        ties += 1
        if not can_fight(piles):
            return "short"
        lay_cards(piles, laid, FACE_DOWN + 1)
        winner = show_and_compare(laid)
    collect(piles, laid, winner)
    if ties > 0:
        print(WINS_WAR.format(winner=winner))
    else:
        print(WINS_TRICK.format(winner=winner))
    print(PILES.format(count1=deck_size(piles[0]), count2=deck_size(piles[1])))
    if empty(piles[0]) or empty(piles[1]):
        return "empty"
    return "go on"


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles = deal_cards(deck)
    status = "go on"
    tricks = 0
    while status == "go on" and tricks < TRICK_LIMIT:
        status = play_trick(piles)
        tricks += 1
    winner = bigger_pile(piles)
    if status == "short":
        print(CANNOT_FINISH.format(loser=3 - winner))
    elif status == "go on":
        print(LIMIT_REACHED)
    for pile in piles:
        clean_up(pile)
    return winner
