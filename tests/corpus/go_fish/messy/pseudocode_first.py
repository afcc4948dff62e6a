"""Model-written: a plan in comments, with code filled in under each line."""


def take_turn(players, me, deck):
    # who is playing
    player = players[me]
    # show the table
    if me == HUMAN:
        show_table(players)
    answer = "yes"
    while answer == "yes":
        # get the question
        if me == HUMAN:
            seat, rank = human_request(players, me)
        else:
            seat, rank = computer_request(players, me)
        opponent = players[seat]
        print(ASKS.format(asker=player.name, asked=opponent.name, rank=rank_name(rank)))
        # get the answer
        node = find_rank(opponent.hand, rank)
        if node is None:
            answer = "no"
        # move a card
        if answer == "yes":
            print(HANDS_OVER.format(name=opponent.name, card=node.card))
            opponent.hand, card = remove_rank(opponent.hand, rank)
            opponent.hand_count -= 1
            add_card(player, card)
        if answer == "no":
            print(GO_FISH.format(name=opponent.name))
            if len(deck) == 0:
                return False
            card = deck.pop()
            if me == HUMAN:
                print(YOU_DRAW.format(card=card))
            player.hand = insert_sorted(player.hand, card)
            player.hand_count += 1
        # check the hands
        if player.hand_count == 0:
            draw_cards(player, deck, HAND_SIZE)
        if opponent.hand_count == 0:
            draw_cards(opponent, deck, HAND_SIZE)
        if player.hand_count == 0 or opponent.hand_count == 0:
            return False
    # done
    return len(deck) > 0


def play_game(players, deck):
    # deal
    for player in players:
        draw_cards(player, deck, HAND_SIZE)
    # play
    seat = 0
    result = take_turn(players, seat, deck)
    while result:
        seat = (seat + 1) % len(players)
        result = take_turn(players, seat, deck)
    # put the cards away
    for player in players:
        clean_up(player.hand)
        clean_up(player.pairs)
        player.hand = None
        player.pairs = None
    # scores
    print(GAME_OVER)
    for player in players:
        score = list_size(player.pairs) // 2
        if score == 1:
            print(HAS_ONE_PAIR.format(name=player.name))
        else:
            print(HAS_PAIRS.format(name=player.name, count=score))
    # winners
    winners = []
    names = []
    for seat in find_winners(players):
        winners.append(players[seat])
        names.append(players[seat].name)
    if len(winners) == 1:
        print(WINNER.format(name=names[0], count=winners[0].pair_count))
    else:
        print(TIE.format(ways=len(winners), names=join_names(names), count=winners[0].pair_count))
    return winners
