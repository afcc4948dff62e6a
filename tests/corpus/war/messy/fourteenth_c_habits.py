"""Declares everything first and uses flags, as in C."""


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
    new = Card(card.rank, card.type, None)
    return new


def remove_deck(head, spot):
    if head is None:
        return None
    if spot == 0:
        rest = head.nextptr
        head.nextptr = None
        return rest
    head.nextptr = remove_deck(head.nextptr, spot - 1)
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
    if head is None:
        return None
    front = head.nextptr
    t = head
    while t.nextptr is not None:
        t = t.nextptr
    t.nextptr = head
    head.nextptr = None
    return front


def clean_up(head):
    while head.nextptr != None:
        old = head
        head = head.nextptr
        old.nextptr = None


def play_round():
    deck = None
    h1 = None
    h2 = None
    i = 0
    r = 0
    ret = 0
    nTricks = 0
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    while i < 52:
        r = random.randrange(deck_size(deck))
        if i % 2 == 0:
            h1 = insert_back_deck(h1, copy_card(search(deck, r)))
        else:
            h2 = insert_back_deck(h2, copy_card(search(deck, r)))
        deck = remove_deck(deck, r)
        i = i + 1
    while ret == 0:
        idx = 0
        print(PLAYS.format(card1=h1.type, card2=h2.type))
        r = compare_card(h1, h2)
        while r == 0 and ret == 0:
            print(TIE)
            idx = idx + 4
            if deck_size(h1) <= idx:
                print(CANNOT_FINISH.format(loser=1))
                ret = 2
            elif deck_size(h2) <= idx:
                print(CANNOT_FINISH.format(loser=2))
                ret = 1
            else:
                print(PLAYS.format(card1=search(h1, idx).type, card2=search(h2, idx).type))
                r = compare_card(search(h1, idx), search(h2, idx))
        if ret == 0:
            for i in range(idx + 1):
                if r == 1:
                    h1 = move_card_back(h1)
                else:
                    h2 = move_card_back(h2)
            for i in range(idx + 1):
                if r == 1:
                    h1 = insert_back_deck(h1, copy_card(h2))
                    h2 = remove_deck(h2, 0)
                else:
                    h2 = insert_back_deck(h2, copy_card(h1))
                    h1 = remove_deck(h1, 0)
            if idx == 0:
                print(WINS_TRICK.format(winner=r))
            else:
                print(WINS_WAR.format(winner=r))
            print(PILES.format(count1=deck_size(h1), count2=deck_size(h2)))
            nTricks = nTricks + 1
            if deck_size(h1) == 52:
                ret = 1
            elif deck_size(h2) == 52:
                ret = 2
            elif nTricks == TRICK_LIMIT:
                print(LIMIT_REACHED)
                return 0
    clean_up(h1)
    clean_up(h2)
    return ret
