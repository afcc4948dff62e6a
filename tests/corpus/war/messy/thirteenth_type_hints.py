"""Tidy, annotated helpers that return tuples."""


def deck_size(head):
    n = 0
    walker = head
    while walker != None:
        n = n + 1
        walker = walker.nextptr
    return n


def search(head, spot):
    if head == None or spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot > deck_size(head) - 1:
        return head
    walker = head
    if spot == 0:
        head = head.nextptr
    else:
        for n in range(spot):
            behind = walker
            walker = walker.nextptr
        behind.nextptr = walker.nextptr
    walker.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    walker = head
    while walker.nextptr != None:
        walker = walker.nextptr
    walker.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    elif card1.rank > card2.rank:
        return 1
    else:
        return 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    hold = head
    head = head.nextptr
    hold.nextptr = None
    return insert_back_deck(head, hold)


def clean_up(head):
    while head:
        hold = head.nextptr
        head.nextptr = None
        head = hold


def lay(pile: Card | None, count: int) -> tuple[Card | None, list[Card]]:
    cards: list[Card] = []
    for _ in range(count):
        cards.append(pile)
        pile = remove_deck(pile, 0)
    return pile, cards


def deal(deck: Card) -> tuple[Card | None, Card | None]:
    first: Card | None = None
    second: Card | None = None
    to_first: bool = True
    while deck.nextptr is not None:
        spot: int = random.randrange(deck_size(deck))
        card: Card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if to_first:
            first = insert_back_deck(first, card)
        else:
            second = insert_back_deck(second, card)
        to_first = not to_first
    return first, second


def fight(first: Card | None, second: Card | None, ones: list, twos: list) -> tuple:
    outcome: int = 0
    while outcome == 0:
        print(TIE)
        if min(deck_size(first), deck_size(second)) < FACE_DOWN + 1:
            return 0, first, second
        first, more = lay(first, FACE_DOWN + 1)
        ones.extend(more)
        second, more = lay(second, FACE_DOWN + 1)
        twos.extend(more)
        print(PLAYS.format(card1=ones[-1].type, card2=twos[-1].type))
        outcome = compare_card(ones[-1], twos[-1])
    return outcome, second, first


def play_round() -> int:
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    first, second = deal(deck)
    played: int = 0
    while first is not None and second is not None:
        if played > TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        first, ones = lay(first, 1)
        second, twos = lay(second, 1)
        print(PLAYS.format(card1=ones[0].type, card2=twos[0].type))
        outcome: int = compare_card(ones[0], twos[0])
        template: str = WINS_TRICK
        if outcome == 0:
            outcome, first, second = fight(first, second, ones, twos)
            template = WINS_WAR
        if outcome == 0:
            print(CANNOT_FINISH.format(loser=2 if deck_size(first) >= deck_size(second) else 1))
            break
        for card in ones + twos:
            if outcome == 1:
                first = insert_back_deck(first, card)
            else:
                second = insert_back_deck(second, card)
        print(template.format(winner=outcome))
        print(PILES.format(count1=deck_size(first), count2=deck_size(second)))
        played += 1
    winner: int = 1 if deck_size(first) >= deck_size(second) else 2
    clean_up(first)
    clean_up(second)
    return winner
