OTHER = {1: 2, 2: 1}


def walk(head):
    while head is not None:
        upcoming = head.nextptr
        yield head
        head = upcoming


def deck_size(head):
    return sum(1 for _ in walk(head))


def search(head, spot):
    for i, node in enumerate(walk(head)):
        if i == spot:
            return node
    return None


def copy_card(card):
    twin = Card(card.rank, card.type)
    twin.nextptr = None
    return twin


def remove_deck(head, spot):
    dummy = Card(0, "dummy", head)
    behind = search(dummy, spot)
    if behind is None or behind.nextptr is None:
        dummy.nextptr = None
        return head
    gone = behind.nextptr
    behind.nextptr = gone.nextptr
    gone.nextptr = None
    first = dummy.nextptr
    dummy.nextptr = None
    return first


def insert_back_deck(head, card):
    for node in walk(head):
        if node.nextptr is None:
            node.nextptr = card
            return head
    return card


def compare_card(card1, card2):
    diff = card1.rank - card2.rank
    if diff > 0:
        return 1
    if diff < 0:
        return 2
    return 0


def move_card_back(head):
    if empty(head):
        return head
    rest = remove_deck(head, 0)
    return insert_back_deck(rest, head)


def clean_up(head):
    for node in walk(head):
        node.nextptr = None


def take(piles, key, spot=0):
    card = search(piles[key], spot)
    piles[key] = remove_deck(piles[key], spot)
    return card


def put(piles, key, card):
    piles[key] = insert_back_deck(piles[key], card)


def sizes(piles):
    return {p: deck_size(piles[p]) for p in (1, 2)}


def one_trick(piles):
    # gives back False when a war could not be finished
    laid = {1: [], 2: []}
    needed = 1
    template = WINS_TRICK
    while min(sizes(piles).values()) >= needed:
        for p in (1, 2):
            for _ in range(needed):
                laid[p].append(take(piles, p))
        up1, up2 = laid[1][-1], laid[2][-1]
        print(PLAYS.format(card1=up1, card2=up2))
        taker = compare_card(up1, up2)
        if taker:
            for card in laid[1] + laid[2]:
                put(piles, taker, card)
            print(template.format(winner=taker))
            return True
        print(TIE)
        needed = FACE_DOWN + 1
        template = WINS_WAR
    return False


def play_round():
    piles = {"deck": open_card_deck(), 1: None, 2: None}
    print(DECK_HAS.format(count=deck_size(piles["deck"])))
    player = FIRST_DEALT
    while piles["deck"] is not None:
        where = random.randrange(deck_size(piles["deck"]))
        put(piles, player, take(piles, "deck", where))
        player = OTHER[player]

    played = 0
    while True:
        finished = one_trick(piles)
        counts = sizes(piles)
        leader = 2 if counts[2] > counts[1] else 1
        if not finished:
            print(CANNOT_FINISH.format(loser=OTHER[leader]))
            break
        print(PILES.format(count1=counts[1], count2=counts[2]))
        played += 1
        if 0 in counts.values():
            break
        if played == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break

    for pile in piles.values():
        clean_up(pile)
    return leader
