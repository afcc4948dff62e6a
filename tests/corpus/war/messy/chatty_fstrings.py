"""Model-written: chatty, with f-strings and long names."""


def copy_card(card):
    brand_new_card = Card(card.rank, card.type, card.nextptr)
    return brand_new_card


def play_round():
    # Get the deck ready!
    the_whole_deck = open_card_deck()
    print(f"The deck has {deck_size(the_whole_deck)} cards.")
    player_one_cards = None
    player_two_cards = None
    it_is_player_ones_turn = True
    while not empty(the_whole_deck):
        lucky_number = random.randrange(deck_size(the_whole_deck))
        lucky_card = search(the_whole_deck, lucky_number)
        the_whole_deck = remove_deck(the_whole_deck, lucky_number)
        if it_is_player_ones_turn:
            player_one_cards = insert_back_deck(player_one_cards, lucky_card)
        else:
            player_two_cards = insert_back_deck(player_two_cards, lucky_card)
        it_is_player_ones_turn = not it_is_player_ones_turn
    print("All the cards are dealt. Good luck!")

    # Time to play!
    trick_number = 0
    somebody_ran_out = False
    while not empty(player_one_cards) and not empty(player_two_cards):
        if trick_number == 1000:
            print("Trick limit reached.")
            break
        trick_number += 1
        print(f"--- Trick {trick_number} ---")
        laid_by_one = []
        laid_by_two = []
        how_many_to_lay = 1
        who_won = 0
        while who_won == 0 and not somebody_ran_out:
            for each_card in range(how_many_to_lay):
                laid_by_one.append(player_one_cards)
                player_one_cards = remove_deck(player_one_cards, 0)
                laid_by_two.append(player_two_cards)
                player_two_cards = remove_deck(player_two_cards, 0)
            print(f"Player 1 plays {laid_by_one[-1]}, Player 2 plays {laid_by_two[-1]}.")
            who_won = compare_card(laid_by_one[-1], laid_by_two[-1])
            if who_won == 0:
                print("Tie! WAR!")
                how_many_to_lay = 2
                if deck_size(player_one_cards) < 4 or deck_size(player_two_cards) < 4:
                    somebody_ran_out = True
        if somebody_ran_out:
            if deck_size(player_one_cards) >= deck_size(player_two_cards):
                print("Player 2 cannot finish the war.")
            else:
                print("Player 1 cannot finish the war.")
            break
        for prize_card in laid_by_one + laid_by_two:
            if who_won == 1:
                player_one_cards = insert_back_deck(player_one_cards, prize_card)
            else:
                player_two_cards = insert_back_deck(player_two_cards, prize_card)
        what_it_was = "trick" if how_many_to_lay == 1 else "war"
        print(f"Player {who_won} wins the {what_it_was}.")
        print(f"Piles: Player 1 has {deck_size(player_one_cards)}, Player 2 has {deck_size(player_two_cards)}.")

    # And the champion is...
    if deck_size(player_one_cards) >= deck_size(player_two_cards):
        the_champion = "1"
        clean_up(player_one_cards)
    else:
        the_champion = "2"
        clean_up(player_two_cards)
    print(f"Congratulations, player {the_champion}!")
    return the_champion
