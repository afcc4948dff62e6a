"""Model-written: goes again by recursion."""


def take_turn(players, me, deck):
    you = players[me]
    if me == 0:
        show_table(players)
        s, r = human_request(players, me)
    else:
        s, r = computer_request(players, me)
    them = players[s]
    print(ASKS.format(asker=you.name, asked=them.name, rank=r))
    if find_rank(them.hand, r):
        them.hand, c = remove_rank(them.hand, r)
        them.hand_count -= 1
        print(HANDS_OVER.format(name=them.name, card=c))
        add_card(you, c)
        if not top_up(you, deck) or not top_up(them, deck):
            return False
        take_turn(players, me, deck)
        return True
    print(GO_FISH.format(name=them.name))
    if not deck:
        return False
    c = deck.pop()
    lucky = add_card(you, c)
    if me == 0:
        print(YOU_DRAW.format(card=c))
        if lucky:
            print(LUCKY_DRAW)
    return top_up(you, deck) and top_up(them, deck)


def top_up(p, deck):
    if not p.hand:
        draw_cards(p, deck, 5)
    return p.hand is not None


def go_round(players, n, deck):
    if take_turn(players, n, deck):
        go_round(players, (n + 1) % len(players), deck)


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, 5)
    go_round(players, 0, deck)
    print(GAME_OVER)
    for p in players:
        line = HAS_ONE_PAIR if p.pair_count == 1 else HAS_PAIRS
        print(line.format(name=p.name, count=p.pair_count))
    w = find_winners(players)
    top = players[w[0]]
    if len(w) == 1:
        print(WINNER.format(name=top.name, count=top.pair_count))
    else:
        print(TIE.format(ways=len(w), names=", ".join(players[i].name for i in w), count=top.pair_count))
    for p in players:
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = p.pairs = None
        p.hand_count = p.pair_count = 0
    return w
