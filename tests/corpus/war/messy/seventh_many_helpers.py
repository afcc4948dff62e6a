"""Model-written: a helper with a docstring for every job, and f-strings."""


def deal_piles(deck):
    """Split the deck between the two players."""
    first = None
    second = None
    turn = 1
    while not empty(deck):
        position = random.randrange(deck_size(deck))
        card = search(deck, position)
        deck = remove_deck(deck, position)
        if turn == 1:
            card.nextptr = first
            first = card
            turn = 2
        else:
            card.nextptr = second
            second = card
            turn = 1
    return first, second


def take_cards(pile, amount):
    """Take some cards off the top of a pile."""
    taken = []
    while len(taken) < amount and not empty(pile):
        taken.append(pile)
        pile = remove_deck(pile, 0)
    return pile, taken


def give_cards(pile, cards):
    """Put cards under a pile."""
    for card in cards:
        pile = insert_back_deck(pile, card)
    return pile


def show_cards(card1, card2):
    """Say what was played."""
    print(f"Player 1 plays {card1.rank}. Player 2 plays {card2.rank}.")


def show_piles(first, second):
    """Say how many cards the players have."""
    print(f"Piles: player 1 has {deck_size(first)}, player 2 has {deck_size(second)}.")


def can_fight(first, second):
    """Check that there are cards for a war."""
    return not empty(first) and not empty(second)


def end_game(first, second):
    """Tidy up and work out who won."""
    winner = 1 if deck_size(first) >= deck_size(second) else 2
    clean_up(first)
    clean_up(second)
    return winner


def play_round():
    deck = open_card_deck()
    print(f"The deck has {deck_size(deck)} cards.")
    first, second = deal_piles(deck)
    tricks_played = 0
    while not empty(first) and not empty(second):
        if tricks_played == TRICK_LIMIT:
            break
        tricks_played += 1
        first, cards1 = take_cards(first, 1)
        second, cards2 = take_cards(second, 1)
        show_cards(cards1[0], cards2[0])
        result = compare_card(cards1[0], cards2[0])
        kind = "trick"
        while result == 0:
            kind = "war"
            print("Tie! W-A-R!")
            if not can_fight(first, second):
                winner = end_game(first, second)
                print(f"Player {3 - winner} cannot finish the war.")
                return winner
            first, extra1 = take_cards(first, FACE_DOWN + 1)
            second, extra2 = take_cards(second, FACE_DOWN + 1)
            cards1 += extra1
            cards2 += extra2
            show_cards(cards1[-1], cards2[-1])
            result = compare_card(cards1[-1], cards2[-1])
        if result == 1:
            first = give_cards(first, cards1 + cards2)
        else:
            second = give_cards(second, cards2 + cards1)
        show_piles(first, second)
        print(f"Player {result} wins the {kind}.")
    end_game(first, second)
