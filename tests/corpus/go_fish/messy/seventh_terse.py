"""Model-written: terse, with comprehensions and itertools."""

from itertools import cycle


def walk(n):
    while n:
        yield n.card
        n = n.next


def computer_request(ps, me):
    r = random.choice([c.rank for c in walk(ps[me].hand)])
    return random.choice([i for i in range(len(ps)) if i != me]), r


def take_turn(ps, me, d):
    p = ps[me]
    h = p.name == ps[HUMAN].name
    if h: show_table(ps)
    while 1:
        s, r = (human_request if h else computer_request)(ps, me)
        q = ps[s]
        print(ASKS.format(asker=p, asked=q, rank=rank_name(r)))
        q.hand, c = remove_rank(q.hand, r)
        q.hand_count = list_size(q.hand)
        print((HANDS_OVER if c else GO_FISH).format(name=q, card=c))
        if not (c or d): return False
        k = c or d.pop()
        m = add_card(p, k)
        if h and not c: print(YOU_DRAW.format(card=k) + ("\n" + LUCKY_DRAW) * m)
        any(draw_cards(x, d, HAND_SIZE) for x in (p, q) if not x.hand)
        if not (p.hand and q.hand): return False
        if not c: return True


def play_game(ps, d):
    for p in ps:
        while d and p.hand_count < HAND_SIZE: draw_cards(p, d, HAND_SIZE - p.hand_count)
    for i in cycle(range(len(ps))):
        if not take_turn(ps, i, d): break
    w = find_winners(ps)
    print(GAME_OVER)
    for p in ps:
        print((HAS_PAIRS, HAS_ONE_PAIR)[p.pair_count == 1].format(name=p, count=p.pair_count))
        p.hand, p.pairs = clean_up(p.hand), clean_up(p.pairs)
    n = join_names([ps[i].name for i in w])
    print((TIE if len(w) > 1 else WINNER).format(ways=len(w), name=n, names=n, count=ps[w[0]].pair_count))
    return w if len(w) > 1 else w[0]
