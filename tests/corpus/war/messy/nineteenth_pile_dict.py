from random import randint


def cards(head):
    while head:
        following = head.nextptr
        yield head
        head = following


def deck_size(head):
    return sum(1 for c in cards(head))


def search(head, spot):
    for i, c in enumerate(cards(head)):
        if i == spot:
            return c
    return None


def copy_card(card):
    return Card(rank=card.rank, type=card.type)


def remove_deck(head, spot):
    gone, prev = search(head, spot), search(head, spot - 1)
    if not gone:
        return head
    if prev:
        prev.nextptr = gone.nextptr
    else:
        head = gone.nextptr
    gone.nextptr = None
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    for c in cards(head):
        last = c
    last.nextptr = card
    return head


def compare_card(card1, card2):
    return 0 if card1.rank == card2.rank else 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    return insert_back_deck(remove_deck(head, 0), head) if head else None


def clean_up(head):
    for c in cards(head):
        c.nextptr = None


def play_round():
    deck = open_card_deck()
    total = deck_size(deck)
    print(DECK_HAS.format(count=total))
    pile = {1: None, 2: None}
    for i in range(total):
        p = i % 2 + 1
        spot = randint(0, deck_size(deck))
        pile[p] = insert_back_deck(pile[p], copy_card(search(deck, spot)))
        deck = remove_deck(deck, spot)

    def lay(n):
        for p in (1, 2):
            for _ in range(n):
                table[p].append(pile[p])
                pile[p] = remove_deck(pile[p], 0)
        return compare_card(table[1][-1], table[2][-1])

    def leader():
        return max((1, 2), key=lambda p: deck_size(pile[p]))

    def finish():
        best = leader()
        for p in pile:
            clean_up(pile[p])
        return best

    tricks = 0
    while all(pile.values()):
        if tricks > TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        table = {1: [], 2: []}
        w = lay(1)
        print(PLAYS.format(card1=table[1][-1], card2=table[2][-1]))
        while not w:
            print(TIE)
            if any(deck_size(h) < 4 for h in pile.values()):
                print(CANNOT_FINISH.format(loser=3 - leader()))
                return finish()
            w = lay(FACE_DOWN + 1)
        for c in table[1] + table[2]:
            pile[w] = insert_back_deck(pile[w], c)
        print((WINS_TRICK if len(table[1]) == 1 else WINS_WAR).format(winner=w))
        print(PILES.format(count1=deck_size(pile[1]), count2=deck_size(pile[2])))
        tricks += 1
    return finish()
