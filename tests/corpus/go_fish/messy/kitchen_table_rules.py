"""Model-written: narrates each step in comments and plays the game as learnt at home."""


def take_turn(players, me, deck):
    # First we work out whose go it is.
    the_player = players[me]
    # A person needs to look at the table.
    if me == HUMAN:
        show_table(players)
    still_my_go = True
    while still_my_go:
        # Now they pick somebody and a rank.
        if me == HUMAN:
            their_seat, the_rank = human_request(players, me)
        else:
            their_seat, the_rank = computer_request(players, me)
        the_friend = players[their_seat]
        print(ASKS.format(asker=the_player.name, asked=the_friend.name, rank=rank_name(the_rank)))
        # The friend looks through their cards.
        if find_rank(the_friend.hand, the_rank) is not None:
            the_friend.hand, the_card = remove_rank(the_friend.hand, the_rank)
            the_friend.hand_count = the_friend.hand_count - 1
            print(HANDS_OVER.format(name=the_friend.name, card=the_card))
            add_card(the_player, the_card)
        else:
            # Time to go to the pond.
            print(GO_FISH.format(name=the_friend.name))
            still_my_go = False
            caught_one = False
            while len(deck) > 0 and not caught_one:
                the_card = deck.pop()
                caught_one = add_card(the_player, the_card)
                if me == HUMAN:
                    print(YOU_DRAW.format(card=the_card))
                    if caught_one:
                        print(LUCKY_DRAW)
        # Anybody who ran out picks up again.
        if the_player.hand_count == 0:
            draw_cards(the_player, deck, HAND_SIZE)
        if the_friend.hand_count == 0:
            draw_cards(the_friend, deck, HAND_SIZE)
        if the_player.hand_count == 0 or the_friend.hand_count == 0:
            return False
    return True


def play_game(players, deck):
    # Everybody gets their cards.
    cards_each = HAND_SIZE
    if len(players) == 2:
        cards_each = 7
    for the_player in players:
        draw_cards(the_player, deck, cards_each)
    # Then we go round the table.
    whose_go = 0
    while take_turn(players, whose_go, deck):
        whose_go = (whose_go - 1) % len(players)
    # Then we count up.
    print(GAME_OVER)
    for the_player in players:
        if the_player.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=the_player.name))
        else:
            print(HAS_PAIRS.format(name=the_player.name, count=the_player.pair_count))
    the_winners = find_winners(players)
    fewest = min(players[seat].hand_count for seat in the_winners)
    the_winners = [seat for seat in the_winners if players[seat].hand_count == fewest]
    the_names = [players[seat].name for seat in the_winners]
    the_score = players[the_winners[0]].pair_count
    if len(the_winners) == 1:
        print(WINNER.format(name=the_names[0], count=the_score))
    else:
        print(TIE.format(ways=len(the_winners), names=join_names(the_names), count=the_score))
    # Last of all we put the cards back in the box.
    for the_player in players:
        clean_up(the_player.hand)
        clean_up(the_player.pairs)
        the_player.hand = None
        the_player.pairs = None
    return the_winners
