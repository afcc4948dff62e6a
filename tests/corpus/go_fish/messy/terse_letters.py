"""Model-written: one-letter names and as few lines as possible."""


def clean_up(head):
    while head:
        head.next = None
        head = head.next


def take_turn(players, me, deck):
    p = players[me]
    if not me: show_table(players)
    while 1:
        s, r = computer_request(players, me) if me else human_request(players, me)
        o = players[s]
        print(ASKS.format(asker=p.name, asked=o.name, rank=rank_name(r)))
        o.hand, c = remove_rank(o.hand, r)
        if c:
            print(HANDS_OVER.format(name=o.name, card=c))
            o.hand_count -= 1; add_card(p, c)
        else:
            print(GO_FISH.format(name=o.name))
            if not deck: break
            d = deck.pop(); k = add_card(p, d)
            if not me: print(YOU_DRAW.format(card=d))
            if k and not me: print(LUCKY_DRAW)
        for x in p, o:
            if not x.hand: draw_cards(x, deck, 1)
        if not (p.hand and o.hand): break
        if not c: return True
    print(GAME_OVER)
    return False


def play_game(players, deck):
    for p in players: draw_cards(p, deck, 5)
    t = 0
    while take_turn(players, t, deck):
        t += 1
        if t >= len(players): t = 1
    print(GAME_OVER)
    w = find_winners(players)
    n = [players[i].name for i in w]; m = players[w[0]].pair_count
    for p in players:
        if p.pair_count == 1: print(HAS_ONE_PAIR.format(name=p.name))
        else: print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
        if len(w) > 1: print(TIE.format(ways=len(w), names=join_names(n), count=m))
        else: print(WINNER.format(name=n[0], count=m))
    for p in players:
        clean_up(p.hand); clean_up(p.pairs)
        p.hand = p.pairs = None
    return w
