"""Model-written: keeps things in dictionaries."""


def take_turn(players, me, deck):
    t = {"from": players[me], "human": me == 0}
    if t["human"]:
        show_table(players)
    seat, t["rank"] = {True: human_request, False: computer_request}[t["human"]](players, me)
    t["to"] = players[seat]
    while True:
        print(ASKS.format(asker=t["from"].name, asked=t["to"].name, rank=rank_name(t["rank"])))
        t["to"].hand, card = remove_rank(t["to"].hand, t["rank"])
        if card:
            t["to"].hand_count -= 1
            print(HANDS_OVER.format(name=t["to"].name, card=card))
            add_card(t["from"], card)
        else:
            print(GO_FISH.format(name=t["to"].name))
            if deck:
                top = deck.pop()
                pair = add_card(t["from"], top)
                if t["human"]:
                    print(YOU_DRAW.format(card=top))
                    if pair:
                        print(LUCKY_DRAW)
        for k in ["from", "to"]:
            if not t[k].hand:
                draw_cards(t[k], deck, 5)
        if not t["from"].hand or not t["to"].hand:
            return False
        if not card:
            return len(deck) > 0


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, 5)
    i = 0
    while take_turn(players, i, deck):
        i = (i + 1) % len(players)
    scores = {}
    for p in players:
        scores[p.name] = p.pair_count
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = p.pairs = None
    print(GAME_OVER)
    for name in scores:
        if scores[name] > 1:
            print(HAS_PAIRS.format(name=name, count=scores[name]))
        else:
            print(HAS_ONE_PAIR.format(name=name))
    high = max(scores.values())
    tops = [name for name in scores if scores[name] == high]
    if len(tops) == 1:
        print(WINNER.format(name=tops[0], count=high))
    else:
        print(TIE.format(ways=len(tops), names=join_names(tops), count=high))
    return find_winners(players)
