"""Model-written: written the night before."""


def take_turn(players, me, deck):
    if me == 0:
        show_table(players)
        x = human_request(players, me)
    else:
        x = computer_request(players, me)
    p2 = players[x[0]]
    print(ASKS.format(asker=players[me].name, asked=p2.name, rank=rank_name(x[1])))
    if find_rank(p2.hand, x[1]) != None:
        y = remove_rank(p2.hand, x[1])
        p2.hand = y[0]
        p2.hand_count -= 1
        print(HANDS_OVER.format(name=p2.name, card=y[1]))
        add_card(players[me], y[1])
    else:
        print(GO_FISH.format(name=p2.name))
        if draw_cards(players[me], deck, 1) == 0:
            return False
    return True


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, 5)
    t = 0
    while take_turn(players, t, deck):
        t = (t + 1) % len(players)
    print(GAME_OVER)
    for p in players:
        if p.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=p.name))
        else:
            print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
    return find_winners(players)
