"""Model-written: a short take_turn and a play_game that runs everything."""


def take_turn(players, me, deck):
    if me == 0:
        show_table(players)
        s, r = human_request(players, me)
    else:
        s, r = computer_request(players, me)
    print(ASKS.format(asker=players[me].name, asked=players[s].name, rank=rank_name(r)))
    players[s].hand, c = remove_rank(players[s].hand, r)
    if c != None:
        players[s].hand_count -= 1
        print(HANDS_OVER.format(name=players[s].name, card=c))
        add_card(players[me], c)
    else:
        print(GO_FISH.format(name=players[s].name))
        if len(deck) < 1:
            return False
        new = deck.pop()
        if me == 0:
            print(YOU_DRAW.format(card=new))
        if add_card(players[me], new) and me == 0:
            print(LUCKY_DRAW)
    return True


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, 5)
    turn = 0
    running = True
    while running:
        before = players[turn].pair_count
        running = take_turn(players, turn, deck)
        for p in players:
            if p.hand_count == 0:
                draw_cards(p, deck, 5)
            if p.hand_count == 0:
                running = False
        if players[turn].pair_count > before:
            continue
        turn += 1
        if turn == len(players):
            turn = 0
    print(GAME_OVER)
    for p in players:
        print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
    won = find_winners(players)
    names = []
    for i in won:
        names.append(players[i].name)
    if len(won) == 1:
        print(WINNER.format(name=names[0], count=players[won[0]].pair_count))
    else:
        print(TIE.format(ways=len(won), names=join_names(names), count=players[won[0]].pair_count))
    for p in players:
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = None
        p.pairs = None
    return won
