"""Copies cards and releases the originals, with a linked pot, a sentinel and recursion."""


def deck_size(head):
    return 0 if empty(head) else 1 + deck_size(head.nextptr)


def search(head, spot):
    if head is None or spot < 0:
        return None
    return head if spot == 0 else search(head.nextptr, spot - 1)


def remove_deck(head, spot):
    sentinel = Card(0, "sentinel", head)
    before = search(sentinel, spot)
    if before is not None and before.nextptr is not None:
        gone = before.nextptr
        before.nextptr, gone.nextptr = gone.nextptr, None
    return sentinel.nextptr


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def move(source, spot, target):
    target = insert_back_deck(target, copy_card(search(source, spot)))
    return remove_deck(source, spot), target


def battle(piles, pots, count):
    for player in (1, 2):
        for _ in range(count):
            piles[player], pots[player] = move(piles[player], 0, pots[player])
    up = [search(pots[player], deck_size(pots[player]) - 1) for player in (1, 2)]
    print(PLAYS.format(card1=up[0].type, card2=up[1].type))
    if compare_card(*up):
        return compare_card(*up)
    print(TIE)
    if min(deck_size(piles[1]), deck_size(piles[2])) <= FACE_DOWN:
        return 0
    return battle(piles, pots, FACE_DOWN + 1)


def tricks(piles, pots, number):
    winner = battle(piles, pots, 1)
    if not winner:
        print(CANNOT_FINISH.format(loser=1 if deck_size(piles[1]) < deck_size(piles[2]) else 2))
        return
    print((WINS_WAR if deck_size(pots[1]) > 1 else WINS_TRICK).format(winner=winner))
    first = {"winner": winner, "loser": 3 - winner}.get(PICK_UP_FIRST) or int(PICK_UP_FIRST[-1])
    for player in (first, 3 - first):
        while pots[player]:
            pots[player], piles[winner] = move(pots[player], 0, piles[winner])
    print(PILES.format(count1=deck_size(piles[1]), count2=deck_size(piles[2])))
    if piles[3 - winner] and number == TRICK_LIMIT:
        print(LIMIT_REACHED)
    elif piles[3 - winner]:
        tricks(piles, pots, number + 1)


def play_round():
    sys.setrecursionlimit(TRICK_LIMIT + 1000)
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles, pots, player = [None] * 3, [None] * 3, FIRST_DEALT
    while deck:
        deck, piles[player] = move(deck, random.randint(0, deck_size(deck) - 1), piles[player])
        player = 3 - player
    try:
        tricks(piles, pots, 1)
        return 2 if deck_size(piles[1]) < deck_size(piles[2]) else 1
    finally:
        for head in piles + pots:
            clean_up(head)
