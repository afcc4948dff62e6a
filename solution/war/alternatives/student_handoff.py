"""Model-written: the three suggested helpers, which hand back heads, with a linked table."""


def deck_size(head: Card | None) -> int:
    size = 0
    while not empty(head):
        size += 1
        head = head.nextptr
    return size


def search(head: Card | None, spot: int) -> Card | None:
    if spot < 0 or spot >= deck_size(head):
        return None
    for _ in range(spot):
        head = head.nextptr
    return head


def copy_card(card: Card) -> Card:
    return Card(card.rank, card.type)


def remove_deck(head: Card | None, spot: int) -> Card | None:
    node = search(head, spot)
    if node is None:
        return head
    if node is head:
        head = node.nextptr
    else:
        prev = search(head, spot - 1)
        prev.nextptr = node.nextptr
    node.nextptr = None
    return head


def insert_back_deck(head: Card | None, card: Card) -> Card:
    if empty(head):
        return card
    last = head
    while last.nextptr:
        last = last.nextptr
    last.nextptr = card
    return head


def compare_card(card1: Card, card2: Card) -> int:
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head: Card | None) -> Card | None:
    if deck_size(head) < 2:
        return head
    top = head
    head = remove_deck(head, 0)
    return insert_back_deck(head, top)


def clean_up(head: Card | None) -> None:
    while not empty(head):
        head = remove_deck(head, 0)


def deal(deck):
    """Split the deck into two piles."""
    first = None
    second = None
    first_is_next = True
    while not empty(deck):
        position = random.randrange(deck_size(deck))
        chosen = search(deck, position)
        deck = remove_deck(deck, position)
        if first_is_next:
            first = insert_back_deck(first, chosen)
        else:
            second = insert_back_deck(second, chosen)
        first_is_next = not first_is_next
    return first, second


def lay(pile, table, amount):
    """Move cards from the pile to the table. The last one is face up."""
    for _ in range(amount):
        shown = pile
        pile = remove_deck(pile, 0)
        table = insert_back_deck(table, shown)
    return pile, table, shown


def pick_up(pile, table):
    """Move the whole table under the pile."""
    while not empty(table):
        taken = table
        table = remove_deck(table, 0)
        pile = insert_back_deck(pile, taken)
    return pile


def play_trick(pile1, pile2):
    """Return both piles, and whether the trick could be finished."""
    pile1, table1, up1 = lay(pile1, None, 1)
    pile2, table2, up2 = lay(pile2, None, 1)
    print(PLAYS.format(card1=up1.type, card2=up2.type))
    template = WINS_TRICK
    while compare_card(up1, up2) == 0:
        print(TIE)
        if deck_size(pile1) <= FACE_DOWN or deck_size(pile2) <= FACE_DOWN:
            clean_up(table1)
            clean_up(table2)
            return pile1, pile2, False
        pile1, table1, up1 = lay(pile1, table1, FACE_DOWN + 1)
        pile2, table2, up2 = lay(pile2, table2, FACE_DOWN + 1)
        print(PLAYS.format(card1=up1.type, card2=up2.type))
        template = WINS_WAR
    taker = compare_card(up1, up2)
    if taker == 1:
        pile1 = pick_up(pile1, table1)
        pile1 = pick_up(pile1, table2)
    else:
        pile2 = pick_up(pile2, table1)
        pile2 = pick_up(pile2, table2)
    print(template.format(winner=taker))
    print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))
    return pile1, pile2, True


def bigger(pile1, pile2):
    return 2 if deck_size(pile2) > deck_size(pile1) else 1


def play_round() -> int:
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    pile1, pile2 = deal(deck)
    for _ in range(TRICK_LIMIT):
        pile1, pile2, finished = play_trick(pile1, pile2)
        if not finished:
            print(CANNOT_FINISH.format(loser=3 - bigger(pile1, pile2)))
            break
        if empty(pile1) or empty(pile2):
            break
    else:
        print(LIMIT_REACHED)
    winner = bigger(pile1, pile2)
    clean_up(pile1)
    clean_up(pile2)
    return winner
