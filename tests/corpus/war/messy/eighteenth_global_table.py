pile1 = None
pile2 = None
pot = None
up1 = None
up2 = None
tricks = 0
champion = 0


def deck_size(head):
    total = 0
    while not empty(head):
        total += 1
        head = head.nextptr
    return total


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    for step in range(spot):
        head = head.nextptr
    return head


def copy_card(card):
    twin = Card(card.rank, card.type)
    return twin


def remove_deck(head, spot):
    target = search(head, spot)
    if target == None:
        return head
    if spot == 0:
        head = target.nextptr
    else:
        search(head, spot - 1).nextptr = target.nextptr
    target.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    search(head, deck_size(head) - 1).nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    if empty(head):
        return head
    second = head.nextptr
    insert_back_deck(head, head)
    head.nextptr = None
    return second


def clean_up(head):
    while not empty(head):
        head = remove_deck(head, 0)


def setup():
    global pile1, pile2, champion
    pile1 = None
    pile2 = None
    champion = 0
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    dealt = 0
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        dealt += 1
        if dealt % 2 == 0:
            pile1 = insert_back_deck(pile1, card)
        else:
            pile2 = insert_back_deck(pile2, card)


def lay():
    global pile1, pile2, pot, up1, up2
    up1 = pile1
    up2 = pile2
    pile1 = remove_deck(pile1, 0)
    pile2 = remove_deck(pile2, 0)
    pot = insert_back_deck(pot, up1)
    pot = insert_back_deck(pot, up2)


def collect(who):
    global pile1, pile2, pot
    while not empty(pot):
        card = pot
        pot = remove_deck(pot, 0)
        if who == 1:
            pile1 = insert_back_deck(pile1, card)
        else:
            pile2 = insert_back_deck(pile2, card)


def count_up():
    global champion
    if deck_size(pile2) > deck_size(pile1):
        champion = 2
    else:
        champion = 1


def one_trick():
    global tricks
    tricks += 1
    lay()
    print(PLAYS.format(card1=up1, card2=up2))
    while compare_card(up1, up2) == 0:
        print(TIE)
        if deck_size(pile1) < 4 or deck_size(pile2) < 4:
            count_up()
            print(CANNOT_FINISH.format(loser=3 - champion))
            return
        lay()
        lay()
        lay()
        lay()
        print(PLAYS.format(card1=up1, card2=up2))
    who = compare_card(up1, up2)
    collect(who)
    print(WINS_TRICK.format(winner=who))
    print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))


def play_round():
    setup()
    while champion == 0:
        one_trick()
        if champion != 0:
            break
        if empty(pile1) or empty(pile2):
            count_up()
        elif tricks >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            count_up()
    clean_up(pile1)
    clean_up(pile2)
    return champion
