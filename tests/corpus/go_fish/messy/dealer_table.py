"""Model-written: thinks of the program as a dealer at a real table."""


def take_turn(players, me, deck):
    guest = players[me]
    if guest.hand is None:
        if draw_cards(guest, deck, HAND_SIZE) == 0 or guest.hand is None:
            return False
    if me == HUMAN:
        show_table(players)
    still_up = True
    while still_up:
        if me == HUMAN:
            chair, wanted = human_request(players, me)
        else:
            chair, wanted = computer_request(players, me)
        neighbour = players[chair]
        print(ASKS.format(asker=guest.name, asked=neighbour.name, rank=rank_name(wanted)))
        if find_rank(neighbour.hand, wanted):
            neighbour.hand, passed = remove_rank(neighbour.hand, wanted)
            neighbour.hand_count -= 1
            print(HANDS_OVER.format(name=neighbour.name, card=passed))
            add_card(guest, passed)
        else:
            print(GO_FISH.format(name=neighbour.name))
            if len(deck) == 0:
                return False
            top = deck.pop()
            matched = add_card(guest, top)
            if me == HUMAN:
                print(YOU_DRAW.format(card=top))
                if matched:
                    print(LUCKY_DRAW)
            still_up = False
        if guest.hand is None:
            draw_cards(guest, deck, HAND_SIZE)
        if guest.hand is None:
            return False
    return True


def play_game(players, deck):
    # the dealer gets ready
    random.shuffle(deck)
    for lap in range(HAND_SIZE):
        for guest in players:
            if deck:
                add_card(guest, deck.pop())

    button = 0
    while take_turn(players, button, deck):
        button = (button + 1) % len(players)

    print(GAME_OVER)
    for guest in players:
        if guest.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=guest.name))
        else:
            print(HAS_PAIRS.format(name=guest.name, count=guest.pair_count))
    best = find_winners(players)
    pot = players[best[0]].pair_count
    if len(best) > 1:
        print(TIE.format(ways=len(best), names=join_names([players[b].name for b in best]), count=pot))
    else:
        print(WINNER.format(name=players[best[0]].name, count=pot))

    # the dealer collects the cards
    for guest in players:
        guest.hand = None
        guest.pairs = None
    return best
