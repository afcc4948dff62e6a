"""Model-written: peeks at a depth, then rotates the winner's pile; nested functions, a log."""


def deck_size(head):
    if head is None:
        return 0
    cards = 1
    while head.nextptr is not None:
        cards += 1
        head = head.nextptr
    return cards


def search(head, spot):
    found = None
    steps = 0
    while head is not None and found is None:
        if steps == spot:
            found = head
        steps += 1
        head = head.nextptr
    return found


def copy_card(card):
    return insert_back_setup(None, card.type, card.rank)


def remove_deck(head, spot):
    victim = search(head, spot)
    if victim is head and victim is not None:
        head = victim.nextptr
        victim.nextptr = None
    elif victim is not None:
        neighbour = search(head, spot - 1)
        neighbour.nextptr = victim.nextptr
        victim.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is not None:
        bottom = head
        while bottom.nextptr is not None:
            bottom = bottom.nextptr
        bottom.nextptr = card
        return head
    return card


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if max(card1.rank, card2.rank) == card1.rank:
        return 1
    return 2


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    new_top = head.nextptr
    head.nextptr = None
    insert_back_deck(new_top, head)
    return new_top


def clean_up(head):
    while head is not None:
        upcoming = head.nextptr
        head.nextptr = None
        head = upcoming


def make_piles(full_deck):
    north = south = None
    for left_over in range(deck_size(full_deck), 0, -1):
        choice = random.choice(range(left_over))
        new = search(full_deck, choice)
        full_deck = remove_deck(full_deck, choice)
        if deck_size(north) == deck_size(south):
            north = insert_back_deck(north, new)
        else:
            south = insert_back_deck(south, new)
    return [north, south]


def steal(thief, victim, amount):
    while amount > 0:
        loot = victim
        victim = remove_deck(victim, 0)
        thief = insert_back_deck(thief, loot)
        amount -= 1
    return thief, victim


def rotate(pile, times):
    for _ in range(times):
        pile = move_card_back(pile)
    return pile


def play_round():
    full_deck = open_card_deck()
    log = [DECK_HAS.format(count=deck_size(full_deck))]
    one, two = make_piles(full_deck)

    def peek(depth):
        shown1 = search(one, depth)
        shown2 = search(two, depth)
        log.append(PLAYS.format(card1=shown1, card2=shown2))
        return compare_card(shown1, shown2)

    def finish(player):
        clean_up(one)
        clean_up(two)
        print("\n".join(log))
        return player

    for _trick in range(1, TRICK_LIMIT + 1):
        have1, have2 = deck_size(one), deck_size(two)
        used = 1  # cards that each player has put into this trick
        while (higher := peek(used - 1)) == 0:
            log.append(TIE)
            if have1 - used < 4 or have2 - used < 4:
                if have1 >= have2:
                    log.append(CANNOT_FINISH.format(loser=2))
                    return finish(1)
                log.append(CANNOT_FINISH.format(loser=1))
                return finish(2)
            used += 4

        if higher == 1:
            one = rotate(one, used)
            one, two = steal(one, two, used)
        else:
            # player 1's cards go under first
            two, one = steal(two, one, used)
            two = rotate(two, used)
        log.append((WINS_TRICK if used == 1 else WINS_WAR).format(winner=higher))
        log.append(PILES.format(count1=deck_size(one), count2=deck_size(two)))
        if one is None or two is None:
            return finish(higher)

    log.append(LIMIT_REACHED)
    if deck_size(two) > deck_size(one):
        return finish(2)
    return finish(1)
