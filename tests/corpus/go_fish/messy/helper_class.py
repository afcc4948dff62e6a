"""Model-written: wraps the turn and the scoreboard in small classes."""


class Turn:
    def __init__(self, players, me, deck):
        self.players = players
        self.me = me
        self.deck = deck
        self.player = players[me]
        self.other = None

    def ask(self):
        if self.me == HUMAN:
            seat, rank = human_request(self.players, self.me)
        else:
            seat, rank = computer_request(self.players, self.me)
        self.other = self.players[seat]
        print(ASKS.format(asker=self.player.name, asked=self.other.name, rank=rank_name(rank)))
        self.other.hand, card = remove_rank(self.other.hand, rank)
        return card

    def receive(self, card):
        self.other.hand_count -= 1
        print(HANDS_OVER.format(name=self.other.name, card=card))
        add_card(self.player, card)

    def fish(self):
        card = self.deck.pop()
        made_pair = add_card(self.player, card)
        if self.me == HUMAN:
            print(YOU_DRAW.format(card=card))
            if made_pair:
                print(LUCKY_DRAW)

    def refill(self):
        for p in (self.player, self.other):
            if p.hand is None:
                draw_cards(p, self.deck, HAND_SIZE)
        return self.player.hand is not None and self.other.hand is not None


class Scoreboard:
    def __init__(self, players):
        self.players = players
        self.winners = find_winners(players)

    def show(self):
        print(GAME_OVER)
        for p in self.players:
            if p.pair_count == 1:
                print(HAS_ONE_PAIR.format(name=p.name))
            else:
                print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
        names = [self.players[w].name for w in self.winners]
        best = self.players[self.winners[0]].pair_count
        if len(names) > 1:
            print(TIE.format(ways=len(names), names=join_names(names), count=best))
        print(WINNER.format(name=names[0], count=best))


def take_turn(players, me, deck):
    turn = Turn(players, me, deck)
    if me == HUMAN:
        show_table(players)
    card = turn.ask()
    while card is not None:
        turn.receive(card)
        if not turn.refill():
            return False
        card = turn.ask()
    print(GO_FISH.format(name=turn.other.name))
    turn.fish()
    return turn.refill()


def play_game(players, deck):
    for p in players:
        for card in range(min(HAND_SIZE, len(deck))):
            p.hand = insert_sorted(p.hand, deck.pop())
            p.hand_count += 1
    seat = 0
    while take_turn(players, seat, deck):
        seat = (seat + 1) % len(players)
    board = Scoreboard(players)
    board.show()
    for p in players:
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = p.pairs = None
    return board.winners
