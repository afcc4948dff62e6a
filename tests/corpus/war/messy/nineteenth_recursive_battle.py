def deck_size(head):
    return 0 if head is None else 1 + deck_size(head.nextptr)


def search(head, spot):
    if head is None or spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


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
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def deal(deck, a, b, first):
    if deck is None:
        return a, b
    n = random.randrange(deck_size(deck))
    card = search(deck, n)
    deck = remove_deck(deck, n)
    if first:
        return deal(deck, insert_back_deck(a, card), b, False)
    return deal(deck, a, insert_back_deck(b, card), True)


def shift(source, dest, n):
    if n == 0:
        return source, dest
    rest = remove_deck(source, 0)
    return shift(rest, insert_back_deck(dest, source), n - 1)


def battle(a, b, down_a, down_b):
    """Gives back the winner (0 = game over) and both piles."""
    print(PLAYS.format(card1=a.type, card2=b.type))
    w = compare_card(a, b)
    a, down_a = shift(a, down_a, 1)
    b, down_b = shift(b, down_b, 1)
    if w == 0:
        print(TIE)
        if deck_size(a) < 4:
            print(CANNOT_FINISH.format(loser=1 if deck_size(a) < deck_size(b) else 2))
            return 0, a, b
        a, down_a = shift(a, down_a, FACE_DOWN - 1)
        b, down_b = shift(b, down_b, FACE_DOWN - 1)
        return battle(a, b, down_a, down_b)
    n = deck_size(down_a)
    if w == 1:
        down_a, a = shift(down_a, a, n)
        down_b, a = shift(down_b, a, n)
    else:
        down_a, b = shift(down_a, b, n)
        down_b, b = shift(down_b, b, n)
    print(WINS_TRICK.format(winner=w))
    return w, a, b


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    a, b = deal(deck, None, None, True)
    for t in range(TRICK_LIMIT):
        w, a, b = battle(a, b, None, None)
        if w == 0:
            champ = 2 if deck_size(a) < deck_size(b) else 1
            break
        print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
        if a is None or b is None:
            champ = w
            break
    else:
        print(LIMIT_REACHED)
        champ = 1 if deck_size(a) > deck_size(b) else 2
    clean_up(a)
    clean_up(b)
    return champ
