"""Model-written: follows its own numbered comments, with one branch for each outcome."""


def copy_card(card):
    # make a new card with the same things in it
    return Card(card.rank, card.type, card.nextptr)


def clean_up(head):
    # go through the list and unlink
    while head is not None:
        head.nextptr = None
        head = head.nextptr


def play_round():
    # 1. get the deck
    random.seed(0)
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))

    # 2. deal
    pile_one = None
    pile_two = None
    for number in range(deck_size(deck)):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if number % 2 == 0:
            pile_one = insert_back_deck(pile_one, card)
        else:
            pile_two = insert_back_deck(pile_two, card)

    # 3. play
    tricks = 0
    middle_one = []
    middle_two = []
    while not empty(pile_one) and not empty(pile_two) and tricks < TRICK_LIMIT:
        card_one = pile_one
        card_two = pile_two
        pile_one = remove_deck(pile_one, 0)
        pile_two = remove_deck(pile_two, 0)
        middle_one.append(card_one)
        middle_two.append(card_two)
        print(PLAYS.format(card1=card_one.type, card2=card_two.type))
        outcome = compare_card(card_one, card_two)

        if outcome == 0:
            # 4. war
            print(TIE)
            if deck_size(pile_one) < FACE_DOWN or deck_size(pile_two) < FACE_DOWN:
                if deck_size(pile_one) < deck_size(pile_two):
                    print(CANNOT_FINISH.format(loser=1))
                else:
                    print(CANNOT_FINISH.format(loser=2))
                break
            for i in range(FACE_DOWN):
                middle_one.append(pile_one)
                pile_one = remove_deck(pile_one, 0)
                middle_two.append(pile_two)
                pile_two = remove_deck(pile_two, 0)
        elif outcome == 1:
            # 5. player 1 gets the cards
            print(WINS_TRICK.format(winner=1))
            for card in middle_one + middle_two:
                pile_one = insert_back_deck(pile_one, card)
            middle_one = []
            middle_two = []
        else:
            # 6. player 2 gets the cards
            print(WINS_TRICK.format(winner=2))
            for card in middle_two + middle_one:
                pile_two = insert_back_deck(pile_two, card)
            middle_one = []
            middle_two = []
        print(PILES.format(count1=deck_size(pile_one), count2=deck_size(pile_two)))
        tricks = tricks + 1

    # 7. the end
    if tricks == TRICK_LIMIT and not empty(pile_one) and not empty(pile_two):
        print(LIMIT_REACHED)
    if deck_size(pile_one) > deck_size(pile_two):
        return 1
    elif deck_size(pile_one) < deck_size(pile_two):
        return 2
    clean_up(deck)
    return 0
