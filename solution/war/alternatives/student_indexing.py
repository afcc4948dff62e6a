"""Model-written: dictionaries keyed by player, comprehensions and a generator."""


def walk(head):
    while head is not None:
        yield head
        head = head.nextptr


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
    card = search(head, spot)
    if card is None:
        return head
    rest, card.nextptr = card.nextptr, None
    if spot == 0:
        return rest
    search(head, spot - 1).nextptr = rest
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    for last in walk(head):
        pass
    last.nextptr = card
    return head


def compare_card(card1, card2):
    return 0 if card1.rank == card2.rank else 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    return head and insert_back_deck(remove_deck(head, 0), head)


def clean_up(head):
    for card in list(walk(head)):
        card.nextptr = None


def draw(piles, who):
    top = piles[who]
    piles[who] = remove_deck(top, 0)
    return top


def sizes(piles):
    return [deck_size(piles[p]) for p in (1, 2)]


def finish(piles):
    n1, n2 = sizes(piles)
    for head in piles.values():
        clean_up(head)
    return 2 if n2 > n1 else 1


def play_round():
    deck = open_card_deck()
    n = deck_size(deck)
    print(DECK_HAS.format(count=n))
    piles = {1: None, 2: None}
    who = FIRST_DEALT
    for left in range(n, 0, -1):
        k = random.randrange(left)
        card = search(deck, k)
        deck = remove_deck(deck, k)
        piles[who] = insert_back_deck(piles[who], card)
        who = 3 - who
    for _ in range(TRICK_LIMIT):
        table = {p: [draw(piles, p)] for p in (1, 2)}
        while True:
            up1, up2 = table[1][-1], table[2][-1]
            print(PLAYS.format(card1=up1.type, card2=up2.type))
            won = compare_card(up1, up2)
            if won:
                break
            print(TIE)
            if min(sizes(piles)) < FACE_DOWN + 1:
                champion = finish(piles)
                print(CANNOT_FINISH.format(loser=3 - champion))
                return champion
            for p in (1, 2):
                table[p].extend([draw(piles, p) for _ in range(FACE_DOWN + 1)])
        for card in table[1] + table[2]:
            piles[won] = insert_back_deck(piles[won], card)
        print((WINS_WAR if len(table[1]) > 1 else WINS_TRICK).format(winner=won))
        n1, n2 = sizes(piles)
        print(PILES.format(count1=n1, count2=n2))
        if 0 in (n1, n2):
            return finish(piles)
    print(LIMIT_REACHED)
    return finish(piles)
