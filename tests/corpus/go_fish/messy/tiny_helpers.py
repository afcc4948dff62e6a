"""Model-written: a helper for everything."""


def choose(players, me):
    if me == HUMAN:
        return human_request(players, me)
    return computer_request(players, me)


def give(a, b, rank):
    b.hand, card = remove_rank(b.hand, rank)
    b.hand_count -= 1
    print(HANDS_OVER.format(name=b.name, card=card))
    if add_card(a, card):
        a.pair_count += 1


def fish(a, me, deck):
    card = deck.pop()
    if me == HUMAN:
        print(YOU_DRAW.format(card=card))
    if add_card(a, card):
        print(LUCKY_DRAW)


def refill(both, deck):
    for p in both:
        if p.hand is None:
            draw_cards(p, deck, 1)
    return all(p.hand for p in both)


def take_turn(players, me, deck):
    if me == HUMAN:
        show_table(players)
    while True:
        seat, rank = choose(players, me)
        a, b = players[me], players[seat]
        print(ASKS.format(asker=a.name, asked=b.name, rank=rank_name(rank)))
        if not find_rank(b.hand, rank):
            break
        give(a, b, rank)
        if not refill([a, b], deck):
            return False
    print(GO_FISH.format(name=b.name))
    if not deck:
        return False
    fish(a, me, deck)
    return refill([a, b], deck)


def score_line(p):
    if p.pair_count == 1:
        return HAS_ONE_PAIR.format(name=p.name)
    return HAS_PAIRS.format(name=p.name, count=p.pair_count)


def last_line(players, seats):
    names = [players[s].name for s in seats]
    n = players[seats[0]].pair_count
    if len(seats) == 1:
        return WINNER.format(name=names[0], count=n)
    return TIE.format(ways=len(players), names=join_names(names), count=n)


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, HAND_SIZE)
    me = 0
    while take_turn(players, me, deck):
        me = (me + 1) % len(players)
    print(GAME_OVER)
    for p in players:
        print(score_line(p))
        clean_up(p.hand)
        clean_up(p.pairs)
    print(last_line(players, find_winners(players)))
    return find_winners(players)
