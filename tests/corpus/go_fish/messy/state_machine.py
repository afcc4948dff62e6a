"""Model-written: drives the turn with a string that names the current phase."""


def take_turn(players, me, deck):
    state = "start"
    p = players[me]
    while state != "done" and state != "over":
        if state == "start":
            if me == HUMAN:
                show_table(players)
            state = "ask"
        elif state == "ask":
            if me == HUMAN:
                seat, rank = human_request(players, me)
            else:
                seat, rank = computer_request(players, me)
            q = players[seat]
            print(ASKS.format(asker=p.name, asked=q.name, rank=rank))
            state = "hit" if find_rank(q.hand, rank) else "miss"
        elif state == "hit":
            q.hand, card = remove_rank(q.hand, rank)
            q.hand_count -= 1
            print(HANDS_OVER.format(name=q.name, card=card))
            add_card(p, card)
            after = "ask"
            state = "refill"
        elif state == "miss":
            print(GO_FISH.format(name=q.name))
            state = "draw" if deck else "over"
        elif state == "draw":
            card = deck.pop()
            after = "done"
            if me == HUMAN:
                print(YOU_DRAW.format(card=card))
            if add_card(p, card):
                after = "ask"
                if me == HUMAN:
                    print(LUCKY_DRAW)
            state = "refill"
        elif state == "refill":
            state = after
            for x in [q, p]:
                if x.hand is None:
                    draw_cards(x, deck, HAND_SIZE)
                if x.hand is None:
                    state = "over"
    return state == "done"


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, HAND_SIZE)
    state = "playing"
    seat = 0
    while state == "playing":
        if take_turn(players, seat, deck):
            seat = (seat + 1) % len(players)
        else:
            state = "finished"
    print(GAME_OVER)
    for p in players:
        print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
    w = find_winners(players)
    names = [players[i].name for i in w]
    if len(w) == 1:
        print(WINNER.format(name=names[0], count=players[w[0]].pair_count))
    else:
        print(TIE.format(ways=len(w), names=join_names(names), count=players[w[0]].pair_count))
    for p in players:
        clean_up(p.hand)
        p.hand = None
    return w
