def deck_size(head):
    walker = Card(0, "dummy", head)
    steps = 0
    while walker.nextptr is not None:
        walker = walker.nextptr
        steps += 1
    walker = None
    return steps


def search(head, spot):
    if spot < 0:
        return None
    while head is not None and spot > 0:
        head, spot = head.nextptr, spot - 1
    return head


def copy_card(card):
    return Card(card.rank, card.type, nextptr=None)


def remove_deck(head, spot):
    if spot >= deck_size(head) or head is None:
        return head
    dummy = Card(0, "dummy", head)
    before = dummy
    for _ in range(spot):
        before = before.nextptr
    victim = before.nextptr
    before.nextptr = victim.nextptr
    victim.nextptr = None
    return dummy.nextptr


def insert_back_deck(head, card):
    dummy = Card(0, "dummy", head)
    tail = dummy
    while tail.nextptr is not None:
        tail = tail.nextptr
    tail.nextptr = card
    return dummy.nextptr


def compare_card(card1, card2):
    if card1.rank != card2.rank:
        return 1 if card1.rank > card2.rank else 2
    return 0


def move_card_back(head):
    if head is None:
        return None
    rest, head.nextptr = head.nextptr, None
    return insert_back_deck(rest, head)


def clean_up(head):
    while head is not None:
        old, head = head, head.nextptr
        old.nextptr = None


# every pile starts with a dummy card so that the head never changes
def length(pile):
    return deck_size(pile.nextptr)


def pop(pile, spot=0):
    card = copy_card(search(pile.nextptr, spot))
    pile.nextptr = remove_deck(pile.nextptr, spot)
    return card


def push(pile, card):
    pile.nextptr = insert_back_deck(pile.nextptr, card)


def play_round():
    deck = Card(0, "dummy", open_card_deck())
    north = Card(0, "dummy")
    south = Card(0, "dummy")
    print(DECK_HAS.format(count=length(deck)))
    to_north = True
    while length(deck) > 1:
        push(north if to_north else south, pop(deck, random.randrange(length(deck))))
        to_north = not to_north

    north_table = []
    south_table = []
    tricks = 0
    stuck = False
    while length(north) > 0 and length(south) > 0 and tricks < TRICK_LIMIT:
        war = False
        while True:
            north_table.append(pop(north))
            south_table.append(pop(south))
            print(PLAYS.format(card1=north_table[-1].type, card2=south_table[-1].type))
            best = compare_card(north_table[-1], south_table[-1])
            if best != 0:
                break
            print(TIE)
            war = True
            if length(north) < 4 and length(south) < 4:
                stuck = True
                break
            for _ in range(FACE_DOWN):
                north_table.append(pop(north))
                south_table.append(pop(south))
        if stuck:
            break
        for card in north_table + south_table:
            push(north if best == 1 else south, copy_card(card))
        if war:
            print(WINS_WAR.format(winner=best))
        else:
            print(WINS_TRICK.format(winner=best))
            north_table = []
            south_table = []
        print(PILES.format(count1=length(north), count2=length(south)))
        tricks += 1

    winner = 1 if length(north) >= length(south) else 2
    if stuck:
        print(CANNOT_FINISH.format(loser=3 - winner))
    else:
        print(LIMIT_REACHED)
    for pile in (deck, north, south):
        clean_up(pile)
    return winner
