"""Model-written: ends turns and games by raising and catching exceptions."""


class TurnOver(Exception):
    pass


class GameOver(Exception):
    pass


def go_fishing(player, other, deck, loud):
    try:
        card = deck.pop()
    except IndexError:
        raise GameOver()
    print(GO_FISH.format(name=other.name))
    paired = add_card(player, card)
    if loud:
        print(YOU_DRAW.format(card=card))
        if paired:
            print(LUCKY_DRAW)
    raise TurnOver()


def refill(both, deck):
    for player in both:
        if player.hand is None and len(deck) >= HAND_SIZE:
            draw_cards(player, deck, HAND_SIZE)
    for player in both:
        if player.hand is None:
            raise GameOver()


def take_turn(players, me, deck):
    player = players[me]
    choose = computer_request
    if me == HUMAN:
        show_table(players)
        choose = human_request
    try:
        while True:
            seat, rank = choose(players, me)
            other = players[seat]
            print(ASKS.format(asker=player.name, asked=other.name, rank=rank_name(rank)))
            other.hand, card = remove_rank(other.hand, rank)
            if card is None:
                go_fishing(player, other, deck, me == HUMAN)
            other.hand_count -= 1
            print(HANDS_OVER.format(name=other.name, card=card))
            add_card(player, card)
            refill([player, other], deck)
    except TurnOver:
        return True
    except GameOver:
        return False


def play_game(players, deck):
    for player in players:
        draw_cards(player, deck, HAND_SIZE)
    try:
        while True:
            for seat in range(len(players)):
                if not take_turn(players, seat, deck):
                    raise GameOver()
    except GameOver:
        print(GAME_OVER)
    for player in players:
        line = HAS_ONE_PAIR if player.pair_count == 1 else HAS_PAIRS
        print(line.format(name=player.name, count=player.pair_count))
    winners = find_winners(players)
    most = players[winners[0]].pair_count
    try:
        (only,) = winners
        print(WINNER.format(name=players[only].name, count=most))
        return winners
    except ValueError:
        names = join_names([players[w].name for w in winners])
        print(TIE.format(ways=len(winners), names=names, count=most))
    for player in players:
        clean_up(player.hand)
        clean_up(player.pairs)
        player.hand = player.pairs = None
    return winners
