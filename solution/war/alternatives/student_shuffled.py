"""Model-written: shuffles into a new chain, splits it in two, and links the table as it goes."""


def deck_size(head):
    size = 0
    ptr = head
    while ptr:
        size += 1
        ptr = ptr.nextptr
    return size


def search(head, spot):
    if spot < 0:
        return None
    ptr = head
    for x in range(spot):
        if not ptr:
            return None
        ptr = ptr.nextptr
    return ptr


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if not search(head, spot):
        return head
    if spot == 0:
        rest = head.nextptr
        head.nextptr = None
        return rest
    ptr = search(head, spot - 1)
    old = ptr.nextptr
    ptr.nextptr = old.nextptr
    old.nextptr = None
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    ptr = head
    while ptr.nextptr:
        ptr = ptr.nextptr
    ptr.nextptr = card
    return head


def compare_card(card1, card2):
    diff = card1.rank - card2.rank
    if diff == 0:
        return 0
    elif diff > 0:
        return 1
    else:
        return 2


def move_card_back(head):
    if not head or not head.nextptr:
        return head
    rest = head.nextptr
    head.nextptr = None
    insert_back_deck(rest, head)
    return rest


def clean_up(head):
    ptr = head
    while ptr:
        old = ptr
        ptr = ptr.nextptr
        old.nextptr = None


def pop_top(pile):
    rest = pile.nextptr
    pile.nextptr = None
    return pile, rest


def shuffle(deck):
    mixed = None
    for x in range(deck_size(deck)):
        pos = random.randrange(deck_size(deck))
        chosen = search(deck, pos)
        deck = remove_deck(deck, pos)
        mixed = insert_back_deck(mixed, chosen)
    return mixed


def split(mixed):
    first = None
    second = None
    firsts_turn = True
    while mixed:
        top, mixed = pop_top(mixed)
        if firsts_turn:
            first = insert_back_deck(first, top)
        else:
            second = insert_back_deck(second, top)
        firsts_turn = not firsts_turn
    return first, second


def lay(pile, table, amount):
    for x in range(amount):
        laid, pile = pop_top(pile)
        table = insert_back_deck(table, laid)
    return pile, table


def last_card(table):
    return search(table, deck_size(table) - 1)


def collect(pile, table):
    while table:
        taken, table = pop_top(table)
        pile = insert_back_deck(pile, taken)
    return pile


def show_and_compare(tableA, tableB):
    upA = last_card(tableA)
    upB = last_card(tableB)
    print(PLAYS.format(card1=upA.type, card2=upB.type))
    return compare_card(upA, upB)


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    deck = shuffle(deck)
    pileA, pileB = split(deck)

    champ = 0
    rounds = 0
    while champ == 0:
        rounds += 1
        pileA, tableA = lay(pileA, None, 1)
        pileB, tableB = lay(pileB, None, 1)
        higher = show_and_compare(tableA, tableB)
        while higher == 0 and champ == 0:
            print(TIE)
            if deck_size(pileA) >= 4 and deck_size(pileB) >= 4:
                pileA, tableA = lay(pileA, tableA, 4)
                pileB, tableB = lay(pileB, tableB, 4)
                higher = show_and_compare(tableA, tableB)
            elif deck_size(pileA) >= deck_size(pileB):
                print(CANNOT_FINISH.format(loser=2))
                champ = 1
            else:
                print(CANNOT_FINISH.format(loser=1))
                champ = 2

        if champ != 0:
            clean_up(tableA)
            clean_up(tableB)
        else:
            if deck_size(tableA) > 1:
                print(WINS_WAR.format(winner=higher))
            else:
                print(WINS_TRICK.format(winner=higher))
            if higher == 1:
                pileA = collect(pileA, tableA)
                pileA = collect(pileA, tableB)
            else:
                pileB = collect(pileB, tableA)
                pileB = collect(pileB, tableB)
            sizeA = deck_size(pileA)
            sizeB = deck_size(pileB)
            print(PILES.format(count1=sizeA, count2=sizeB))
            if sizeB == 0:
                champ = 1
            elif sizeA == 0:
                champ = 2
            elif rounds == TRICK_LIMIT:
                print(LIMIT_REACHED)
                champ = 1 if sizeA >= sizeB else 2

    clean_up(pileA)
    clean_up(pileB)
    return champ
