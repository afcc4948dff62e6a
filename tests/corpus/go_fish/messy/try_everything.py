"""Model-written: leans on try and except."""


def take_turn(players, me, deck):
    mine = players[me]
    if me == 0:
        show_table(players)
    missed = False
    while not missed:
        if me != 0:
            pos, want = computer_request(players, me)
        else:
            pos, want = human_request(players, me)
        theirs = players[pos]
        print(ASKS.format(asker=mine.name, asked=theirs.name, rank=rank_name(want)))
        try:
            card = find_rank(theirs.hand, want).card
            theirs.hand = remove_rank(theirs.hand, want)[0]
            theirs.hand_count -= 1
            print(HANDS_OVER.format(name=theirs.name, card=card))
            add_card(mine, card)
        except AttributeError:
            missed = True
            print(GO_FISH.format(name=theirs.name))
            try:
                card = deck.pop()
            except IndexError:
                return False
            had = find_rank(mine.hand, card.rank)
            mine.hand = insert_sorted(mine.hand, card)
            mine.hand_count += 1
            if me == 0:
                print(YOU_DRAW)
                if had:
                    print(LUCKY_DRAW)
        for guy in mine, theirs:
            if guy.hand is None:
                draw_cards(guy, deck, 5)
        if mine.hand is None or theirs.hand is None:
            return False
    return True


def play_game(players, deck):
    for guy in players:
        draw_cards(guy, deck, 5)
    pos = 0
    while take_turn(players, pos, deck):
        pos += 1
        try:
            players[pos]
        except IndexError:
            pos = 0
    for guy in players:
        if guy.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=guy.name))
        else:
            print(HAS_PAIRS.format(name=guy.name, count=guy.pair_count))
    won = find_winners(players)
    one = players[won[0]]
    try:
        two = players[won[1]]
        print(TIE.format(ways=2, names=one.name + " and " + two.name, count=one.pair_count))
    except IndexError:
        print(WINNER.format(name=one.name, count=one.pair_count))
    return won
    for guy in players:
        clean_up(guy.hand)
        clean_up(guy.pairs)
        guy.hand = None
        guy.pairs = None
