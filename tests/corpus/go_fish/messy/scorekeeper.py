"""Model-written: keeps an eye on the score at every step."""


def computer_request(players, me):
    others = [n for n in range(len(players)) if n != me]
    seat = others[random.randrange(len(others))]
    node = players[me].hand
    for step in range(random.randrange(list_size(node))):
        node = node.next
    return seat, node.card.rank


def take_turn(players, me, deck):
    current_player = players[me]
    is_human = me == HUMAN
    if is_human:
        show_table(players)
    while True:
        request = human_request(players, me) if is_human else computer_request(players, me)
        other_player = players[request[0]]
        print(ASKS.format(asker=current_player.name, asked=other_player.name, rank=rank_name(request[1])))
        scored = find_rank(other_player.hand, request[1]) is not None
        if scored:
            other_player.hand, won_card = remove_rank(other_player.hand, request[1])
            print(HANDS_OVER.format(name=other_player.name, card=won_card))
            add_card(current_player, won_card)
            current_player.pair_count += 1  # one point
        else:
            print(GO_FISH.format(name=other_player.name))
            if not deck:
                return False
            drawn_card = deck.pop()
            lucky = add_card(current_player, drawn_card)
            if is_human:
                print(YOU_DRAW.format(card=drawn_card))
            if is_human and lucky:
                print(LUCKY_DRAW)
        for each in (current_player, other_player):
            if each.hand is None:
                draw_cards(each, deck, HAND_SIZE)
        if current_player.hand is None or other_player.hand is None:
            return False
        if not scored:
            return True


def find_winners(players):
    scores = [each.pair_count for each in players]
    return [scores.index(max(scores))]


def play_game(players, deck):
    for each in players:
        draw_cards(each, deck, HAND_SIZE)
    turns_played = 0
    total_score = 0
    while total_score < 13:
        if not take_turn(players, turns_played % len(players), deck):
            break
        turns_played += 1
        total_score = sum(each.pair_count for each in players)
    print(GAME_OVER)
    for each in players:
        if each.pair_count != 1:
            print(HAS_PAIRS.format(name=each.name, count=each.pair_count))
        else:
            print(HAS_ONE_PAIR.format(name=each.name))
    winners = find_winners(players)
    high_score = players[winners[0]].pair_count
    winner_names = [players[n].name for n in winners]
    if len(winners) == 1:
        print(WINNER.format(name=winner_names[0], count=high_score))
    else:
        print(TIE.format(ways=len(winners), names=join_names(winner_names), count=high_score))
    for each in players:
        clean_up(each.hand)
        clean_up(each.pairs)
        each.hand = each.pairs = None
        each.hand_count = each.pair_count = 0
    return winners
