"""Model-written: the handout's steps as comments, long names, and an index to the face-up cards."""


def deck_size(head):
    number_of_cards = 0
    current_card = head
    while current_card is not None:
        number_of_cards = number_of_cards + 1
        current_card = current_card.nextptr
    return number_of_cards


def search(head, spot):
    current_card = head
    current_spot = 0
    while current_card is not None:
        if current_spot == spot:
            return current_card
        current_card = current_card.nextptr
        current_spot = current_spot + 1
    # did not find it
    return None


def copy_card(card):
    new_card = Card(card.rank, card.type, None)
    return new_card


def remove_deck(head, spot):
    card_to_remove = search(head, spot)
    if card_to_remove is None:
        return head
    # the first card is special
    if spot == 0:
        new_head = head.nextptr
        card_to_remove.nextptr = None
        return new_head
    card_before = search(head, spot - 1)
    card_before.nextptr = card_to_remove.nextptr
    card_to_remove.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head) == True:
        return card
    last_card = head
    while last_card.nextptr is not None:
        last_card = last_card.nextptr
    last_card.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    elif card1.rank > card2.rank:
        return 1
    else:
        return 2


def move_card_back(head):
    if head is None:
        return None
    if head.nextptr is None:
        return head
    new_head = head.nextptr
    head.nextptr = None
    return insert_back_deck(new_head, head)


def clean_up(head):
    while head is not None:
        next_card = head.nextptr
        head.nextptr = None
        head = next_card


def print_cards(first_card, second_card):
    print("Player 1 plays " + first_card.type + ". Player 2 plays " + second_card.type + ".")


def end_game(first_pile, second_pile):
    # count before cleaning up!
    first_size = deck_size(first_pile)
    second_size = deck_size(second_pile)
    clean_up(first_pile)
    clean_up(second_pile)
    if first_size >= second_size:
        return 1
    else:
        return 2


def play_round():
    # Step 1: open the deck
    full_deck = open_card_deck()
    print("The deck has " + str(deck_size(full_deck)) + " cards.")

    # Step 2: deal
    player1_pile = None
    player2_pile = None
    while deck_size(full_deck) > 0:
        random_spot = random.randint(0, deck_size(full_deck) - 1)
        dealt_card = copy_card(search(full_deck, random_spot))
        full_deck = remove_deck(full_deck, random_spot)
        if deck_size(player1_pile) == deck_size(player2_pile):
            player1_pile = insert_back_deck(player1_pile, dealt_card)
        else:
            player2_pile = insert_back_deck(player2_pile, dealt_card)

    for trick_number in range(1, TRICK_LIMIT + 1):
        # Step 3: look at the top cards
        face_up = 0
        player1_card = search(player1_pile, 0)
        player2_card = search(player2_pile, 0)
        print_cards(player1_card, player2_card)

        # Step 4: war
        while player1_card.rank == player2_card.rank:
            print(TIE)
            face_up = face_up + 4
            player1_card = search(player1_pile, face_up)
            player2_card = search(player2_pile, face_up)
            if player1_card is None or player2_card is None:
                game_winner = end_game(player1_pile, player2_pile)
                if game_winner == 1:
                    print("Player 2 cannot finish the war.")
                else:
                    print("Player 1 cannot finish the war.")
                return game_winner
            print_cards(player1_card, player2_card)

        # Step 5: the winner picks up
        trick_winner = compare_card(player1_card, player2_card)
        winnings = []
        for i in range(face_up + 1):
            winnings.append(player1_pile)
            player1_pile = remove_deck(player1_pile, 0)
        for j in range(face_up + 1):
            winnings.append(player2_pile)
            player2_pile = remove_deck(player2_pile, 0)
        while len(winnings) > 0:
            won_card = winnings.pop(0)
            if trick_winner == 1:
                player1_pile = insert_back_deck(player1_pile, won_card)
            else:
                player2_pile = insert_back_deck(player2_pile, won_card)
        if face_up == 0:
            print("Player " + str(trick_winner) + " wins the trick.")
        else:
            print("Player " + str(trick_winner) + " wins the war.")
        print(PILES.format(count1=deck_size(player1_pile), count2=deck_size(player2_pile)))

        # Step 6: is somebody out?
        if empty(player1_pile) or empty(player2_pile):
            return end_game(player1_pile, player2_pile)

    print(LIMIT_REACHED)
    return end_game(player1_pile, player2_pile)
