"""Picks a card by its position whenever one is needed."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    if head == None or spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type, card.nextptr)


def remove_deck(head, spot):
    if spot == 0:
        tmp = head.nextptr
        head.nextptr = None
        return tmp
    prev = head
    for idx in range(spot - 1):
        prev = prev.nextptr
    tmp = prev.nextptr
    prev.nextptr = tmp.nextptr
    tmp.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    p = head
    while p.nextptr != None:
        p = p.nextptr
    p.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    elif card1.rank > card2.rank:
        return 1
    else:
        return 2


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    tmp = head.nextptr
    p = tmp
    while p.nextptr is not None:
        p = p.nextptr
    p.nextptr = head
    head.nextptr = None
    return tmp


def clean_up(head):
    if head != None:
        clean_up(head.nextptr)
        head.nextptr = None


def pull(pile):
    position = random.randrange(deck_size(pile))
    card = search(pile, position)
    return card, remove_deck(pile, position)


def play_round():
    top_half = open_card_deck()
    total = deck_size(top_half)
    print(DECK_HAS.format(count=total))
    middle = search(top_half, (total - 1) // 2)
    bottom_half = middle.nextptr
    middle.nextptr = None
    goes = 0
    while top_half and bottom_half and goes < TRICK_LIMIT:
        goes += 1
        mine = []
        theirs = []
        outcome = 0
        while outcome == 0:
            if top_half is None or bottom_half is None:
                print(CANNOT_FINISH.format(loser=1 if bottom_half else 2))
                return 2 if bottom_half else 1
            c1, top_half = pull(top_half)
            c2, bottom_half = pull(bottom_half)
            mine.append(c1)
            theirs.append(c2)
            print(PLAYS.format(card1=c1.type, card2=c2.type))
            outcome = compare_card(c1, c2)
            if outcome == 0:
                print(TIE)
        if outcome == 1:
            for c in mine + theirs:
                top_half = insert_back_deck(top_half, c)
        else:
            for c in theirs + mine:
                bottom_half = insert_back_deck(bottom_half, c)
        print(WINS_TRICK.format(winner=outcome))
        print(PILES.format(count1=deck_size(top_half), count2=deck_size(bottom_half)))
    return 1 if deck_size(top_half) >= deck_size(bottom_half) else 2
