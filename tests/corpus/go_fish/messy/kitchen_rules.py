"""Model-written: chatty names, and a dictionary shared between two functions."""

memory = {"last_asked": 0}


def top_up(somebody, pond):
    if somebody.hand_count == 0:
        draw_cards(somebody, pond, HAND_SIZE)


def take_turn(players, me, deck):
    fisher = players[me]
    if me == HUMAN:
        show_table(players)
    my_go = True
    while my_go == True:
        if me != HUMAN:
            who, wish = computer_request(players, me)
        else:
            who, wish = human_request(players, me)
        memory["last_asked"] = who
        victim = players[who]
        print(ASKS.format(asker=fisher.name, asked=victim.name, rank=rank_name(wish)))
        if find_rank(victim.hand, wish) == None:
            print(GO_FISH.format(name=victim.name))
            if len(deck) == 0:
                return False
            fish = deck.pop()
            yay = add_card(fisher, fish)
            if me == HUMAN:
                print(YOU_DRAW.format(card=fish))
                if yay:
                    print(LUCKY_DRAW)
            if fish.rank != wish:
                my_go = False
        else:
            victim.hand, prize = remove_rank(victim.hand, wish)
            victim.hand_count = list_size(victim.hand)
            print(HANDS_OVER.format(name=victim.name, card=prize))
            add_card(fisher, prize)
        top_up(victim, deck)
        top_up(fisher, deck)
        if victim.hand_count == 0 or fisher.hand_count == 0:
            return False
    return True


def play_game(players, deck):
    for somebody in players:
        while somebody.hand_count < HAND_SIZE and len(deck) > 0:
            add_card(somebody, deck.pop())
    whose_go = 0
    while take_turn(players, whose_go, deck) == True:
        whose_go = memory["last_asked"]
    print(GAME_OVER)
    champs = find_winners(players)
    for somebody in players:
        if somebody.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=somebody.name))
        else:
            print(HAS_PAIRS.format(name=somebody.name, count=somebody.pair_count))
        clean_up(somebody.hand)
        clean_up(somebody.pairs)
        somebody.hand = None
        somebody.pairs = None
    champ = players[champs[0]]
    if len(champs) == 1:
        print(WINNER.format(name=champ.name, count=champ.pair_count))
    else:
        everyone = join_names([players[c].name for c in champs])
        print(TIE.format(ways=len(champs), names=everyone, count=champ.pair_count))
    return champs
