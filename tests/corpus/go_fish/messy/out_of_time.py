"""Model-written: a draft handed in at the deadline."""


def take_turn(players, me, deck):
    p = players[me]
    if me == HUMAN:
        show_table(players)
        ask = human_request
    else:
        ask = computer_request

    while True:
        seat, rank = ask(players, me)
        q = players[seat]
        print(ASKS.format(asker=p, asked=q, rank=rank_name(rank)))
        q.hand, card = remove_rank(q.hand, rank)
        if card is None:
            break
        print(HANDS_OVER.format(name=q, card=card))
        q.hand_count -= 1
        add_card(p, card)
        if p.hand is None or q.hand is None:
            return False

    print(GO_FISH.format(name=q))
    if not deck:
        return False
    if me == HUMAN:
        print(YOU_DRAW.format(card=deck[-1]))
    draw_cards(p, deck, 1)
    return p.hand is not None


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, HAND_SIZE)
    i = 0
    while take_turn(players, i, deck):
        i = (i + 1) % len(players)
    print(GAME_OVER)
    for p in players:
        if p.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=p))
        else:
            print(HAS_PAIRS.format(name=p, count=p.pair_count))
    w = find_winners(players)
    print(WINNER.format(name=players[w[0]], count=players[w[0]].pair_count))
    # TODO finish
    return w
