"""Relinks through a list of the nodes, and prints the whole game when it is over."""


def as_list(head):
    result = []
    while head is not None:
        result.append(head)
        head = head.nextptr
    return result


def deck_size(head):
    return len(as_list(head))


def search(head, spot):
    cards = as_list(head)
    if spot in range(len(cards)):
        return cards[spot]
    return None


def copy_card(card):
    fields = (card.rank, card.type)
    return Card(*fields)


def remove_deck(head, spot):
    cards = as_list(head) + [None]
    if spot not in range(len(cards) - 1):
        return head
    cards.pop(spot).nextptr = None
    if spot > 0:
        cards[spot - 1].nextptr = cards[spot]
    return cards[0]


def insert_back_deck(head, card):
    cards = as_list(head) + [card]
    if len(cards) > 1:
        cards[-2].nextptr = cards[-1]
    return cards[0]


def compare_card(card1, card2):
    outcomes = {(True, False): 1, (False, True): 2, (False, False): 0}
    return outcomes[card1.rank > card2.rank, card1.rank < card2.rank]


def move_card_back(head):
    cards = as_list(head)
    if len(cards) < 2:
        return head
    cards[0].nextptr = None
    cards[-1].nextptr = cards[0]
    return cards[1]


def clean_up(head):
    for card in as_list(head):
        card.nextptr = None


def pop_card(heads, name, spot):
    card = search(heads[name], spot)
    heads[name] = remove_deck(heads[name], spot)
    return card


def bigger(heads):
    return sorted([1, 2], key=lambda player: -deck_size(heads[player]))[0]


def simulate(heads, log):
    stakes = {1: [], 2: []}
    tricks_left = TRICK_LIMIT
    while tricks_left > 0:
        amount = FACE_DOWN + 1 if stakes[1] else 1
        if min(deck_size(heads[1]), deck_size(heads[2])) < amount:
            log.append(CANNOT_FINISH.format(loser={1: 2, 2: 1}[bigger(heads)]))
            return
        for player in stakes:
            stakes[player] += [pop_card(heads, player, 0) for _ in range(amount)]
        faces = {"card1": stakes[1][-1], "card2": stakes[2][-1]}
        log.append(PLAYS.format(**faces))
        won = compare_card(stakes[1][-1], stakes[2][-1])
        if not won:
            log.append(TIE)
            continue
        for stake in stakes.values():
            for card in stake:
                heads[won] = insert_back_deck(heads[won], card)
            stake.clear()
        log.append(WINS_TRICK.format(winner=won) if amount == 1 else WINS_WAR.format(winner=won))
        log.append(PILES.format(count1=deck_size(heads[1]), count2=deck_size(heads[2])))
        if heads[3 - won] is None:
            return
        tricks_left -= 1
    log.append(LIMIT_REACHED)


def play_round():
    heads = {"deck": open_card_deck(), 1: None, 2: None}
    log = [DECK_HAS.format(count=deck_size(heads["deck"]))]
    player = 2
    while heads["deck"] is not None:
        player = 3 - player
        card = pop_card(heads, "deck", random.randrange(deck_size(heads["deck"])))
        heads[player] = insert_back_deck(heads[player], card)
    simulate(heads, log)
    print("\n".join(log))
    winner = bigger(heads)
    for head in heads.values():
        clean_up(head)
    return winner
