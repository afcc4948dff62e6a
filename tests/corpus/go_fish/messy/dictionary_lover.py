"""Model-written: keeps requests and scores in dictionaries."""


def take_turn(players, me, deck):
    turn = {"asker": players[me], "human": players[me].name == players[HUMAN].name, "hit": True}
    pickers = {True: human_request, False: computer_request}
    if turn["human"]:
        show_table(players)
    while turn["hit"]:
        seat, turn["rank"] = pickers[turn["human"]](players, me)
        turn["asked"] = players[seat]
        words = {"asker": turn["asker"].name, "asked": turn["asked"].name, "rank": rank_name(turn["rank"])}
        print(ASKS.format(**words))
        turn["asked"].hand, turn["card"] = remove_rank(turn["asked"].hand, turn["rank"])
        turn["hit"] = turn["card"] is not None
        if turn["hit"]:
            turn["asked"].hand_count -= 1
            print(HANDS_OVER.format(name=words["asked"], card=turn["card"]))
            add_card(turn["asker"], turn["card"])
        else:
            print(GO_FISH.format(name=words["asked"]))
            if len(deck) < 1:
                return False
            turn["card"] = deck.pop()
            turn["pair"] = add_card(turn["asker"], turn["card"])
            if turn["human"]:
                print(YOU_DRAW.format(card=turn["card"]))
            if turn["human"] and turn["pair"]:
                print(LUCKY_DRAW)
        for key in ("asker", "asked"):
            if turn[key].hand_count == 0:
                draw_cards(turn[key], deck, 1)
        for key in ("asker", "asked"):
            if turn[key].hand_count == 0:
                return False
    return True


def play_game(players, deck):
    next_seat = {}
    for i in range(len(players)):
        draw_cards(players[i], deck, HAND_SIZE)
        next_seat[i] = i + 1
    next_seat[len(players) - 1] = 0
    seat = 0
    while take_turn(players, seat, deck):
        seat = next_seat[seat]
    scores = {}
    for p in players:
        scores[p.name] = p.pair_count
    print(GAME_OVER)
    for name, count in scores.items():
        print({1: HAS_ONE_PAIR}.get(count, HAS_PAIRS).format(name=name, count=count))
    winners = find_winners(players)
    result = {"ways": len(winners), "count": players[winners[0]].pair_count}
    result["name"] = players[winners[0]].name
    result["names"] = join_names([players[i].name for i in winners])
    print({1: WINNER}.get(len(winners), TIE).format(**result))
    for p in players:
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand, p.pairs = None, None
        p.hand_count, p.pair_count = 0, 0
    return winners
