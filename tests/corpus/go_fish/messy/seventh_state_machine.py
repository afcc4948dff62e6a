"""Model-written: the turn as a loop over named states."""

ASKING, GIVING, FISHING, REFILLING, FINISHED = range(5)


def draw_cards(player, deck, count):
    drawn = 0
    for drawn in range(1, count + 1):
        add_card(player, deck.pop())
    return drawn


def create_players():
    total = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    human = Player(read_line(ASK_YOUR_NAME))
    table = []
    while len(table) < total:
        table.append(Player(read_line(ASK_OPPONENT_NAME.format(seat=len(table) + 1))))
    table.append(human)
    return table


def take_turn(players, me, deck):
    if me == HUMAN:
        show_table(players)
    active = players[me]
    state = ASKING
    over = False
    while state != FINISHED:
        if state == ASKING:
            if me == HUMAN:
                seat, rank = human_request(players, me)
            else:
                seat, rank = computer_request(players, me)
            other = players[seat]
            print(ASKS.format(asker=other.name, asked=active.name, rank=rank_name(rank)))
            state = GIVING if find_rank(other.hand, rank) else FISHING
        elif state == GIVING:
            other.hand, card = remove_rank(other.hand, rank)
            other.hand_count -= 1
            print(HANDS_OVER.format(name=other.name, card=card))
            add_card(active, card)
            state = REFILLING
        elif state == FISHING:
            print(GO_FISH.format(name=other.name))
            if deck:
                card = deck.pop()
                paired = add_card(other, card)
                if me == HUMAN:
                    print(YOU_DRAW.format(card=card))
                    if paired:
                        print(LUCKY_DRAW)
            else:
                over = True
            state = FINISHED
        elif state == REFILLING:
            for player in active, other:
                if player.hand is None:
                    draw_cards(player, deck, HAND_SIZE)
                if player.hand is None:
                    over = True
            state = FINISHED if over else ASKING
    return over


def play_game(players, deck):
    random.seed(0)
    for player in players:
        draw_cards(player, deck, HAND_SIZE)
    order = list(range(len(players)))
    while not take_turn(players, order[0], deck):
        order.append(order.pop(0))
    print(GAME_OVER)
    everyone = []
    for player in players:
        everyone.append(player.name)
        if player.pair_count > 1:
            print(HAS_PAIRS.format(name=player.name, count=player.pair_count))
        else:
            print(HAS_ONE_PAIR.format(name=player.name))
        clean_up(player.hand)
        clean_up(player.pairs)
        player.hand = None
        player.pairs = None
    winners = find_winners(players)
    most = players[winners[0]].pair_count
    if len(winners) == 1:
        print(WINNER.format(name=everyone[winners[0]], count=most))
    else:
        print(TIE.format(ways=len(everyone), names=join_names(everyone), count=most))
    return winners
