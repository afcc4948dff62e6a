"""Model-written: a first try at a class."""


class Referee:
    def __init__(self, players, deck):
        self.players = players
        self.deck = deck
        self.seat = 0

    def deal(self):
        for player in self.players:
            draw_cards(player, self.deck, HAND_SIZE)

    def next_seat(self):
        self.seat = (self.seat + 1) % len(self.players)
        return self.seat

    def request(self, me):
        if me == HUMAN:
            return human_request(self.players, me)
        return computer_request(self.players, me)

    def fish(self, me):
        if self.deck:
            card = self.deck.pop()
            pair = add_card(self.players[me], card)
            if me == HUMAN:
                print(YOU_DRAW.format(card=card))
                if pair:
                    print(LUCKY_DRAW)

    def refill(self, player):
        if player.hand is None:
            draw_cards(player, self.deck, HAND_SIZE)

    def announce(self, winners):
        print(GAME_OVER)
        for player in self.players:
            line = HAS_ONE_PAIR if player.pair_count == 1 else HAS_PAIRS
            print(line.format(name=player.name, count=player.pair_count))
        names = [self.players[seat].name for seat in winners]
        count = self.players[winners[0]].pair_count
        if len(names) == 1:
            print(WINNER.format(name=names[0], count=count))
        else:
            print(TIE.format(ways=len(names), names=join_names(names), count=count))


def take_turn(players, me, deck):
    ref = Referee(players, deck)
    asker = players[me]
    if me == HUMAN:
        show_table(players)
    while True:
        seat, rank = ref.request(me)
        asked = players[seat]
        print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))
        asked.hand, card = remove_rank(asked.hand, rank)
        if card is None:
            print(GO_FISH.format(name=asked.name))
            ref.fish(me)
            break
        asked.hand_count -= 1
        print(HANDS_OVER.format(name=asked.name, card=card))
        add_card(asker, card)
        if asker.hand is None or asked.hand is None:
            break
    ref.refill(asker)
    ref.refill(asked)
    return asker.hand is not None and asked.hand is not None


def play_game(players, deck):
    ref = Referee(players, deck)
    ref.deal()
    while take_turn(players, ref.next_seat(), deck):
        pass
    winners = find_winners(players)
    ref.announce(winners)
    for player in players:
        clean_up(player.hand)
        player.hand = None
    return winners
