"""Model-written: follows the handout with a numbered comment for each step."""


def insert_back_deck(head, card):
    # Step 1: make the node
    node = Card(card.rank, card.type)
    # Step 2: empty list
    if head is None:
        return node
    # Step 3: walk to the end
    current = head
    while current.nextptr is not None:
        current = current.nextptr
    current.nextptr = node
    return head


def play_round():
    # Step 1: open the deck
    random.seed(0)
    deck = open_card_deck()

    # Step 2: deal
    pile_1 = None
    pile_2 = None
    dealt = 0
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if dealt % 2 == 0:
            pile_1 = insert_back_deck(pile_1, card)
        else:
            pile_2 = insert_back_deck(pile_2, card)
        dealt += 1
    print(DECK_HAS.format(count=deck_size(deck)))

    tricks = 0
    while not empty(pile_1) and not empty(pile_2) and tricks < TRICK_LIMIT:
        # Step 3: a trick
        table_1 = [pile_1]
        table_2 = [pile_2]
        pile_1 = remove_deck(pile_1, 0)
        pile_2 = remove_deck(pile_2, 0)
        print(PLAYS.format(card1=table_1[0].type, card2=table_2[0].type))
        winner = compare_card(table_1[0], table_2[0])

        # Step 4: a tie
        enough = deck_size(pile_1) >= 4 and deck_size(pile_2) >= 4
        while winner == 0:
            print(TIE)
            if not enough:
                loser = 2
                if deck_size(pile_1) < deck_size(pile_2):
                    loser = 1
                print(CANNOT_FINISH.format(loser=loser))
                clean_up(pile_1)
                clean_up(pile_2)
                return 3 - loser
            for count in range(4):
                table_1.append(pile_1)
                table_2.append(pile_2)
                pile_1 = pile_1.nextptr
                pile_2 = pile_2.nextptr
                table_1[-1].nextptr = None
                table_2[-1].nextptr = None
            card_1 = table_1[-4]
            card_2 = table_2[-4]
            print(PLAYS.format(card1=card_1.type, card2=card_2.type))
            winner = compare_card(card_1, card_2)

        # Step 5: pick up
        for card in table_1 + table_2:
            if winner == 1:
                pile_1 = insert_back_deck(pile_1, card)
            else:
                pile_2 = insert_back_deck(pile_2, card)
        print(WINS_TRICK.format(winner=winner))
        print(PILES.format(count1=deck_size(pile_1), count2=deck_size(pile_2)))
        tricks += 1

    # Step 6: the end
    print(LIMIT_REACHED)
    winner = 1
    if deck_size(pile_2) > deck_size(pile_1):
        winner = 2
    clean_up(pile_1)
    clean_up(pile_2)
    return winner
