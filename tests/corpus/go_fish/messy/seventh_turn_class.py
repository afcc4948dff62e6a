"""Model-written: a Turn class and a Scoreboard class."""


class Turn:
    def __init__(self, players, seat, deck):
        self.players = players
        self.seat = seat
        self.player = players[seat]
        self.deck = deck
        self.again = True
        self.game_over = False

    def request(self):
        if self.seat == HUMAN:
            return human_request(self.players, self.seat)
        return computer_request(self.players, self.seat)

    def tell_human(self, line):
        if self.seat == HUMAN:
            print(line)

    def fish(self):
        if not self.deck:
            self.game_over = True
            return
        card = self.deck.pop()
        self.tell_human(YOU_DRAW.format(card=card))
        self.again = add_card(self.player, card)
        if self.again:
            self.tell_human(LUCKY_DRAW)

    def step(self):
        seat, rank = self.request()
        target = self.players[seat]
        print(ASKS.format(asker=self.player, asked=target, rank=rank_name(rank)))
        target.hand, card = remove_rank(target.hand, rank)
        if card is None:
            print(GO_FISH.format(name=target))
            self.fish()
        else:
            target.hand_count -= 1
            print(HANDS_OVER.format(name=target, card=card))
            add_card(self.player, card)
        for player in (self.player, target):
            if player.hand_count == 0:
                draw_cards(player, self.deck, 1)
            if player.hand_count == 0:
                self.game_over = True


class Scoreboard:
    def __init__(self, players):
        self.players = players
        self.winners = find_winners(players)

    def show(self):
        print(GAME_OVER)
        for player in self.players:
            if player.pair_count == 1:
                print(HAS_ONE_PAIR.format(name=player))
            else:
                print(HAS_PAIRS.format(name=player, count=player.pair_count))
        best = max(player.pair_count for player in self.players)
        names = join_names([self.players[seat].name for seat in self.winners])
        if len(self.winners) == 1:
            print(WINNER.format(name=names, count=best))
        else:
            print(TIE.format(ways=len(self.winners), names=names, count=best))


def take_turn(players, me, deck):
    if me == HUMAN:
        show_table(players)
    turn = Turn(players, me, deck)
    while turn.again and not turn.game_over:
        turn.step()
    return not turn.game_over


def find_winners(players):
    best = 1
    seats = []
    for seat, player in enumerate(players):
        if player.pair_count > best:
            best = player.pair_count
            seats = [seat]
        elif player.pair_count == best:
            seats.append(seat)
    return seats


def play_game(players, deck):
    for _ in range(HAND_SIZE):
        for player in players:
            draw_cards(player, deck, 1)
    turns = 0
    while take_turn(players, turns % len(players), deck):
        turns += 1
    board = Scoreboard(players)
    board.show()
    for player in players:
        clean_up(player.hand)
        clean_up(player.pairs)
        player.__init__(player.name)
    return board.winners
