"""Model-written: one long branch for the human, copied and edited for the computer."""


def create_players():
    num = ask_int(ASK_OPPONENTS.format(most=3), 1, 3)
    name = read_line(ASK_YOUR_NAME)
    players = [Player(name)]
    for i in range(num):
        name = read_line(ASK_OPPONENT_NAME.format(seat=i))
        players.append(Player(name))
    return players


def show_table(players):
    print(TABLE)
    num = 0
    for player in players:
        text = ""
        temp = player.pairs
        while temp != None:
            if text != "":
                text = text + ", "
            text = text + rank_name(temp.card.rank)
            temp = temp.next
        if text == "":
            text = NO_PAIRS
        print(SEAT.format(seat=num, name=player.name, count=player.hand_count, pairs=text))
        num = num + 1


def take_turn(players, me, deck):
    # human
    if me == 0:
        show_table(players)
        while True:
            seat, rank = human_request(players, 0)
            print(ASKS.format(asker=players[0].name, asked=players[seat].name, rank=rank_name(rank)))
            if find_rank(players[seat].hand, rank) != None:
                players[seat].hand, card = remove_rank(players[seat].hand, rank)
                players[seat].hand_count = players[seat].hand_count - 1
                print(HANDS_OVER.format(name=players[seat].name, card=card))
                add_card(players[0], card)
                if players[0].hand_count == 0:
                    draw_cards(players[0], deck, 5)
                if players[seat].hand_count == 0:
                    draw_cards(players[seat], deck, 5)
                if players[0].hand_count == 0 or players[seat].hand_count == 0:
                    return False
            else:
                print(GO_FISH.format(name=players[seat].name))
                if len(deck) == 0:
                    return False
                card = deck.pop()
                print(YOU_DRAW.format(card=card))
                if add_card(players[0], card):
                    print(LUCKY_DRAW)
                if players[0].hand_count == 0:
                    return False
                return True
    # computer
    else:
        seat, rank = computer_request(players, me)
        print(ASKS.format(asker=players[me].name, asked=players[seat].name, rank=rank_name(rank)))
        if find_rank(players[seat].hand, rank) != None:
            players[seat].hand, card = remove_rank(players[seat].hand, rank)
            players[seat].hand_count = players[seat].hand_count - 1
            print(HANDS_OVER.format(name=players[seat].name, card=card))
            add_card(players[me], card)
        else:
            print(GO_FISH.format(name=players[seat].name))
            card = deck.pop()
            print(YOU_DRAW.format(card=card))
            add_card(players[me], card)
        if players[me].hand_count == 0:
            draw_cards(players[me], deck, 5)
        if players[seat].hand_count == 0:
            draw_cards(players[seat], deck, 5)
        if players[me].hand_count == 0 or players[seat].hand_count == 0:
            return False
        return True


def play_game(players, deck):
    for player in players:
        draw_cards(player, deck, 5)
    turn = 0
    while take_turn(players, turn, deck) == True:
        turn = turn + 1
        if turn == len(players):
            turn = 0
    print(GAME_OVER)
    for player in players:
        if player.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=player.name))
        else:
            print(HAS_PAIRS.format(name=player.name, count=player.pair_count))
    winners = []
    for seat in find_winners(players):
        winners.append(players[seat].name)
        score = players[seat].pair_count
    if len(winners) == 1:
        print(WINNER.format(name=winners[0], count=score))
    else:
        print(TIE.format(ways=2, names=winners[0] + " and " + winners[1], count=score))
    for player in players:
        clean_up(player.hand)
        clean_up(player.pairs)
        player.hand = None
        player.pairs = None
    return winners
