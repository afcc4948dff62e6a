"""Model-written: traces everything with prints and asserts."""


def draw_cards(player, deck, count):
    for k in range(count):
        # print("drawing", k, len(deck))
        if len(deck) > 0:
            add_card(player, deck.pop())
    return count


def take_turn(players, me, deck):
    assert me >= 0
    pl = players[me]
    # print("TURN", me, pl.hand_count)
    if me == HUMAN:
        show_table(players)
    done = False
    while not done:
        if me == HUMAN:
            req = human_request(players, me)
        else:
            req = computer_request(players, me)
        # print("req =", req)
        op = players[req[0]]
        assert op is not pl
        print(ASKS.format(asker=pl.name, asked=op.name, rank=rank_name(req[1])))
        mine = find_rank(pl.hand, req[1])
        theirs = find_rank(op.hand, req[1])
        # print(mine, theirs)
        if theirs is not None:
            print(HANDS_OVER.format(name=op.name, card=mine.card))
            hand, card = remove_rank(op.hand, req[1])
            op.hand_count = list_size(op.hand)
            add_card(pl, card)
        else:
            print(GO_FISH.format(name=op.name))
            if len(deck) == 0:
                # print("HERE 1")
                return False
            card = deck.pop()
            res = add_card(pl, card)
            if me == HUMAN:
                print(YOU_DRAW.format(card=card))
                if res:
                    print(LUCKY_DRAW)
            done = True
        print("deck now", len(deck))
        if pl.hand is None:
            draw_cards(pl, deck, HAND_SIZE)
        if op.hand is None:
            draw_cards(op, deck, HAND_SIZE)
        if pl.hand is None or op.hand is None:
            # print("HERE 2")
            return False
    return True


def play_game(players, deck):
    for pl in players:
        draw_cards(pl, deck, HAND_SIZE)
        # print(pl, pl.hand_count, pl.pair_count)
    cur = 0
    while take_turn(players, cur, deck):
        cur = (cur + 1) % len(players)
    print(GAME_OVER)
    for pl in players:
        n = list_size(pl.pairs)
        if n == 1:
            print(HAS_ONE_PAIR.format(name=pl.name))
        else:
            print(HAS_PAIRS.format(name=pl.name, count=n))
    ws = find_winners(players)
    assert len(ws) > 0
    first = players[ws[0]]
    if len(ws) == 1:
        print(WINNER.format(name=first.name, count=first.pair_count))
    else:
        print(TIE.format(ways=len(ws), names=join_names([players[k].name for k in ws]), count=first.pair_count))
    for pl in players:
        clean_up(pl.hand)
        clean_up(pl.pairs)
        pl.hand = None
        pl.pairs = None
    # print("returning", ws)
    return ws
