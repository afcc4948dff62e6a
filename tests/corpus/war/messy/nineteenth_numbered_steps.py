def deck_size(head):
    # start the total at zero
    total = 0
    # go through all the cards
    while head is not None:
        total = total + 1
        head = head.nextptr
    return total


def search(head, spot):
    # go through the cards and count them
    position = 0
    while head is not None:
        if position == spot:
            return head
        position = position + 1
        head = head.nextptr
    # not found
    return None


def copy_card(card):
    # make the copy
    the_copy = Card(card.rank, card.type, None)
    return the_copy


def remove_deck(head, spot):
    # find the card
    the_card = search(head, spot)
    if the_card is None:
        return head
    # case 1: first card
    if spot == 0:
        new_head = the_card.nextptr
        the_card.nextptr = None
        return new_head
    # case 2: any other card
    card_before = search(head, spot - 1)
    card_before.nextptr = the_card.nextptr
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    # walk to the end
    walker = head
    while walker.nextptr is not None:
        walker = walker.nextptr
    walker.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1  # player 1
    elif card1.rank < card2.rank:
        return 2  # player 2
    else:
        return 0  # tie


def move_card_back(head):
    if head is None:
        return head
    # the second card is the new top
    new_head = head.nextptr
    head.nextptr = None
    insert_back_deck(new_head, head)
    return new_head


def clean_up(head):
    # unlink one at a time
    while head is not None:
        saved = head.nextptr
        head.nextptr = None
        head = saved


def play_round():
    # STEP 1: open the deck
    the_deck = open_card_deck()
    how_many = deck_size(the_deck)

    # STEP 2: deal
    first_pile = None
    second_pile = None
    for number in range(how_many):
        random_spot = random.randrange(deck_size(the_deck))
        the_card = copy_card(search(the_deck, random_spot))
        the_deck = remove_deck(the_deck, random_spot)
        if number < how_many / 2:
            first_pile = insert_back_deck(first_pile, the_card)
        else:
            second_pile = insert_back_deck(second_pile, the_card)
    print(DECK_HAS.format(count=deck_size(the_deck)))

    # STEP 3: play
    while first_pile is not None and second_pile is not None:
        first_card = copy_card(first_pile)
        second_card = copy_card(second_pile)
        first_pile = remove_deck(first_pile, 0)
        second_pile = remove_deck(second_pile, 0)
        print(PLAYS.format(card1=first_card.rank, card2=second_card.rank))
        answer = compare_card(first_card, second_card)
        first_laid = [first_card]
        second_laid = [second_card]

        # STEP 4: war
        if answer == 0:
            first_laid = []
            second_laid = []
            print(TIE)
            if deck_size(first_pile) < 4:
                print(CANNOT_FINISH.format(loser=1))
                return 2
            if deck_size(second_pile) < 4:
                print(CANNOT_FINISH.format(loser=2))
                return 1
            for number in range(4):
                first_laid.append(copy_card(first_pile))
                first_pile = remove_deck(first_pile, 0)
                second_laid.append(copy_card(second_pile))
                second_pile = remove_deck(second_pile, 0)
            print(PLAYS.format(card1=first_laid[-1].type, card2=second_laid[-1].type))
            if compare_card(first_laid[-1], second_laid[-1]) == 2:
                answer = 2
            else:
                answer = 1
            print(WINS_WAR.format(winner=answer))
        else:
            print(WINS_TRICK.format(winner=answer))

        # STEP 5: pick up
        for the_card in first_laid + second_laid:
            if answer == 1:
                first_pile = insert_back_deck(first_pile, the_card)
            else:
                second_pile = insert_back_deck(second_pile, the_card)
        print(PILES.format(count1=deck_size(first_pile), count2=deck_size(second_pile)))

    # STEP 6: who won
    if deck_size(first_pile) >= deck_size(second_pile):
        the_winner = 1
    else:
        the_winner = 2
    clean_up(first_pile)
    clean_up(second_pile)
    return the_winner
