"""The war is a function that calls itself."""


def deck_size(head):
    total = 0
    cur = head
    while not empty(cur):
        cur = cur.nextptr
        total = total + 1
    return total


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
    if spot == 0:
        new_head = head.nextptr
        head.nextptr = None
        return new_head
    before = head
    for i in range(spot - 1):
        before = before.nextptr
    target = before.nextptr
    before.nextptr = target.nextptr
    target.nextptr = None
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
    if card1.rank == card2.rank:
        return 0
    if card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    top = head
    head = top.nextptr
    top.nextptr = None
    return insert_back_deck(head, top)


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def battle(a, b, n):
    up = []
    down = []
    for i in range(n):
        up.append(a)
        a = remove_deck(a, 0)
        down.append(b)
        b = remove_deck(b, 0)
    print(PLAYS.format(card1=up[-1].type, card2=down[-1].type))
    w = compare_card(up[-1], down[-1])
    if w != 0:
        return a, b, w, up, down
    print(TIE)
    if deck_size(a) < 4 or deck_size(b) < 4:
        return a, b, 0, up, down
    if n == 4:
        return battle(a, b, 4)
    a, b, w, more1, more2 = battle(a, b, 4)
    return a, b, w, up + more1, down + more2


def draw(deck, n):
    hand = None
    for i in range(n):
        k = random.randrange(deck_size(deck))
        card = search(deck, k)
        deck = remove_deck(deck, k)
        hand = insert_back_deck(hand, card)
    return deck, hand


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    deck, a = draw(deck, (deck_size(deck) + 1) // 2)
    deck, b = draw(deck, deck_size(deck))
    done = 0
    while a and b:
        if done > TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        a, b, w, up, down = battle(a, b, 1)
        if w == 0:
            print(CANNOT_FINISH.format(loser=2 if deck_size(a) >= deck_size(b) else 1))
            break
        for card in up + down:
            if w == 1:
                a = insert_back_deck(a, card)
            else:
                b = insert_back_deck(b, card)
        print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
        print((WINS_WAR if len(up) > 1 else WINS_TRICK).format(winner=w))
        done += 1
    w = 1 if deck_size(a) >= deck_size(b) else 2
    clean_up(a)
    clean_up(b)
    return w
