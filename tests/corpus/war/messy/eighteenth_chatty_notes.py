# War project
# I drew all of these on paper first like the TA said


def deck_size(head):
    # start at zero and add one for every card
    how_many_cards = 0
    the_card = head
    while the_card is not None:
        how_many_cards = how_many_cards + 1
        the_card = the_card.nextptr  # next one
    return how_many_cards


def search(head, spot):
    # walk along until we get there
    where_i_am = 1
    the_card = head
    while the_card is not None:
        if where_i_am == spot:
            return the_card  # found it!
        where_i_am = where_i_am + 1
        the_card = the_card.nextptr
    return None


def copy_card(card):
    # same card but new
    the_new_card = Card(card.rank, card.type)
    return the_new_card


def remove_deck(head, spot):
    # this one took me forever
    the_one_before = None
    the_card = head
    where_i_am = 0
    while the_card is not None:
        if where_i_am == spot:
            if the_one_before is None:
                head = the_card.nextptr
            else:
                the_one_before.nextptr = the_card.nextptr
            the_card.nextptr = None
            return head
        the_one_before = the_card
        the_card = the_card.nextptr
        where_i_am = where_i_am + 1
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    the_card = head
    while the_card.nextptr is not None:
        the_card = the_card.nextptr
    the_card.nextptr = card  # stick it on
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2


def move_card_back(head):
    if head is None:
        return head
    the_top_card = head
    head = remove_deck(head, 0)
    head = insert_back_deck(head, the_top_card)
    return head


def clean_up(head):
    while head is not None:
        head = remove_deck(head, 0)


def play_round():
    # STEP 1 get the cards
    the_deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(the_deck)))

    # STEP 2 hand them out
    first_pile = None
    second_pile = None
    whose_turn = 1
    while deck_size(the_deck) > 0:
        lucky_number = random.randrange(deck_size(the_deck))
        the_card = the_deck
        for i in range(lucky_number):
            the_card = the_card.nextptr
        the_deck = remove_deck(the_deck, lucky_number)
        whose_turn = 3 - whose_turn  # neat trick from lab
        if whose_turn == 1:
            first_pile = insert_back_deck(first_pile, the_card)
        else:
            second_pile = insert_back_deck(second_pile, the_card)
    print("pile one", deck_size(first_pile))
    print("pile two", deck_size(second_pile))

    # STEP 3 play!!
    first_stake = []
    second_stake = []
    tricks_so_far = 0
    the_winner = 0
    while the_winner == 0:
        # print(first_pile, second_pile)
        print(PLAYS.format(card1=first_pile.type, card2=second_pile.type))
        if compare_card(first_pile, second_pile) == 1:
            first_pile = move_card_back(first_pile)
            first_pile = insert_back_deck(first_pile, copy_card(second_pile))
            second_pile = remove_deck(second_pile, 0)
            print("Player 1 won this round!")
        elif compare_card(first_pile, second_pile) == 2:
            second_pile = insert_back_deck(second_pile, copy_card(first_pile))
            first_pile = remove_deck(first_pile, 0)
            move_card_back(second_pile)
            print("Player 2 won this round!")
        else:
            # STEP 4 war time
            while first_pile.rank == second_pile.rank:
                print(TIE)
                if deck_size(first_pile) < 5 or deck_size(second_pile) < 5:
                    if deck_size(first_pile) < deck_size(second_pile):
                        print(CANNOT_FINISH.format(loser=1))
                    else:
                        print(CANNOT_FINISH.format(loser=2))
                    return
                first_stake.append(first_pile)
                second_stake.append(second_pile)
                first_pile = remove_deck(first_pile, 0)
                second_pile = remove_deck(second_pile, 0)
                print(PLAYS.format(card1=first_pile.type, card2=second_pile.type))
            who_got_it = compare_card(first_pile, second_pile)
            first_stake.append(first_pile)
            second_stake.append(second_pile)
            first_pile = remove_deck(first_pile, 0)
            second_pile = remove_deck(second_pile, 0)
            # winner takes it all
            for the_card in first_stake + second_stake:
                if who_got_it == 1:
                    first_pile = insert_back_deck(first_pile, copy_card(the_card))
                else:
                    second_pile = insert_back_deck(second_pile, copy_card(the_card))
            print(WINS_WAR.format(winner=who_got_it))
        print(PILES.format(count1=deck_size(first_pile), count2=deck_size(second_pile)))

        # STEP 5 are we done yet
        tricks_so_far = tricks_so_far + 1
        if first_pile is None:
            the_winner = 2
        elif second_pile is None:
            the_winner = 1
        elif tricks_so_far == TRICK_LIMIT:
            print(LIMIT_REACHED)
            if deck_size(first_pile) > 0:
                the_winner = 1
            else:
                the_winner = 2

    # STEP 6 tidy
    clean_up(the_deck)
    return the_winner
