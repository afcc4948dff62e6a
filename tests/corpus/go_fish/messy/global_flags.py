"""Model-written: shares the state of the game through global variables."""


game_over = False
whose_turn = 0
keep_going = True


def check_hand(p, deck):
    global game_over, keep_going
    if p.hand_count == 0:
        draw_cards(p, deck, HAND_SIZE)
    if p.hand_count == 0:
        game_over = True
        keep_going = False


def take_turn(players, me, deck):
    global game_over, keep_going
    keep_going = True
    if me == HUMAN:
        show_table(players)
    while keep_going:
        if me == HUMAN:
            who, what = human_request(players, me)
        else:
            who, what = computer_request(players, me)
        print(ASKS.format(asker=players[me].name, asked=players[who].name, rank=rank_name(what)))
        players[who].hand, c = remove_rank(players[who].hand, what)
        if c is not None:
            players[who].hand_count = players[who].hand_count - 1
            print(HANDS_OVER.format(name=players[who].name, card=c))
            add_card(players[me], c)
        else:
            keep_going = False
            print(GO_FISH.format(name=players[who].name))
            if len(deck) == 0:
                game_over = True
            else:
                c = deck.pop()
                if me == HUMAN:
                    print(YOU_DRAW.format(card=c))
                if add_card(players[me], c):
                    print(LUCKY_DRAW)
        check_hand(players[me], deck)
        check_hand(players[who], deck)


def play_game(players, deck):
    global whose_turn
    whose_turn = 0
    for p in players:
        draw_cards(p, deck, HAND_SIZE)
    while not game_over:
        whose_turn += 1
        if whose_turn == len(players):
            whose_turn = 0
        take_turn(players, whose_turn, deck)
    print(GAME_OVER)
    for p in players:
        if p.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=p.name))
        else:
            print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = None
        p.pairs = None
    winners = find_winners(players)
    names = []
    for i in winners:
        names.append(players[i].name)
    score = players[winners[0]].pair_count
    if len(names) == 1:
        print(WINNER.format(name=names[0], count=score))
    else:
        print(TIE.format(ways=len(names), names=join_names(names), count=score))
    return winners
