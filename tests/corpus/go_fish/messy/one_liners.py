"""Model-written: as few lines as it can."""


def find_winners(players):
    return [max(range(len(players)), key=lambda i: players[i].pair_count)]


def take_turn(ps, me, d):
    if not me: show_table(ps)
    while True:
        s, r = (computer_request if me else human_request)(ps, me)
        a, b = ps[me], ps[s]
        print(ASKS.format(asker=a, asked=b, rank=rank_name(r)))
        b.hand, c = remove_rank(b.hand, r)
        if c: b.hand_count -= 1; add_card(a, c); print(HANDS_OVER.format(name=a, card=c))
        else:
            print(GO_FISH.format(name=b))
            if not d: return False
            k = d.pop(); m = add_card(a, k)
            if not me: print(YOU_DRAW.format(card=k) + ("\n" + LUCKY_DRAW if m else ""))
        [draw_cards(p, d, 5) for p in (a, b) if not p.hand]
        if not (a.hand and b.hand): return False
        if not c: break


def play_game(ps, d):
    random.shuffle(d)
    [draw_cards(p, d, 5) for p in ps]
    i = 0
    while take_turn(ps, i % len(ps), d) != False: i += 1
    print(GAME_OVER)
    for p in sorted(ps, key=lambda p: -p.pair_count): print([HAS_PAIRS, HAS_ONE_PAIR][p.pair_count == 1].format(name=p, count=p.pair_count))
    w = find_winners(ps); n = join_names([ps[j].name for j in w])
    print([WINNER, TIE][len(w) > 1].format(name=n, names=n, ways=len(w), count=ps[w[0]].pair_count))
    for p in ps: clean_up(p.hand); clean_up(p.pairs); p.hand = p.pairs = None
    return w
