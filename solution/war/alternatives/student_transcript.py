"""Model-written: a student who collects the game's lines and prints them all at the end."""


def walk(head):
    while head:
        following = head.nextptr
        yield head
        head = following


def deck_size(head):
    return sum(1 for _ in walk(head))


def search(head, spot):
    for index, card in enumerate(walk(head)):
        if index == spot:
            return card
    return None


def copy_card(card):
    rank, name = card.rank, card.type
    return Card(rank, name, None)


def remove_deck(head, spot):
    dummy = Card(0, "dummy", head)
    previous = dummy
    for position, current in enumerate(walk(head)):
        if position == spot:
            previous.nextptr = current.nextptr
            current.nextptr = None
            break
        previous = current
    first = dummy.nextptr
    dummy.nextptr = None
    return first


def insert_back_deck(head, card):
    last = None
    for node in walk(head):
        last = node
    if last is None:
        return card
    last.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    highest = max(card1.rank, card2.rank)
    return 1 if card1.rank == highest else 2


def move_card_back(head):
    if not head:
        return None
    others = head.nextptr
    head.nextptr = None
    return insert_back_deck(others, head)


def clean_up(head):
    for each in walk(head):
        each.nextptr = None


def draw(piles, seat):
    top = piles[seat]
    piles[seat] = remove_deck(top, 0)
    return top


def sizes(piles):
    return deck_size(piles[0]), deck_size(piles[1])


def run_trick(piles, log):
    """Return False if the trick could not be finished."""
    laid = [[], []]
    wars = 0
    while True:
        for seat in (0, 1):
            laid[seat].append(draw(piles, seat))
        one, two = laid[0][-1], laid[1][-1]
        log.append(PLAYS.format(card1=one, card2=two))
        result = compare_card(one, two)
        if result:
            break
        log.append(TIE)
        wars += 1
        if min(sizes(piles)) <= FACE_DOWN:
            return False
        for _ in range(FACE_DOWN):
            laid[0].append(draw(piles, 0))
            laid[1].append(draw(piles, 1))
    taker = result - 1
    for row in laid:
        for card in row:
            piles[taker] = insert_back_deck(piles[taker], card)
    template = WINS_WAR if wars else WINS_TRICK
    log.append(template.format(winner=result))
    has1, has2 = sizes(piles)
    log.append(PILES.format(count1=has1, count2=has2))
    return True


def play_round():
    stock = open_card_deck()
    log = [DECK_HAS.format(count=deck_size(stock))]
    piles = [None, None]
    turn = FIRST_DEALT - 1
    while stock:
        where = random.randint(0, deck_size(stock) - 1)
        chosen = search(stock, where)
        stock = remove_deck(stock, where)
        piles[turn] = insert_back_deck(piles[turn], chosen)
        turn = 1 - turn

    finished = True
    tricks = 0
    while finished and all(piles) and tricks < TRICK_LIMIT:
        finished = run_trick(piles, log)
        tricks += 1

    end1, end2 = sizes(piles)
    winner, loser = (1, 2) if end1 >= end2 else (2, 1)
    if not finished:
        log.append(CANNOT_FINISH.format(loser=loser))
    elif end1 and end2:
        log.append(LIMIT_REACHED)
    for pile in piles:
        clean_up(pile)
    print("\n".join(log))
    return winner
