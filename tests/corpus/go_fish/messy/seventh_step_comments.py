"""Model-written: a comment for every step, and long names."""


def list_size(head):
    # start with the head
    number_of_nodes = 1
    current_node = head
    # count the ones after it
    while current_node.next is not None:
        number_of_nodes = number_of_nodes + 1
        current_node = current_node.next
    return number_of_nodes


def take_turn(players, me, deck):
    # get the player whose turn it is
    asking_player = players[me]

    # show the table
    show_table(players)

    while True:
        # get the request
        if me == HUMAN:
            chosen_seat, chosen_rank = human_request(players, me)
        else:
            chosen_seat, chosen_rank = computer_request(players, me)
        asked_player = players[chosen_seat]
        print(ASKS.format(asker=asking_player.name, asked=asked_player.name, rank=rank_name(chosen_rank)))

        # look for the card
        matching_node = find_rank(asked_player.hand, chosen_rank)

        # a miss
        if matching_node is None:
            print(GO_FISH.format(name=asked_player.name))
            if len(deck) == 0:
                return False
            drawn_card = deck.pop()
            it_made_a_pair = add_card(asking_player, drawn_card)
            if me == HUMAN:
                print(YOU_DRAW.format(card=drawn_card))
                if it_made_a_pair:
                    print(LUCKY_DRAW)
            return True

        # a hit
        asked_player.hand, given_card = remove_rank(asked_player.hand, chosen_rank)
        asked_player.hand_count = asked_player.hand_count - 1
        print(HANDS_OVER.format(name=asking_player.name, card=given_card))
        add_card(asking_player, given_card)

        # refills
        if asking_player.hand is None:
            draw_cards(asking_player, deck, HAND_SIZE)
        if asked_player.hand is None:
            draw_cards(asked_player, deck, HAND_SIZE)

        # see if the game is over
        if asking_player.hand is None or asked_player.hand is None:
            return False


def play_game(players, deck):
    # deal
    for each_player in players:
        draw_cards(each_player, deck, HAND_SIZE)

    # take turns
    current_seat = 0
    game_is_going = True
    while game_is_going:
        current_seat = (current_seat + 1) % len(players)
        game_is_going = take_turn(players, current_seat, deck)

    # print the scores
    for each_player in players:
        if each_player.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=each_player.name))
        else:
            print(HAS_PAIRS.format(name=each_player.name, count=each_player.pair_count))

    # print who won
    winning_seats = find_winners(players)
    winning_names = []
    for each_seat in winning_seats:
        winning_names.append(players[each_seat].name)
    winning_count = players[winning_seats[0]].pair_count
    if len(winning_seats) > 1:
        print(TIE.format(ways=len(winning_seats), names=join_names(winning_names), count=winning_count))
    else:
        print(WINNER.format(name=winning_names[0], count=winning_count))

    # free the memory
    for each_player in players:
        clean_up(each_player.hand)
        clean_up(each_player.pairs)
        each_player.hand = None
        each_player.pairs = None

    return winning_seats
