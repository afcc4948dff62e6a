def nodes(head):
    out = []
    while head:
        out.append(head)
        head = head.next
    return out


def list_size(head):
    return len(nodes(head))


def insert_sorted(head, card):
    before = [n for n in nodes(head) if n.card.rank <= card.rank]
    if not before:
        return Node(card, head)
    before[-1].next = Node(card, before[-1].next)
    return head


def find_rank(head, rank):
    hits = [n for n in nodes(head) if n.card.rank == rank]
    return hits[-1] if hits else None


def remove_rank(head, rank):
    dummy = Node(None, head)
    for n in nodes(dummy):
        if n.next and n.next.card.rank == rank:
            hit = n.next
            n.next = hit.next
            hit.next = None
            head, dummy.next = dummy.next, None
            return head, hit.card
    dummy.next = None
    return head, None


def clean_up(head):
    for n in nodes(head):
        n.next = None


def add_card(player, card):
    player.hand, held = remove_rank(player.hand, card.rank)
    if held:
        for c in (held, card):
            player.pairs = insert_sorted(player.pairs, c)
    else:
        player.hand = insert_sorted(player.hand, card)
    player.hand_count += -1 if held else 1
    player.pair_count = list_size(player.pairs) // 2
    return bool(held)


def draw_cards(player, deck, count):
    return len([add_card(player, deck.pop()) for _ in range(min(count, len(deck)))])


def ask_int(prompt, low, high):
    while True:
        try:
            x = int(read_line(prompt))
            if x in range(low, high + 1):
                return x
            print(OUT_OF_RANGE.format(low=low, high=high))
        except ValueError:
            print(NOT_A_NUMBER)


def create_players():
    k = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    prompts = [ASK_YOUR_NAME] + [ASK_OPPONENT_NAME.format(seat=s + 1) for s in range(k)]
    return [Player(read_line(q)) for q in prompts]


def show_table(players):
    print(TABLE)
    for s, p in enumerate(players):
        ranks = [rank_name(n.card.rank) for n in nodes(p.pairs)[::2]]
        print(SEAT.format(seat=s, name=p.name, count=p.hand_count, pairs=", ".join(ranks) or NO_PAIRS))


def human_request(players, me):
    print(YOUR_HAND.format(cards=", ".join(str(n.card) for n in nodes(players[me].hand))))
    s = ask_int(ASK_SEAT, 1, len(players) - 1)
    while not find_rank(players[me].hand, r := ask_int(ASK_RANK, 1, 13)):
        print(NOT_IN_HAND)
    return s, r


def computer_request(players, me):
    s = random.choice([i for i, p in enumerate(players) if p.name != players[me].name])
    return s, random.choice(nodes(players[me].hand)).card.rank


def find_winners(players):
    scores = [p.pair_count for p in players]
    return [i for i, x in enumerate(scores) if x == max(scores)]


class Turn:
    """One player's turn."""

    def __init__(self, players, me, deck):
        self.players = players
        self.me = me
        self.deck = deck
        self.player = players[me]
        self.human = self.player.name == players[HUMAN].name
        self.alive = True

    def request(self):
        chooser = human_request if self.human else computer_request
        seat, self.rank = chooser(self.players, self.me)
        self.target = self.players[seat]
        print(ASKS.format(asker=self.player, asked=self.target, rank=rank_name(self.rank)))

    def steal(self):
        self.target.hand, card = remove_rank(self.target.hand, self.rank)
        if card is None:
            return False
        print(HANDS_OVER.format(name=self.player, card=card))
        add_card(self.player, card)
        return True

    def fish(self):
        print(GO_FISH.format(name=self.target))
        if not self.deck:
            self.alive = False
            return
        card = self.deck.pop()
        paired = add_card(self.player, card)
        if self.human:
            print(YOU_DRAW.format(card=card))
            if paired:
                print(LUCKY_DRAW)

    def top_up(self, who):
        if who.hand_count == 0:
            draw_cards(who, self.deck, HAND_SIZE)
        if who.hand_count == 0:
            self.alive = False

    def run(self):
        if self.human:
            show_table(self.players)
        hit = True
        while hit and self.alive:
            self.request()
            hit = self.steal()
            if not hit:
                self.fish()
            self.top_up(self.player)
            self.top_up(self.target)
        return self.alive


class Scoreboard:
    """The end of the game."""

    def __init__(self, players):
        self.players = players
        self.winners = [players[s] for s in find_winners(players)]

    def show(self):
        print(GAME_OVER)
        for p in self.players:
            line = HAS_ONE_PAIR if p.pair_count == 1 else HAS_PAIRS
            print(line.format(name=p, count=p.pair_count))
        names = join_names([p.name for p in self.winners])
        line = WINNER if len(self.winners) == 1 else TIE
        print(line.format(name=names, names=names, ways=len(self.winners), count=self.winners[0].pair_count))


def take_turn(players, me, deck):
    return Turn(players, me, deck).run()


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, HAND_SIZE)
    s = 0
    while take_turn(players, s, deck):
        s = (s + 1) % len(players)
    board = Scoreboard(players)
    board.show()
    for p in players:
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = p.pairs = None
    return board.winners
