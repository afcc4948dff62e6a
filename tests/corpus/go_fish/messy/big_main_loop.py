"""Model-written: puts most of its effort into the main loop."""


def take_turn(players, me, deck):
    pl = players[me]
    while pl.hand_count > 0:
        if me > 0:
            n, rnk = computer_request(players, me)
        else:
            n, rnk = human_request(players, me)
        opp = players[n]
        print(ASKS.format(asker=pl.name, asked=opp.name, rank=rank_name(rnk)))
        if find_rank(opp.hand, rnk) is None:
            print(GO_FISH.format(name=opp.name))
            if len(deck) == 0:
                print(GAME_OVER)
                return False
            crd = deck.pop()
            res = add_card(pl, crd)
            if me == 0:
                print(YOU_DRAW.format(card=crd))
                if res:
                    print(LUCKY_DRAW)
            break
        opp.hand, crd = remove_rank(opp.hand, rnk)
        opp.hand_count -= 1
        add_card(pl, crd)
        print(HANDS_OVER.format(name=opp.name, card=crd))
    return True


def play_game(players, deck):
    for pl in players:
        draw_cards(pl, deck, 5)
    cur = 0
    run = True
    while run:
        if cur == 0:
            show_table(players)
        run = take_turn(players, cur, deck)
        for pl in players:
            if run and pl.hand_count == 0:
                draw_cards(pl, deck, 5)
                if pl.hand_count == 0:
                    run = False
        cur = (cur + 1) % len(players)
    print(GAME_OVER)
    for pl in players:
        print((HAS_PAIRS if pl.pair_count != 1 else HAS_ONE_PAIR).format(name=pl.name, count=pl.pair_count))
        clean_up(pl.hand)
        clean_up(pl.pairs)
        pl.hand = None
        pl.pairs = None
    w = find_winners(players)
    if len(w) == 1:
        print(WINNER.format(name=players[w[0]].name, count=players[w[0]].pair_count))
        return w[0]
    print(TIE.format(ways=len(w), names=join_names([players[k].name for k in w]), count=players[w[0]].pair_count))
    return w
