"""Model-written: recursive list functions and a recursive battle."""


def deck_size(head):
    return 0 if head is None else 1 + deck_size(head.nextptr)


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


def split(deck, mine, theirs):
    if deck is None:
        return mine, theirs
    k = random.randrange(deck_size(deck))
    mine = insert_back_deck(mine, copy_card(search(deck, k)))
    theirs, mine = split(remove_deck(deck, k), theirs, mine)
    return mine, theirs


def battle(p, q, depth):
    """Return who wins and how many cards each player laid."""
    up1 = search(p, depth)
    up2 = search(q, depth)
    print(PLAYS.format(card1=up1, card2=up2))
    outcome = compare_card(up1, up2)
    if outcome != 0:
        return outcome, depth + 1
    print(TIE)
    depth += FACE_DOWN
    if search(p, depth) is None:
        return 0, 0
    return battle(p, q, depth)


def rotate(pile, n):
    if n == 0:
        return pile
    return rotate(move_card_back(pile), n - 1)


def steal(taker, giver, n):
    if n == 0:
        return taker, giver
    taker = insert_back_deck(taker, copy_card(giver))
    return steal(taker, remove_deck(giver, 0), n - 1)


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    p, q = split(deck, None, None)
    remaining = TRICK_LIMIT
    while p is not None and q is not None and remaining > 0:
        outcome, n = battle(p, q, 0)
        if outcome == 0:
            print(CANNOT_FINISH.format(loser=1 if deck_size(p) < deck_size(q) else 2))
            break
        if outcome == 1:
            p, q = steal(rotate(p, n), q, n)
        else:
            q, p = steal(rotate(q, n), p, n)
        print((WINS_TRICK if n == 1 else WINS_WAR).format(winner=outcome))
        print(PILES.format(count1=deck_size(p), count2=deck_size(q)))
        remaining -= 1
    champion = 2 if deck_size(p) < deck_size(q) else 1
    clean_up(p)
    clean_up(q)
    return champion
