"""Piles in a dictionary keyed by player."""


def deck_size(head):
    n = 0
    while head != None:
        n += 1
        head = head.nextptr
    return n


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    cur = head
    for i in range(spot):
        cur = cur.nextptr
    return cur


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    prev = None
    cur = head
    i = 0
    while cur != None and i != spot:
        prev = cur
        cur = cur.nextptr
        i += 1
    if cur == None:
        return head
    if prev == None:
        head = cur.nextptr
    else:
        prev.nextptr = cur.nextptr
    cur.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    cur = head
    while cur.nextptr != None:
        cur = cur.nextptr
    cur.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    second = head.nextptr
    head.nextptr = None
    last = second
    while last.nextptr != None:
        last = last.nextptr
    last.nextptr = head
    return second


def clean_up(head):
    while head != None:
        nxt = head.nextptr
        head.nextptr = None
        head = nxt


def play_round():
    random.seed(0)
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles = {1: None, 2: None}
    other = {1: 2, 2: 1}
    p = 1
    while deck:
        at = random.randrange(deck_size(deck))
        card = search(deck, at)
        deck = remove_deck(deck, at)
        piles[p] = insert_back_deck(piles[p], card)
        p = other[p]

    def lay(table, n):
        for p in piles:
            for _ in range(n):
                table[p].append(piles[p])
                piles[p] = remove_deck(piles[p], 0)
        print(PLAYS.format(card1=table[1][-1].type, card2=table[2][-1].type))
        return compare_card(table[1][-1], table[2][-1])

    def size(p):
        return deck_size(piles[p])

    def end(winner):
        for p in piles:
            clean_up(piles[p])
        return winner

    for _ in range(TRICK_LIMIT):
        table = {1: [], 2: []}
        w = lay(table, 1)
        text = WINS_TRICK
        if w == 0:
            print(TIE)
            text = WINS_WAR
            if min(size(1), size(2)) < 4:
                w = max(piles, key=size)
                print(CANNOT_FINISH.format(loser=other[w]))
                return end(w)
            w = lay(table, 4)
            while w == 0:
                print(TIE)
                w = lay(table, 4)
        for card in table[1] + table[2]:
            piles[w] = insert_back_deck(piles[w], card)
        print(text.format(winner=w))
        print(PILES.format(count1=size(1), count2=size(2)))
        if size(other[w]) == 0:
            return end(w)
    print(LIMIT_REACHED)
    return end(2 if size(1) >= size(2) else 1)
