"""Still full of the prints used to find bugs."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    if head == None or spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if head == None or spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        head = head.nextptr
        return head
    last = search(head, spot - 1)
    ptr = last.nextptr
    last.nextptr = ptr.nextptr
    ptr.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        ptr = head
        while ptr.nextptr:
            ptr = ptr.nextptr
        ptr.nextptr = card
    return head


def compare_card(card1, card2):
    saved = 0
    if card1.rank > card2.rank:
        saved = 1
    if card2.rank > card1.rank:
        saved = 2
    return saved


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    saved = head.nextptr
    ptr = saved
    while ptr.nextptr is not None:
        ptr = ptr.nextptr
    ptr.nextptr = head
    head.nextptr = None
    return saved


def clean_up(head):
    while head:
        saved = head.nextptr
        head.nextptr = None
        head = saved


def play_round():
    random.seed(0)
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    pile = {1: None, 2: None}
    while deck:
        spot = random.randrange(deck_size(deck))
        to = 2 if deck_size(pile[1]) == deck_size(pile[2]) else 1
        pile[to] = insert_back_deck(pile[to], copy_card(search(deck, spot)))
        deck = remove_deck(deck, spot)
    print("done dealing", deck_size(pile[1]), deck_size(pile[2]))
    for t in range(TRICK_LIMIT):
        if not pile[1] or not pile[2]:
            print("winner is", 1 if pile[1] else 2)
            return
        print("--- trick", t)
        k = 0
        print(PLAYS.format(card1=pile[1], card2=pile[2]))
        w = compare_card(pile[1], pile[2])
        while w == 0:
            print(TIE)
            k += 2
            if search(pile[1], k) is None or search(pile[2], k) is None:
                w = 1 if deck_size(pile[1]) >= deck_size(pile[2]) else 2
                print(CANNOT_FINISH.format(loser=3 - w))
                return w
            print(PLAYS.format(card1=search(pile[1], k), card2=search(pile[2], k)))
            w = compare_card(search(pile[1], k), search(pile[2], k))
        for side in (w, 3 - w):
            for i in range(k + 1):
                pile[w] = insert_back_deck(pile[w], copy_card(pile[side]))
                pile[side] = remove_deck(pile[side], 0)
        print((WINS_WAR if k else WINS_TRICK).format(winner=w))
        print(PILES.format(count1=deck_size(pile[1]), count2=deck_size(pile[2])))
    print(LIMIT_REACHED)
    return 1 if deck_size(pile[1]) >= deck_size(pile[2]) else 2
