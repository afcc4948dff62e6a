"""Model-written: right in the main, but wrong about the rarer endings."""


def deck_size(head):
    if head is None:
        return 0
    n = 1
    while head.nextptr:
        head = head.nextptr
        n += 1
    return n


def search(head, spot):
    if spot < 0:
        return None
    while head and spot > 0:
        head = head.nextptr
        spot -= 1
    return head


def copy_card(card):
    rank = card.rank
    name = card.type
    return Card(rank, name)


def remove_deck(head, spot):
    prev = None
    cur = head
    pos = 0
    while cur:
        if pos == spot:
            if prev:
                prev.nextptr = cur.nextptr
            else:
                head = cur.nextptr
            cur.nextptr = None
            break
        prev = cur
        cur = cur.nextptr
        pos += 1
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    cur = head
    while cur.nextptr:
        cur = cur.nextptr
    cur.nextptr = card
    return head


def compare_card(card1, card2):
    diff = card1.rank - card2.rank
    if diff > 0:
        return 1
    if diff < 0:
        return 2
    return 0


def move_card_back(head):
    if not head or not head.nextptr:
        return head
    second = head.nextptr
    end = head
    while end.nextptr:
        end = end.nextptr
    end.nextptr = head
    head.nextptr = None
    return second


def clean_up(head):
    while head:
        old = head
        head = head.nextptr
        old.nextptr = None


def pop(pile):
    return pile, remove_deck(pile, 0)


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles = [None, None]
    turn = 0
    while not empty(deck):
        k = random.randrange(deck_size(deck))
        card = search(deck, k)
        deck = remove_deck(deck, k)
        piles[turn] = insert_back_deck(piles[turn], card)
        turn = (turn + 1) % 2

    flips = 0
    need = 1
    stakes = [None, None]
    up = [None, None]
    while True:
        for p in range(2):
            for _ in range(need):
                up[p], piles[p] = pop(piles[p])
                stakes[p] = insert_back_deck(stakes[p], up[p])
        print(PLAYS.format(card1=up[0].type, card2=up[1].type))
        flips += 1
        result = compare_card(up[0], up[1])
        if result == 0:
            print(TIE)
            need = FACE_DOWN + 1
            if deck_size(piles[0]) <= need or deck_size(piles[1]) <= need:
                loser = 1 if deck_size(piles[0]) < deck_size(piles[1]) else 2
                print(CANNOT_FINISH.format(loser=loser))
                break
            continue
        for p in range(2):
            while stakes[p]:
                card, stakes[p] = pop(stakes[p])
                piles[result - 1] = insert_back_deck(piles[result - 1], card)
        print((WINS_TRICK if need == 1 else WINS_WAR).format(winner=result))
        print(PILES.format(count1=deck_size(piles[0]), count2=deck_size(piles[1])))
        need = 1
        if empty(piles[0]) or empty(piles[1]):
            break
        if flips >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
    winner = 1 if deck_size(piles[0]) >= deck_size(piles[1]) else 2
    clean_up(piles[0])
    clean_up(piles[1])
    return winner
