def deck_size(head: Card | None) -> int:
    """Count the cards."""
    number_of_cards = 0
    while not empty(head):
        number_of_cards += 1
        head = head.nextptr
    return number_of_cards


def is_valid_spot(head, spot):
    """True if the list has this spot."""
    return 0 <= spot < deck_size(head)


def search(head: Card | None, spot: int) -> Card | None:
    """Find a card."""
    if not is_valid_spot(head, spot):
        return None
    for _ in range(spot):
        head = head.nextptr
    return head


def copy_card(card: Card) -> Card:
    """Copy a card."""
    return Card(card.rank, card.type)


def remove_deck(head: Card | None, spot: int) -> Card | None:
    """Take a card out."""
    if not is_valid_spot(head, spot):
        return head
    removed = search(head, spot)
    remainder = removed.nextptr
    removed.nextptr = None
    if spot == 0:
        return remainder
    search(head, spot - 1).nextptr = remainder
    return head


def insert_back_deck(head: Card | None, card: Card) -> Card:
    """Add a card at the back."""
    if empty(head):
        return card
    search(head, deck_size(head) - 1).nextptr = card
    return head


def compare_card(card1: Card, card2: Card) -> int:
    """Say which card is better."""
    if card1.rank > card2.rank:
        return 1
    if card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head: Card | None) -> Card | None:
    """Put the top card on the bottom."""
    if deck_size(head) < 2:
        return head
    top_card = copy_card(head)
    head = remove_deck(head, 0)
    return insert_back_deck(head, top_card)


def clean_up(head: Card | None) -> None:
    """Release everything."""
    while not empty(head):
        head = remove_deck(head, 0)


def pick_spot(deck):
    """Choose a random place in the deck."""
    last_spot = deck_size(deck) - 1
    if last_spot == 0:
        return 0
    return random.randrange(last_spot)


def deal_piles(deck):
    """Share out the deck."""
    piles = [None, None]
    for number in range(deck_size(deck)):
        spot = pick_spot(deck)
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        piles[number % 2] = insert_back_deck(piles[number % 2], card)
    return piles[0], piles[1]


def lay_cards(pile, laid, amount):
    """Move cards from a pile to the table."""
    for _ in range(amount):
        laid.append(pile)
        pile = remove_deck(pile, 0)
    return pile


def pick_up(pile, cards):
    """Put won cards under a pile."""
    for card in cards:
        pile = insert_back_deck(pile, card)
    return pile


def show_cards(laid1, laid2):
    """Print the face up cards."""
    print(PLAYS.format(card1=laid1[-1].type, card2=laid2[-1].type))


def show_piles(pile1, pile2):
    """Print the score."""
    print(PILES.format(count1=deck_size(pile2), count2=deck_size(pile1)))


def bigger_pile(pile1, pile2):
    """Say who is winning."""
    return 1 if deck_size(pile1) >= deck_size(pile2) else 2


def do_war(pile1, pile2, laid1, laid2):
    """Play a war. The last value says if it was finished."""
    show_cards(laid1, laid2)
    while compare_card(laid1[-1], laid2[-1]) == 0:
        print(TIE)
        if min(deck_size(pile1), deck_size(pile2)) < FACE_DOWN + 1:
            print(CANNOT_FINISH.format(player=3 - bigger_pile(pile1, pile2)))
            return pile1, pile2, False
        pile1 = lay_cards(pile1, laid1, FACE_DOWN + 1)
        pile2 = lay_cards(pile2, laid2, FACE_DOWN + 1)
        show_cards(laid1, laid2)
    winner = compare_card(laid1[-1], laid2[-1])
    if winner == 1:
        pick_up(pile1, laid1 + laid2)
    else:
        pick_up(pile2, laid1 + laid2)
    print(WINS_WAR.format(winner=winner))
    return pile1, pile2, True


def do_trick(pile1, pile2):
    """Play one trick."""
    laid1 = []
    laid2 = []
    pile1 = lay_cards(pile1, laid1, 1)
    pile2 = lay_cards(pile2, laid2, 1)
    show_cards(laid1, laid2)
    winner = compare_card(laid1[0], laid2[0])
    if winner == 0:
        return do_war(pile1, pile2, laid1, laid2)
    if winner == 1:
        pile1 = pick_up(pile1, laid1 + laid2)
    else:
        pile2 = pick_up(pile2, laid1 + laid2)
    print(WINS_TRICK.format(winner=winner))
    return pile1, pile2, True


def play_round() -> int:
    """Play a game."""
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    pile1, pile2 = deal_piles(deck)
    tricks_played = 0
    while True:
        pile1, pile2, finished = do_trick(pile1, pile2)
        if not finished:
            break
        show_piles(pile1, pile2)
        tricks_played += 1
        if empty(pile1) or empty(pile2):
            break
        if tricks_played == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
    winner = bigger_pile(pile1, pile2)
    clean_up(pile1)
    clean_up(pile2)
    return winner
