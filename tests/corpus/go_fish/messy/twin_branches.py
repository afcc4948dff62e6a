"""Model-written: writes the human's turn and the computer's apart."""


def take_turn(players, me, deck):
    p = players[me]
    if me == 0:
        show_table(players)
        while True:
            seat, rank = human_request(players, 0)
            o = players[seat]
            print(ASKS.format(asker=p.name, asked=o.name, rank=rank_name(rank)))
            o.hand, got = remove_rank(o.hand, rank)
            if got:
                o.hand_count = o.hand_count - 1
                print(HANDS_OVER.format(name=o.name, card=got))
                add_card(p, got)
            else:
                print(GO_FISH.format(name=o.name))
                if len(deck) < 1:
                    return False
                new = deck.pop()
                print(YOU_DRAW.format(card=new))
                if add_card(p, new):
                    print(LUCKY_DRAW)
            if p.hand is None:
                draw_cards(p, deck, 5)
            if o.hand is None:
                draw_cards(o, deck, 5)
            if p.hand is None or o.hand is None:
                return False
            if not got:
                return True
    else:
        while True:
            seat, rank = computer_request(players, me)
            o = players[seat]
            print(ASKS.format(asker=p.name, asked=o.name, rank=rank_name(rank)))
            o.hand, got = remove_rank(o.hand, rank)
            if got:
                print(HANDS_OVER.format(name=o.name, card=got))
                add_card(p, got)
            else:
                print(GO_FISH.format(name=p.name))
                if len(deck) < 1:
                    return False
                add_card(p, deck.pop())
            if p.hand is None:
                draw_cards(p, deck, 5)
            if o.hand is None:
                draw_cards(o, deck, 5)
            if p.hand is None or o.hand is None:
                return False
            if not got:
                return True


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, 5)
    playing = True
    while playing:
        for i in range(len(players)):
            if take_turn(players, i, deck) == False:
                playing = False
    print(GAME_OVER)
    for p in players:
        if p.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=p.name))
        else:
            print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
    win = find_winners(players)
    if len(win) == 1:
        print(WINNER.format(name=players[win[0]].name, count=players[win[0]].pair_count))
    else:
        names = []
        for i in win:
            names.append(players[i].name)
        print(TIE.format(ways=len(win), names=join_names(names), count=players[win[0]].pair_count))
    for p in players:
        clean_up(p.hand)
        p.hand = None
    return win
