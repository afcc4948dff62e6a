"""Model-written: has just learnt about classes."""


class Turn:
    def __init__(self, players, me, deck):
        self.players = players
        self.me = me
        self.player = players[me]
        self.deck = deck
        self.over = False

    def ask(self):
        pick = human_request if self.me == HUMAN else computer_request
        seat, rank = pick(self.players, self.me)
        self.other = self.players[seat]
        print(ASKS.format(asker=self.player.name, asked=self.other.name, rank=rank_name(rank)))
        head, card = remove_rank(self.other.hand, rank)
        if card is None:
            self.miss()
            return False
        self.other.hand_count -= 1
        print(HANDS_OVER.format(name=self.other.name, card=card))
        add_card(self.player, card)
        return True

    def miss(self):
        print(GO_FISH.format(name=self.other.name))
        if not self.deck:
            self.over = True
            return
        card = self.deck.pop()
        paired = add_card(self.player, card)
        if self.me == HUMAN:
            print(YOU_DRAW.format(card=card))
            if paired:
                print(LUCKY_DRAW)

    def refill(self):
        for p in (self.player, self.other):
            if p.hand_count == 0:
                draw_cards(p, self.deck, HAND_SIZE)
        if self.player.hand_count == 0 and self.other.hand_count == 0:
            self.over = True


def take_turn(players, me, deck):
    turn = Turn(players, me, deck)
    if me == HUMAN:
        show_table(players)
    hit = True
    while hit and not turn.over:
        hit = turn.ask()
        turn.refill()
    return not turn.over


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, HAND_SIZE)
    seat = 0
    while take_turn(players, seat, deck):
        seat = (seat + 1) % len(players)
    print(GAME_OVER)
    for p in players:
        if p.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=p.name))
        else:
            print(HAS_PAIRS.format(name=p.name, count=list_size(p.pairs)))
    winners = find_winners(players)
    first = players[winners[0]]
    if len(winners) == 1:
        print(WINNER.format(name=first.name, count=first.pair_count))
    else:
        print(TIE.format(ways=len(winners), names=join_names(winners), count=first.pair_count))
    for p in players:
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = p.pairs = None
    return winners
