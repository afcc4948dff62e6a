"""Keeps piles and tables in dictionaries keyed by player."""


def deck_size(head):
    count = 0
    walker = head
    while walker:
        walker = walker.nextptr
        count = count + 1
    return count


def search(head, spot):
    if spot < 0:
        return None
    walker = head
    while walker and spot > 0:
        walker = walker.nextptr
        spot -= 1
    return walker


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if head is None or spot < 0:
        return head
    if spot == 0:
        saved = head.nextptr
        head.nextptr = None
        return saved
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    walker = head
    while walker.nextptr is not None:
        walker = walker.nextptr
    walker.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.type > card2.type:
        return 1
    if card1.type < card2.type:
        return 2
    return 0


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    saved = head.nextptr
    head.nextptr = None
    return insert_back_deck(saved, head)


def clean_up(head):
    walker = head
    while walker:
        saved = walker
        walker = walker.nextptr
        saved.nextptr = None


def play_round():
    random.seed(0)
    piles = {"deck": open_card_deck(), 1: None, 2: None}

    def pull(name, spot=0):
        card = search(piles[name], spot)
        piles[name] = remove_deck(piles[name], spot)
        return card

    def size(name):
        return deck_size(piles[name])

    def end():
        best = max((1, 2), key=size)
        clean_up(piles[best])
        return best

    print(DECK_HAS.format(count=size("deck")))
    for n in range(size("deck")):
        card = pull("deck", random.randrange(size("deck")))
        piles[n % 2 + 1] = insert_back_deck(piles[n % 2 + 1], card)
    played = 0
    while True:
        table = {p: [pull(p)] for p in (1, 2)}
        while True:
            print(PLAYS.format(card1=table[1][-1].type, card2=table[2][-1].type))
            winner = compare_card(table[1][-1], table[2][-1])
            if winner:
                break
            print(TIE)
            if size(1) < 4 and size(2) < 4:
                best = end()
                print(CANNOT_FINISH.format(loser=3 - best))
                return best
            for p in (1, 2):
                table[p] += [pull(p) for _ in range(4)]
        for card in table[1] + table[2]:
            piles[winner] = insert_back_deck(piles[winner], card)
        print((WINS_WAR if table[1][1:] else WINS_TRICK).format(winner=winner))
        print(PILES.format(count1=size(1), count2=size(2)))
        played += 1
        if played == TRICK_LIMIT:
            print(LIMIT_REACHED)
            return end()
        if size(1) == 0 or size(2) == 0:
            return end()
