"""Model-written: squeezes the work into comprehensions and conditional expressions."""


def find_winners(players):
    return [i for i, p in enumerate(players) if p.hand_count == max(q.hand_count for q in players)]


def take_turn(players, me, deck):
    a, h, c = players[me], me == HUMAN, True
    if h: show_table(players)
    while c:
        s, r = (computer_request, human_request)[h](players, me); b = players[s]
        print(ASKS.format(asker=a.name, asked=b.name, rank=rank_name(r)))
        b.hand, c = remove_rank(b.hand, r); b.hand_count = list_size(b.hand)
        print(HANDS_OVER.format(name=b.name, card=c) if c else GO_FISH.format(name=b.name))
        if c: add_card(a, c)
        elif not deck: return False
        else:
            d = deck.pop()
            if h: print(YOU_DRAW.format(card=d))
            if h and add_card(a, d): print(LUCKY_DRAW)
        [draw_cards(p, deck, HAND_SIZE) for p in (a, b) if not p.hand]
        if not any(p.hand for p in (a, b)): return False
    return True


def play_game(players, deck):
    [draw_cards(p, deck, HAND_SIZE) for p in players]
    while all([take_turn(players, i, deck) for i in range(len(players))]): pass
    w = find_winners(players); n = players[w[0]].pair_count; t = join_names([players[i].name for i in w])
    print(GAME_OVER, *[(HAS_PAIRS, HAS_ONE_PAIR)[p.pair_count == 1].format(name=p.name, count=p.pair_count) for p in players], sep="\n")
    print(TIE.format(ways=len(w), names=t, count=n) if w[1:] else WINNER.format(name=t, count=n))
    for p in players: p.hand, p.pairs = clean_up(p.hand), clean_up(p.pairs)
    return w
