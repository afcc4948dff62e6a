"""Model-written: recursive list functions and a recursive battle."""


def search(head, spot):
    if head is None:
        return None
    if spot <= 0:
        return head
    return search(head.nextptr, spot - 1)


def remove_deck(head, spot):
    if head is None:
        return None
    if spot == 0:
        return head.nextptr
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def pull(head, spot):
    card = search(head, spot)
    head = remove_deck(head, spot)
    card.nextptr = None
    return head, card


def deal(deck, first, second, turn):
    if deck is None:
        return first, second
    deck, card = pull(deck, random.randrange(deck_size(deck)))
    if turn == 1:
        return deal(deck, insert_back_deck(first, card), second, 2)
    return deal(deck, first, insert_back_deck(second, card), 1)


def add_all(head, cards):
    if not cards:
        return head
    return add_all(insert_back_deck(head, cards[0]), cards[1:])


def battle(a, b, down):
    """Return the winner (0 if the game is over) and both piles."""
    laid_a, laid_b = [], []
    for _ in range(down + 1):
        a, card = pull(a, 0)
        laid_a.append(card)
        b, card = pull(b, 0)
        laid_b.append(card)
    print(PLAYS.format(card1=laid_a[-1].type, card2=laid_b[-1].type))
    best = compare_card(laid_a[-1], laid_b[-1])
    if best == 0:
        print(TIE)
        if min(deck_size(a), deck_size(b)) <= FACE_DOWN + 1:
            return 0, a, b
        best, a, b = battle(a, b, FACE_DOWN)
    elif down > 0:
        print(WINS_WAR.format(winner=best))
    else:
        print(WINS_TRICK.format(winner=best))
    if best == 1:
        a = add_all(a, laid_a + laid_b)
    elif best == 2:
        b = add_all(b, laid_a + laid_b)
    return best, a, b


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    a, b = deal(deck, None, None, 1)
    for trick in range(1, TRICK_LIMIT):
        best, a, b = battle(a, b, 0)
        if best == 0:
            print(CANNOT_FINISH.format(loser=1 if deck_size(a) < deck_size(b) else 2))
            break
        print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
        if a is None or b is None:
            break
    else:
        print(LIMIT_REACHED)
    if deck_size(a) >= deck_size(b):
        clean_up(a)
        return 1
    clean_up(b)
    return 2
