"""Model-written: the state of the game kept in globals."""

whose_go = 0
asker = None
asked = None


def add_card(player, card):
    if find_rank(player.hand, card.rank) == None:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count += 1
        return False
    player.hand, old = remove_rank(player.hand, card.rank)
    player.pairs = insert_sorted(player.pairs, card)
    player.pairs = insert_sorted(player.pairs, old)
    player.hand_count -= 1
    player.pair_count += 1
    return True


def do_ask(rank):
    print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))
    asked.hand, card = remove_rank(asked.hand, rank)
    if card == None:
        print(GO_FISH.format(name=asked.name))
        return "miss"
    print(HANDS_OVER.format(name=asked.name, card=card))
    asked.hand_count -= 1
    add_card(asker, card)
    return "hit"


def do_fish(deck, me):
    before = asker.pair_count
    draw_cards(asker, deck, 1)
    if me == HUMAN:
        if len(deck) > 0:
            print(YOU_DRAW.format(card=deck[-1]))
        if asker.pair_count > before:
            print(LUCKY_DRAW)


def do_refills(deck):
    if asker.hand_count == 0:
        draw_cards(asker, deck, HAND_SIZE)
    if asked.hand_count == 0:
        draw_cards(asked, deck, HAND_SIZE)


def take_turn(players, me, deck):
    global asker, asked
    asker = players[me]
    if me == HUMAN:
        show_table(players)
    result = "hit"
    while result == "hit":
        if me == HUMAN:
            seat, rank = human_request(players, me)
        else:
            seat, rank = computer_request(players, me)
        asked = players[seat]
        result = do_ask(rank)
        if result == "miss":
            if len(deck) == 0:
                return False
            do_fish(deck, me)
        do_refills(deck)
        if asker.hand_count == 0 and asked.hand_count == 0:
            return False
    return True


def play_game(players, deck):
    global whose_go
    for p in players:
        draw_cards(p, deck, HAND_SIZE)
    while take_turn(players, whose_go % len(players), deck):
        whose_go += 1
    print(GAME_OVER)
    scores = []
    for p in players:
        scores.append(list_size(p.pairs))
        if scores[-1] == 1:
            print(HAS_ONE_PAIR.format(name=p.name))
        else:
            print(HAS_PAIRS.format(name=p.name, count=scores[-1]))
    names = []
    for i in find_winners(players):
        names.append(players[i].name)
    if len(names) == 1:
        print(WINNER.format(name=names[0], count=max(scores)))
    else:
        print(TIE.format(ways=len(names), names=join_names(names), count=max(scores)))
    for p in players:
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = None
        p.pairs = None
