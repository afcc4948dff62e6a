"""Model-written: recursion nearly everywhere, a battle that calls itself on a tie."""


def deck_size(head):
    return 0 if head is None else 1 + deck_size(head.nextptr)


def search(head, spot):
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type, None)


def remove_deck(head, spot):
    if head is None:
        return None
    if spot == 0:
        rest = head.nextptr
        head.nextptr = None
        return rest
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    head.nextptr = insert_back_deck(head.nextptr, card)
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if head is None:
        return None
    return insert_back_deck(remove_deck(head, 0), head)


def clean_up(head):
    if head.nextptr is not None:
        clean_up(head.nextptr)
    head.nextptr = None


def deal(deck, a, b):
    """The piles swap places on every call so they take turns."""
    if deck is None:
        return a, b
    n = random.randrange(deck_size(deck))
    card = search(deck, n)
    deck = remove_deck(deck, n)
    b, a = deal(deck, b, insert_back_deck(a, card))
    return a, b


def lay(pile, n):
    if n == 0:
        return pile, []
    rest, others = lay(remove_deck(pile, 0), n - 1)
    return rest, [pile] + others


def add_all(pile, cards):
    if not cards:
        return pile
    return add_all(insert_back_deck(pile, cards[0]), cards[1:])


def battle(a, b, laid_a, laid_b):
    print(PLAYS.format(card1=laid_a[-1], card2=laid_b[-1]))
    who = compare_card(laid_a[-1], laid_b[-1])
    if who == 1:
        return add_all(a, laid_a + laid_b), b, 1
    if who == 2:
        return a, add_all(b, laid_b + laid_a), 2
    print(TIE)
    if deck_size(a) < FACE_DOWN or deck_size(b) < FACE_DOWN:
        return a, b, 0
    a, more_a = lay(a, FACE_DOWN + 1)
    b, more_b = lay(b, FACE_DOWN + 1)
    return battle(a, b, laid_a + more_a, laid_b + more_b)


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    a, b = deal(deck, None, None)
    for _ in range(TRICK_LIMIT):
        a, top_a = lay(a, 1)
        b, top_b = lay(b, 1)
        a, b, who = battle(a, b, top_a, top_b)
        if who == 0:
            print(CANNOT_FINISH.format(loser=2 if deck_size(a) >= deck_size(b) else 1))
            break
        print(WINS_TRICK.format(winner=who))
        print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
        if a is None or b is None:
            break
    else:
        print(LIMIT_REACHED)
    winner = 1 if deck_size(a) >= deck_size(b) else 2
    for pile in (a, b):
        if pile is not None:
            clean_up(pile)
    return winner
