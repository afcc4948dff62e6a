"""Shuffles with the standard library and likes comprehensions."""


def deck_size(head):
    counter = 0
    node = head
    while node != None:
        counter = counter + 1
        node = node.nextptr
    return counter


def search(head, spot):
    if head == None or spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    tmp = Card(card.rank, card.type, None)
    return tmp


def remove_deck(head, spot):
    if empty(head):
        return None
    if spot == 0:
        tmp = head.nextptr
        head.nextptr = None
        return tmp
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        node = head
        while node.nextptr:
            node = node.nextptr
        node.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    elif card1.rank > card2.rank:
        return 1
    else:
        return 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    tmp = head
    head = head.nextptr
    tmp.nextptr = None
    return insert_back_deck(head, tmp)


def clean_up(head):
    while head:
        tmp = head.nextptr
        head.nextptr = None
        head = tmp


def chain(cards):
    head = None
    for c in cards:
        head = insert_back_deck(head, copy_card(c))
    return head


def play_round():
    deck = open_card_deck()
    cards = [search(deck, i) for i in range(deck_size(deck))]
    print(DECK_HAS.format(count=len(cards)))
    random.shuffle(cards)
    piles = [chain(cards[0::2]), chain(cards[1::2])]
    clean_up(deck)

    def leader():
        return 1 + (deck_size(piles[1]) > deck_size(piles[0]))

    for _ in range(1, TRICK_LIMIT):
        table = [[], []]
        w = 0
        while not w:
            if table[0]:
                print(TIE)
                if any(deck_size(p) < 4 for p in piles):
                    break
            for _ in range(4 if table[0] else 1):
                for s in (0, 1):
                    table[s].insert(0, piles[s])
                    piles[s] = remove_deck(piles[s], 0)
            print(PLAYS.format(card1=table[0][0], card2=table[1][0]))
            w = compare_card(table[0][0], table[1][0])
        if not w:
            print(CANNOT_FINISH.format(loser=3 - leader()))
            break
        for c in table[0] + table[1]:
            piles[w - 1] = insert_back_deck(piles[w - 1], c)
        print([WINS_TRICK, WINS_WAR][len(table[0]) > 1].format(winner=w))
        print(PILES.format(count1=deck_size(piles[0]), count2=deck_size(piles[1])))
        if None in piles:
            break
    else:
        print(LIMIT_REACHED)
    w = leader()
    [clean_up(p) for p in piles]
    return w
