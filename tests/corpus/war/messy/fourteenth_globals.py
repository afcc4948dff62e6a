"""Global piles and small procedures."""


def deck_size(head):
    n = 0
    while head != None:
        n += 1
        head = head.nextptr
    return n


def search(head, spot):
    while head and spot > 0:
        head = head.nextptr
        spot -= 1
    return head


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
    rest = head.nextptr
    head.nextptr = None
    return insert_back_deck(rest, head)


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


pile1 = None
pile2 = None
tricks = 0


def deal():
    global pile1, pile2
    pile1 = pile2 = None
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    for i in range(1, deck_size(deck) + 1):
        r = random.randrange(deck_size(deck))
        c = search(deck, r)
        deck = remove_deck(deck, r)
        if i % 2 == 0:
            pile1 = insert_back_deck(pile1, c)
        else:
            pile2 = insert_back_deck(pile2, c)


def lay(a, b):
    global pile1, pile2
    a.append(pile1)
    b.append(pile2)
    pile1 = remove_deck(pile1, 0)
    pile2 = remove_deck(pile2, 0)


def ahead():
    if deck_size(pile1) >= deck_size(pile2):
        return 1
    return 2


def play_round():
    global pile1, pile2, tricks
    deal()
    while pile1 and pile2:
        if tricks >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        a = []
        b = []
        lay(a, b)
        print(PLAYS.format(card1=a[-1], card2=b[-1]))
        while compare_card(a[-1], b[-1]) == 0:
            print(TIE)
            if deck_size(pile1) < 4 or deck_size(pile2) < 4:
                print(CANNOT_FINISH.format(loser=3 - ahead()))
                return ahead()
            for i in range(4):
                lay(a, b)
            print(PLAYS.format(card1=a[-1], card2=b[-1]))
        w = compare_card(a[-1], b[-1])
        if w == 1:
            for c in a + b:
                pile1 = insert_back_deck(pile1, c)
        else:
            for c in b + a:
                pile2 = insert_back_deck(pile2, c)
        if len(a) == 1:
            print(WINS_TRICK.format(winner=w))
        else:
            print(WINS_WAR.format(winner=w))
        print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))
        tricks += 1
    return ahead()
