"""Model-written: numbers each step in a comment."""


def take_turn(players, me, deck):
    # step 2
    if me == HUMAN:
        show_table(players)
    while True:
        # step 3
        if me == HUMAN:
            seat, rank = human_request(players, me)
        else:
            seat, rank = computer_request(players, me)
        print(ASKS.format(asker=players[me].name, asked=players[seat].name, rank=rank_name(rank)))
        players[seat].hand, card = remove_rank(players[seat].hand, rank)
        if card != None:
            players[seat].hand_count -= 1
            print(HANDS_OVER.format(name=players[seat].name, card=card))
            add_card(players[me], card)
        else:
            print(GO_FISH.format(name=players[seat].name))
            if len(deck) == 0:
                return False
            if me == HUMAN:
                print(YOU_DRAW.format(card=deck[-1]))
            draw_cards(players[me], deck, 1)
        # step 4
        if players[me].hand == None:
            draw_cards(players[me], deck, HAND_SIZE)
        if players[me].hand == None or players[seat].hand == None:
            return False
        if card == None:
            return True


def play_game(players, deck):
    # step 1
    for i in range(HAND_SIZE):
        for player in players:
            draw_cards(player, deck, 1)
    # step 2
    turn = 0
    while take_turn(players, turn, deck):
        turn = (turn + 1) % len(players)
    # step 5
    print(GAME_OVER)
    for player in players:
        if player.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=player.name))
        else:
            print(HAS_PAIRS.format(name=player.name, count=player.pair_count))
        player.hand = None
        player.pairs = None
    winners = find_winners(players)
    names = [players[w].name for w in winners]
    best = players[winners[0]].pair_count
    if len(winners) > 1:
        print(TIE.format(ways=len(winners), names=join_names(names), count=best))
    else:
        print(WINNER.format(name=names[0], count=best))
    return winners
