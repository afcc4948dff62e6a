"""Model-written: short helpers with docstrings."""


def refill(player, deck):
    """Top up an empty hand. Return whether the player can still play."""
    if player.hand is None:
        draw_cards(player, deck, HAND_SIZE)
    return player.hand is not None


def answer(asker, asked, rank):
    """Play out one question. Return whether a card changed hands."""
    print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))
    asked.hand, card = remove_rank(asked.hand, rank)
    if card is None:
        print(GO_FISH.format(name=asked.name))
        return False
    asked.hand_count -= 1
    print(HANDS_OVER.format(name=asked.name, card=card))
    add_card(asker, card)
    return True


def fish(player, deck, visible):
    """Take the top card of the pile."""
    card = deck.pop()
    if visible:
        print(YOU_DRAW.format(card=card))
    if add_card(player, card):
        print(LUCKY_DRAW)


def take_turn(players, me, deck):
    choose = computer_request
    if me == HUMAN:
        choose = human_request
        show_table(players)
    hit = True
    while hit:
        seat, rank = choose(players, me)
        hit = answer(players[me], players[seat], rank)
        if not hit:
            if not deck:
                return False
            fish(players[me], deck, me == HUMAN)
        ready = [refill(players[i], deck) for i in (seat, me)]
        if not all(ready):
            return False
    return True


def announce(players, winners):
    """Print the scores and who won."""
    print(GAME_OVER)
    for player in players:
        line = HAS_ONE_PAIR if player.pair_count == 1 else HAS_PAIRS
        print(line.format(name=player.name, count=player.pair_count))
    names = [players[seat].name for seat in winners]
    best = players[winners[0]].pair_count
    if len(names) == 1:
        print(WINNER.format(name=names[0], count=best))
    else:
        print(TIE.format(ways=len(names), names=join_names(names), count=best))


def play_game(players, deck):
    for player in players:
        draw_cards(player, deck, HAND_SIZE)
    seat = 0
    while take_turn(players, seat, deck):
        seat = (seat + 1) % len(players)
    winners = find_winners(players)
    announce(players, winners)
    for player in players:
        clean_up(player.hand)
        player.hand = player.pairs = None
    return winners
