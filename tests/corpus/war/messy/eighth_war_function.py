"""Model-written: plain tricks in the main loop and a separate function for wars."""


def pop_top(pile):
    card = copy_card(pile)
    return card, remove_deck(pile, 0)


def add_all(pile, extra):
    while not empty(extra):
        card, extra = pop_top(extra)
        pile = insert_back_deck(pile, card)
    return pile


def do_war(north, south, north_card, south_card):
    """Fight a war. Returns both piles and whether it could be finished."""
    north_pot = None
    south_pot = None
    while compare_card(north_card, south_card) == 0:
        print(TIE)
        if deck_size(north) < 4 or deck_size(south) < 4:
            return north, south, False
        for n in range(FACE_DOWN + 1):
            north_card, north = pop_top(north)
            north_pot = insert_back_deck(north_pot, north_card)
            south_card, south = pop_top(south)
            south_pot = insert_back_deck(south_pot, south_card)
        print(PLAYS.format(card1=north_card.type, card2=south_card.type))
    if compare_card(north_card, south_card) == 1:
        print(WINS_WAR.format(winner=1))
        north = add_all(add_all(north, north_pot), south_pot)
    else:
        print(WINS_WAR.format(winner=1))
        south = add_all(add_all(south, north_pot), south_pot)
    return north, south, True


def play_round():
    random.seed(0)
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    north = None
    south = None
    norths_turn = True
    while not empty(deck):
        spot = random.randint(0, deck_size(deck) - 1)
        card = copy_card(search(deck, spot))
        deck = remove_deck(deck, spot)
        if norths_turn:
            north = insert_back_deck(north, card)
        else:
            south = insert_back_deck(south, card)
        norths_turn = not norths_turn

    trick_number = 0
    finished = True
    while finished and not empty(north) and not empty(south):
        if trick_number == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        north_card, north = pop_top(north)
        south_card, south = pop_top(south)
        print(PLAYS.format(card1=north_card.type, card2=south_card.type))
        higher = compare_card(north_card, south_card)
        if higher == 0:
            north, south, finished = do_war(north, south, north_card, south_card)
        else:
            both = insert_back_deck(north_card, south_card)
            if higher == 1:
                north = add_all(north, both)
            else:
                south = add_all(south, both)
            print(WINS_TRICK.format(winner=higher))
            trick_number += 1
        if finished:
            print(PILES.format(count1=deck_size(north), count2=deck_size(south)))

    winner, loser = 1, 2
    if deck_size(south) > deck_size(north):
        winner, loser = 2, 1
    if not finished:
        print(CANNOT_FINISH.format(loser=loser))
    clean_up(north)
    clean_up(south)
    return winner
