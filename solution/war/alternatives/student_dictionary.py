"""Model-written: a dictionary of lists, linked pots, and the ending kept as a word."""


def deck_size(head):
    length = 0
    ptr = head
    while True:
        if ptr is None:
            return length
        length += 1
        ptr = ptr.nextptr


def search(head, spot):
    ptr = head
    steps = 0
    while ptr is not None and steps < spot:
        ptr = ptr.nextptr
        steps += 1
    if steps != spot:
        return None
    return ptr


def copy_card(card):
    duplicate = Card(card.rank, card.type, card.nextptr)
    duplicate.nextptr = None
    return duplicate


def remove_deck(head, spot):
    if spot not in range(deck_size(head)):
        return head
    if spot == 0:
        victim = head
        head = victim.nextptr
    else:
        ptr = head
        for _ in range(spot - 1):
            ptr = ptr.nextptr
        victim = ptr.nextptr
        ptr.nextptr = victim.nextptr
    victim.nextptr = None
    return head


def insert_back_deck(head, card):
    trailer = None
    ptr = head
    while ptr is not None:
        trailer = ptr
        ptr = ptr.nextptr
    if trailer is None:
        return card
    trailer.nextptr = card
    return head


def compare_card(card1, card2):
    first = card1.rank
    second = card2.rank
    if first == second:
        return 0
    return 1 if first > second else 2


def move_card_back(head):
    if not empty(head):
        front = search(head, 0)
        head = remove_deck(head, 0)
        head = insert_back_deck(head, front)
    return head


def clean_up(head):
    nodes = []
    while head is not None:
        nodes.append(head)
        head = head.nextptr
    for node in nodes:
        node.nextptr = None


def shift(game, source, target):
    """Move the top card of one list to the back of another, and return it."""
    card = game[source]
    game[source] = remove_deck(game[source], 0)
    game[target] = insert_back_deck(game[target], card)
    return card


def face_up(game):
    left = shift(game, "p1", "pot1")
    right = shift(game, "p2", "pot2")
    print(PLAYS.format(card1=left.type, card2=right.type))
    return compare_card(left, right)


def collect(game, number):
    pile = "p" + str(number)
    while game["pot1"] is not None:
        shift(game, "pot1", pile)
    while game["pot2"] is not None:
        shift(game, "pot2", pile)


def do_war(game):
    """Return the winner of the war, or None if somebody runs out of cards."""
    verdict = 0
    while verdict == 0:
        print(TIE)
        if deck_size(game["p1"]) <= FACE_DOWN:
            return None
        if deck_size(game["p2"]) <= FACE_DOWN:
            return None
        down = 0
        while down < FACE_DOWN:
            shift(game, "p1", "pot1")
            shift(game, "p2", "pot2")
            down += 1
        verdict = face_up(game)
    return verdict


def play_round():
    game = {"deck": open_card_deck(), "p1": None, "p2": None, "pot1": None, "pot2": None}
    cards_left = deck_size(game["deck"])
    print(DECK_HAS.format(count=cards_left))
    to = "p1"
    while cards_left != 0:
        where = random.randrange(cards_left)
        picked = search(game["deck"], where)
        game[to] = insert_back_deck(game[to], copy_card(picked))
        game["deck"] = remove_deck(game["deck"], where)
        cards_left -= 1
        to = "p2" if to == "p1" else "p1"

    tricks_left = TRICK_LIMIT
    ending = ""
    while ending == "":
        verdict = face_up(game)
        if verdict != 0:
            collect(game, verdict)
            print(WINS_TRICK.format(winner=verdict))
        else:
            verdict = do_war(game)
            if verdict is None:
                ending = "short"
                continue
            collect(game, verdict)
            print(WINS_WAR.format(winner=verdict))
        print(PILES.format(count1=deck_size(game["p1"]), count2=deck_size(game["p2"])))
        tricks_left -= 1
        if empty(game["p1"]) or empty(game["p2"]):
            ending = "empty"
        elif tricks_left == 0:
            ending = "limit"

    if deck_size(game["p1"]) < deck_size(game["p2"]):
        winner, loser = 2, 1
    else:
        winner, loser = 1, 2
    if ending == "short":
        print(CANNOT_FINISH.format(loser=loser))
    if ending == "limit":
        print(LIMIT_REACHED)
    for head in game.values():
        clean_up(head)
    return winner
