"""Model-written: the table is two linked chains, spliced whole onto the winner."""


def last_of(head):
    while head.nextptr is not None:
        head = head.nextptr
    return head


def deck_size(head):
    size = 0
    while head is not None:
        size, head = size + 1, head.nextptr
    return size


def search(head, spot):
    if empty(head) or spot < 0:
        return None
    for _ in range(spot):
        if head.nextptr is not None:
            head = head.nextptr
    return head


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot not in range(deck_size(head)):
        return head
    out = search(head, spot)
    rest = out.nextptr
    out.nextptr = None
    if spot == 0:
        return rest
    search(head, spot - 1).nextptr = rest
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    last_of(head).nextptr = card
    return head


def compare_card(card1, card2):
    best = max(card1.rank, card2.rank)
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank == best else 2


def move_card_back(head):
    last_of(head).nextptr = head
    second = head.nextptr
    head.nextptr = None
    return second


def clean_up(head):
    while not empty(head):
        old = head
        head = old.nextptr
        old.nextptr = None


def shift(source, spot, dest):
    # one card from one list to the back of another
    card = search(source, spot)
    source = remove_deck(source, spot)
    return source, insert_back_deck(dest, card)


def join(first, second):
    if empty(first):
        return second
    last_of(first).nextptr = second
    return first


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    north = south = None
    while not empty(deck):
        deck, north = shift(deck, random.randrange(deck_size(deck)), north)
        deck, south = shift(deck, random.randrange(deck_size(deck)), south)

    tricks = 0
    while north and south and tricks < TRICK_LIMIT:
        tricks += 1
        north, stake1 = shift(north, 0, None)
        south, stake2 = shift(south, 0, None)
        print(PLAYS.format(card1=stake1, card2=stake2))
        won = compare_card(stake1, stake2)
        line = WINS_TRICK
        while won == 0:
            line = WINS_WAR
            print(TIE)
            if deck_size(north) <= 4 or deck_size(south) <= 4:
                loser = 1 if deck_size(north) < deck_size(south) else 2
                print(CANNOT_FINISH.format(loser=loser))
                clean_up(north)
                clean_up(south)
                return loser
            for _ in range(4):
                north, stake1 = shift(north, 0, stake1)
                south, stake2 = shift(south, 0, stake2)
            print(PLAYS.format(card1=last_of(stake1), card2=last_of(stake2)))
            won = compare_card(last_of(stake1), last_of(stake2))
        if won == 1:
            north = join(north, join(stake1, stake2))
        else:
            south = join(south, join(stake2, stake1))
        print(line.format(winner=won))
        print(PILES.format(count1=deck_size(north), count2=deck_size(south)))

    if north and south:
        print(LIMIT_REACHED)
    won = 2 if deck_size(north) < deck_size(south) else 1
    clean_up(north)
    clean_up(south)
    return won
