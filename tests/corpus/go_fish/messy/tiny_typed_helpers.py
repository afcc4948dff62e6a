"""Model-written: many small annotated helpers, in the manner of a tutorial."""


def ranks_in(head: Node | None) -> list[int]:
    ranks = []
    while head:
        ranks.append(head.card.rank)
        head = head.next
    return ranks


def computer_request(players: list[Player], me: int) -> tuple[int, int]:
    others = [seat for seat in range(len(players)) if seat != me]
    seat = others[random.randrange(len(others))]
    ranks = ranks_in(players[me].hand)
    return seat, ranks[random.randrange(max(1, len(ranks) - 1))]


def choose(players: list[Player], me: int) -> tuple[Player, int]:
    seat, rank = (human_request if me == HUMAN else computer_request)(players, me)
    return players[seat], rank


def announce(asked: Player, asker: Player, rank: int) -> None:
    print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))


def transfer(asker: Player, asked: Player, rank: int) -> bool:
    asked.hand, card = remove_rank(asked.hand, rank)
    if card is None:
        print(GO_FISH.format(name=asked.name))
        return False
    asked.hand_count -= 1
    print(HANDS_OVER.format(name=asked.name, card=card))
    add_card(asker, card)
    return True


def fish(asker: Player, deck: list[Card], visible: bool) -> None:
    card = deck.pop()
    if visible:
        print(YOU_DRAW.format(card=card))
    if add_card(asker, card) and visible:
        print(LUCKY_DRAW)


def replenish(group: list[Player], deck: list[Card]) -> bool:
    for player in group:
        if player.hand is None:
            draw_cards(player, deck, HAND_SIZE)
    return all(player.hand is not None for player in group)


def take_turn(players: list[Player], me: int, deck: list[Card]) -> bool:
    asker = players[me]
    involved = [asker]
    if me == HUMAN:
        show_table(players)
    while True:
        asked, rank = choose(players, me)
        involved.append(asked)
        announce(asker, asked, rank)
        if not transfer(asker, asked, rank):
            break
    if not deck:
        return False
    fish(asker, deck, me == HUMAN)
    return replenish(involved, deck)


def deal(players: list[Player], deck: list[Card]) -> None:
    random.shuffle(deck)
    for player in players:
        draw_cards(player, deck, HAND_SIZE)


def score_line(player: Player) -> str:
    template = HAS_ONE_PAIR if player.pair_count == 1 else HAS_PAIRS
    return template.format(name=player.name, count=player.pair_count)


def result_line(best: list[Player]) -> str:
    if len(best) == 1:
        return WINNER.format(name=best[0].name, count=best[0].pair_count)
    names = ", ".join([player.name for player in best])
    return TIE.format(ways=len(best), names=names, count=best[0].pair_count)


def release(player: Player) -> None:
    player.hand = player.pairs = None
    clean_up(player.hand)
    clean_up(player.pairs)


def play_game(players: list[Player], deck: list[Card]) -> list[int]:
    deal(players, deck)
    seat = 0
    while take_turn(players, seat, deck):
        seat = (seat + 1) % len(players)
    print(GAME_OVER)
    for player in players:
        print(score_line(player))
        release(player)
    winners = find_winners(players)
    print(result_line([players[seat] for seat in winners]))
    return winners[0] if len(winners) == 1 else winners
