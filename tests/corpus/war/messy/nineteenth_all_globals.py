hand1 = None
hand2 = None
pot = []
numTricks = 0


def deck_size(head):
    n = 0
    while head:
        n += 1
        head = head.nextptr
    return n


def search(head, spot):
    n = 0
    while head:
        if n == spot:
            return head
        n += 1
        head = head.nextptr


def copy_card(card):
    c = Card(0, "")
    c.rank = card.rank
    c.type = card.type
    return c


def remove_deck(head, spot):
    if not head or spot < 0:
        return head
    old = search(head, spot)
    if spot == 0:
        head = old.nextptr
    else:
        search(head, spot - 1).nextptr = old.nextptr
    old.nextptr = None
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    p = head
    while p.nextptr:
        p = p.nextptr
    p.nextptr = card
    return head


def compare_card(card1, card2):
    diff = card1.rank - card2.rank
    if diff > 0:
        return 1
    if diff < 0:
        return 2
    return 0


def move_card_back(head):
    rest = head.nextptr
    head.nextptr = None
    return insert_back_deck(rest, head)


def clean_up(head):
    while head:
        nxt = head.nextptr
        head.nextptr = None
        head = nxt


def dealCards():
    global hand1, hand2
    hand1 = None
    hand2 = None
    deck = open_card_deck()
    print(DECK_HAS.format(count=52))
    while deck:
        r = random.randrange(deck_size(deck))
        c = copy_card(search(deck, r))
        deck = remove_deck(deck, r)
        if deck_size(hand1) == deck_size(hand2):
            hand1 = insert_back_deck(hand1, c)
        else:
            hand2 = insert_back_deck(hand2, c)


def layCards():
    global hand1, hand2
    pot.append(copy_card(hand1))
    pot.append(copy_card(hand2))
    hand1 = remove_deck(hand1, 0)
    hand2 = remove_deck(hand2, 0)


def showCards():
    print(PLAYS.format(card1=pot[-2].type, card2=pot[-1].type))
    return compare_card(pot[-2], pot[-1])


def givePot(who):
    global hand1, hand2
    for c in pot:
        if who == 1:
            hand1 = insert_back_deck(hand1, c)
        else:
            hand2 = insert_back_deck(hand2, c)


def whoIsAhead():
    if deck_size(hand2) > deck_size(hand1):
        return 2
    return 1


def endGame():
    who = whoIsAhead()
    clean_up(hand1)
    return who


def play_round():
    global numTricks
    dealCards()
    while hand1 and hand2:
        if numTricks >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        numTricks += 1
        pot.clear()
        layCards()
        who = showCards()
        if who != 0:
            print(WINS_TRICK.format(winner=who))
        else:
            print(TIE)
            if deck_size(hand1) < 4 or deck_size(hand2) < 4:
                print(CANNOT_FINISH.format(loser=whoIsAhead()))
                return endGame()
            while who == 0:
                for i in range(4):
                    layCards()
                who = showCards()
                if who == 0:
                    print(TIE)
            print(WINS_WAR.format(winner=who))
        givePot(who)
        print(PILES.format(count1=deck_size(hand1), count2=deck_size(hand2)))
    return endGame()
