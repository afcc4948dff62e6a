"""Leans on try and except in place of testing for None."""


def deck_size(head):
    k = 0
    ptr = head
    while ptr != None:
        k = k + 1
        ptr = ptr.nextptr
    return k


def search(head, spot):
    try:
        for k in range(spot):
            head = head.nextptr
        return head
    except:
        return None


def copy_card(card):
    saved = Card(card.rank, card.type, None)
    return saved


def remove_deck(head, spot):
    try:
        if spot == 0:
            rest = head.nextptr
            head.nextptr = None
            return rest
        before = search(head, spot - 1)
        gone = before.nextptr
        before.nextptr = gone.nextptr
        gone.nextptr = None
        return head
    except:
        return None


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
    if card1.rank > card2.rank:
        return 1
    elif card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    ptr = head
    while ptr.nextptr != None:
        ptr = ptr.nextptr
    saved = head.nextptr
    ptr.nextptr = head
    head.nextptr = None
    return saved


def clean_up(head):
    if not empty(head):
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    x = None
    y = None
    try:
        while True:
            k = random.randrange(deck_size(deck))
            x = insert_back_deck(x, copy_card(search(deck, k)))
            deck = remove_deck(deck, k)
            k = random.randrange(deck_size(deck))
            y = insert_back_deck(y, copy_card(search(deck, k)))
            deck = remove_deck(deck, k)
    except ValueError:
        pass
    try:
        for go in range(1, TRICK_LIMIT):
            k = 0
            print(PLAYS.format(card1=x.type, card2=y.type))
            while compare_card(search(x, k), search(y, k)) == 0:
                print(TIE)
                k += 4
                print(PLAYS.format(card1=search(x, k).type, card2=search(y, k).type))
            w = compare_card(search(x, k), search(y, k))
            loot = []
            for j in range(k + 1):
                loot.append(x)
                x = remove_deck(x, 0)
            for j in range(k + 1):
                loot.append(y)
                y = remove_deck(y, 0)
            while loot:
                if w == 1:
                    x = insert_back_deck(x, loot.pop())
                else:
                    y = insert_back_deck(y, loot.pop())
            print((WINS_TRICK if k == 0 else WINS_WAR).format(winner=w))
            print(PILES.format(count1=deck_size(x), count2=deck_size(y)))
        print(LIMIT_REACHED)
    except AttributeError:
        print(CANNOT_FINISH.format(loser=1 if deck_size(x) < deck_size(y) else 2))
    w = 2 if deck_size(x) < deck_size(y) else 1
    clean_up(x)
    clean_up(y)
    return w
