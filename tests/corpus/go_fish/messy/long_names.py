"""Model-written: spells every name out."""


def clean_up(head):
    node_we_are_on = head
    while node_we_are_on is not None:
        node_we_are_on.next = None
        node_we_are_on = node_we_are_on.next


def take_turn(players, me, deck):
    player_asking = players[me]
    show_table(players)
    still_my_turn = True
    while still_my_turn:
        if me == HUMAN:
            chosen_seat, chosen_rank = human_request(players, me)
        else:
            chosen_seat, chosen_rank = computer_request(players, me)
        player_asked = players[chosen_seat]
        print(ASKS.format(asker=player_asking.name, asked=player_asked.name, rank=rank_name(chosen_rank)))
        if find_rank(player_asked.hand, chosen_rank):
            player_asked.hand, card_taken = remove_rank(player_asked.hand, chosen_rank)
            player_asked.hand_count -= 1
            print(HANDS_OVER.format(name=player_asked.name, card=card_taken))
            add_card(player_asking, card_taken)
        else:
            print(GO_FISH.format(name=player_asked.name))
            still_my_turn = False
            if len(deck) == 0:
                return False
        if len(deck) > 0:
            card_from_deck = deck.pop()
            it_made_a_pair = add_card(player_asking, card_from_deck)
            if me == HUMAN:
                print(YOU_DRAW.format(card=card_from_deck))
                if it_made_a_pair:
                    print(LUCKY_DRAW)
        if player_asking.hand_count == 0:
            draw_cards(player_asking, deck, HAND_SIZE)
        if player_asked.hand_count == 0:
            draw_cards(player_asked, deck, HAND_SIZE)
        if player_asking.hand_count == 0 or player_asked.hand_count == 0:
            return False
    return True


def play_game(players, deck):
    for each_player in players:
        while each_player.hand_count < HAND_SIZE and len(deck) > 0:
            draw_cards(each_player, deck, 1)
    seat_to_play = 0
    while take_turn(players, seat_to_play, deck):
        seat_to_play = (seat_to_play + 1) % len(players)
    print(GAME_OVER)
    for each_player in players:
        number_of_pairs = each_player.pair_count
        if number_of_pairs == 1:
            print(HAS_ONE_PAIR.format(name=each_player.name))
        else:
            print(HAS_PAIRS.format(name=each_player.name, count=number_of_pairs))
        clean_up(each_player.hand)
        clean_up(each_player.pairs)
        each_player.hand = None
        each_player.pairs = None
    winning_seats = find_winners(players)
    winning_names = [players[seat].name for seat in winning_seats]
    if len(winning_seats) == 1:
        print(WINNER.format(name=winning_names[0], count=number_of_pairs))
    else:
        print(TIE.format(ways=len(winning_seats), names=join_names(winning_names),
                         count=players[winning_seats[0]].pair_count))
    return winning_seats
