"""Model-written: plays by what it remembers from home."""


def take_turn(players, me, deck):
    fisher = players[me]
    if me == HUMAN:
        show_table(players)
    my_go = True
    while my_go:
        if me == HUMAN:
            target, wish = human_request(players, me)
        else:
            target, wish = computer_request(players, me)
        victim = players[target]
        print(ASKS.format(asker=fisher, asked=victim, rank=rank_name(wish)))
        victim.hand, catch = remove_rank(victim.hand, wish)
        victim.hand_count = list_size(victim.hand)
        if catch is None:
            print(GO_FISH.format(name=victim))
            if len(deck) == 0:
                return True
            catch = deck.pop()
            book = add_card(fisher, catch)
            if me == HUMAN:
                print(YOU_DRAW.format(card=catch))
                if book:
                    print(LUCKY_DRAW)
            my_go = catch.rank == wish
        else:
            print(HANDS_OVER.format(name=victim, card=catch))
            add_card(fisher, catch)
        if fisher.hand_count == 0:
            draw_cards(fisher, deck, HAND_SIZE)
        if victim.hand_count == 0:
            draw_cards(victim, deck, HAND_SIZE)
        if fisher.hand_count == 0 or victim.hand_count == 0:
            return False
    return True


def play_game(players, deck):
    start = 7 if len(players) == 2 else 5
    for kid in players:
        draw_cards(kid, deck, start)
    seat = 0
    while take_turn(players, seat, deck):
        seat += 1
        if seat == len(players):
            seat = 0
    print(GAME_OVER)
    for kid in players:
        if kid.pair_count != 1:
            print(HAS_PAIRS.format(name=kid, count=kid.pair_count))
        else:
            print(HAS_ONE_PAIR.format(name=kid))
        clean_up(kid.hand)
        clean_up(kid.pairs)
        kid.hand, kid.pairs = None, None
    for seat in find_winners(players):
        print(WINNER.format(name=players[seat], count=players[seat].pair_count))
    return find_winners(players)
