"""Model-written: heads in a dict keyed by player, and loops over both players."""

PLAYERS = (1, 2)
WAR_CARDS = FACE_DOWN + 1


def walk(head):
    while head is not None:
        after = head.nextptr
        yield head
        head = after


def deck_size(head):
    return sum(1 for _ in walk(head))


def search(head, spot):
    for i, card in enumerate(walk(head)):
        if i == spot:
            return card
    return None


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    doomed = search(head, spot)
    if doomed is None:
        return head
    after = doomed.nextptr
    doomed.nextptr = None
    if spot == 0:
        return after
    search(head, spot - 1).nextptr = after
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    end = head
    while end.nextptr is not None:
        end = end.nextptr
    end.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    elif card1.rank > card2.rank:
        return 1
    else:
        return 2


def move_card_back(head):
    if head is None:
        return None
    others = remove_deck(head, 0)
    return insert_back_deck(others, head)


def clean_up(head):
    for card in walk(head):
        card.nextptr = None


def make_piles(deck):
    piles = {1: None, 2: None}
    player = 1
    for left in range(deck_size(deck), 0, -1):
        idx = random.randrange(left)
        card = search(deck, idx)
        deck = remove_deck(deck, idx)
        piles[player] = insert_back_deck(piles[player], card)
        player = 3 - player
    return piles


def pop_top(piles, p):
    top = piles[p]
    piles[p] = remove_deck(top, 0)
    return top


def ahead(piles):
    return 1 if deck_size(piles[1]) >= deck_size(piles[2]) else 2


def one_trick(piles):
    table = {1: [], 2: []}
    need = 1
    while True:
        for p in PLAYERS:
            for _ in range(need):
                table[p].append(pop_top(piles, p))
        print(PLAYS.format(card1=table[1][-1], card2=table[2][-1]))
        best = compare_card(table[1][-1], table[2][-1])
        if best != 0:
            break
        print(TIE)
        need = WAR_CARDS
        if any(deck_size(piles[p]) < need for p in PLAYERS):
            print(CANNOT_FINISH.format(loser=3 - ahead(piles)))
            return "stuck"
    for p in PLAYERS:
        for card in table[p]:
            piles[best] = insert_back_deck(piles[best], card)
    line = WINS_TRICK if need == 1 else WINS_WAR
    print(line.format(winner=best))
    print(PILES.format(count1=deck_size(piles[1]), count2=deck_size(piles[2])))
    if piles[3 - best] is None:
        return "out"
    return "go on"


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles = make_piles(deck)
    status = "go on"
    done = 0
    while status == "go on" and done < TRICK_LIMIT:
        status = one_trick(piles)
        done += 1
    if status == "go on":
        print(LIMIT_REACHED)
    champ = ahead(piles)
    for p in PLAYERS:
        clean_up(piles[p])
    return champ
