"""Takes a round to be a single trick."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    cur = head
    for i in range(spot):
        cur = cur.nextptr
    return cur


def copy_card(card):
    new = Card(card.rank, card.type, None)
    return new


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        old = head
        head = head.nextptr
        old.nextptr = None
    else:
        p = head
        for i in range(1, spot):
            p = p.nextptr
        p.nextptr = p.nextptr.nextptr
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        end = head
        while end.nextptr:
            end = end.nextptr
        end.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    rest = head.nextptr
    head.nextptr = None
    return insert_back_deck(rest, head)


def clean_up(head):
    while head != None:
        nxt = head.nextptr
        head.nextptr = None
        head = nxt


def play_round():
    deck = open_card_deck()
    size = deck_size(deck)
    print(DECK_HAS.format(count=size))
    p1_deck = None
    p2_deck = None
    for x in range(size):
        index = random.randrange(deck_size(deck))
        new = copy_card(search(deck, index))
        if x % 2 == 0:
            p1_deck = insert_back_deck(p1_deck, new)
        if x % 2 == 1:
            p2_deck = insert_back_deck(p2_deck, new)
        deck = remove_deck(deck, index)
    print(PLAYS.format(card1=p1_deck.type, card2=p2_deck.type))
    winner = compare_card(p1_deck, p2_deck)
    if winner == 1:
        p1_deck = move_card_back(p1_deck)
        p1_deck = insert_back_deck(p1_deck, copy_card(p2_deck))
        print(WINS_TRICK.format(winner=1))
    elif winner == 2:
        p2_deck = insert_back_deck(p2_deck, copy_card(p1_deck))
        p2_deck = move_card_back(p2_deck)
        print(WINS_TRICK.format(winner=2))
    else:
        print(TIE)
        war1 = search(p1_deck, 4)
        war2 = search(p2_deck, 4)
        print(PLAYS.format(card1=war1.type, card2=war2.type))
        winner = compare_card(war1, war2)
        print(WINS_WAR.format(winner=winner))
    print(PILES.format(count1=deck_size(p1_deck), count2=deck_size(p2_deck)))
    return winner
