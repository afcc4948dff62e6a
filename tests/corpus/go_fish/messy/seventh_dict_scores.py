"""Model-written: dictionaries, type hints and a small outcome record."""


def one_request(players: list, me: int) -> dict:
    pickers = {True: human_request, False: computer_request}
    seat, rank = pickers[me == HUMAN](players, me)
    other = players[seat]
    words = {"asker": players[me].name, "asked": other.name, "name": other.name, "rank": rank_name(rank)}
    print(ASKS.format(**words))
    other.hand, card = remove_rank(other.hand, rank)
    if card is not None:
        other.hand_count -= 1
        add_card(players[me], card)
        print(HANDS_OVER.format(card=card, **words))
    else:
        print(GO_FISH.format(**words))
    return {"seat": seat, "hit": card is not None}


def take_turn(players: list, me: int, deck: list) -> bool:
    if me == HUMAN:
        show_table(players)
    involved: list = [me]
    outcome: dict = {"hit": True}
    while outcome["hit"] and all(players[seat].hand for seat in involved):
        outcome = one_request(players, me)
        involved = [me, outcome["seat"]]
    if not outcome["hit"]:
        if len(deck) == 0:
            return False
        card: Card = deck.pop()
        paired: bool = add_card(players[me], card)
        if me == HUMAN:
            print(YOU_DRAW.format(card=card))
            if paired:
                print(LUCKY_DRAW)
    for seat in involved:
        if players[seat].hand is None:
            draw_cards(players[seat], deck, HAND_SIZE)
    return all(players[seat].hand for seat in involved)


def play_game(players: list, deck: list) -> list:
    after: dict = {seat: (seat + 1) % len(players) for seat in range(len(players))}
    for player in players:
        draw_cards(player, deck, HAND_SIZE)
    seat: int = 0
    while take_turn(players, seat, deck):
        seat = after[seat]

    scores: dict = {player.name: player.pair_count for player in players}
    print(GAME_OVER)
    for name in sorted(scores, key=scores.get, reverse=True):
        template: str = {1: HAS_ONE_PAIR}.get(scores[name], HAS_PAIRS)
        print(template.format(name=name, count=scores[name]))

    winners: list = find_winners(players)
    names: str = join_names([players[seat].name for seat in winners])
    words: dict = {"ways": len(winners), "name": names, "names": names, "count": players[winners[0]].pair_count}
    print({1: WINNER}.get(len(winners), TIE).format(**words))

    for player in players:
        for field in ("hand", "pairs"):
            clean_up(getattr(player, field))
            setattr(player, field, None)
    return winners
