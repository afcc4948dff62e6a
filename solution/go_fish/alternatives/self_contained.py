"""Dummy nodes, copied cards and moved nodes. No required function calls another."""


def each(head):
    while head:
        following = head.next
        yield head
        head = following


def link(head, node):
    dummy = before = Node(None, head)
    while before.next and before.next.card.rank <= node.card.rank:
        before = before.next
    node.next, before.next = before.next, node
    return dummy.next


def unlink(head, rank):
    dummy = Node(Card(0, "dummy"), head)
    for before in each(dummy):
        node = before.next
        if node and node.card.rank == rank:
            before.next, node.next = node.next, None
            return dummy.next, node
    return head, None


def copy(card):
    return Card(card.rank, card.suit)


class Seat:
    def __init__(self, player):
        self.player = player

    def ranks(self):
        return [node.card.rank for node in each(self.player.hand)]

    def lose(self, rank):
        self.player.hand, node = unlink(self.player.hand, rank)
        self.player.hand_count -= node is not None
        return node

    def gain(self, node):
        player, held = self.player, self.lose(node.card.rank)
        if held:
            player.pairs = link(link(player.pairs, held), node)
            player.pair_count += 1
        else:
            player.hand = link(player.hand, node)
            player.hand_count += 1
        return bool(held)

    def draw(self, deck, count):
        cards = deck[::-1][:count]
        del deck[len(deck) - len(cards) :]
        for card in cards:
            self.gain(Node(copy(card)))
        return len(cards)


def number(prompt, low, high):
    while True:
        try:
            value = int(read_line(prompt))
            if not (value < low or value > high):
                return value
            print(OUT_OF_RANGE.format(low=low, high=high))
        except Exception:
            print(NOT_A_NUMBER)


class Game:
    def __init__(self, players, deck=None):
        self.players, self.deck = players, deck
        self.seats = [Seat(player) for player in players]

    def show(self):
        print(TABLE)
        for seat, p in enumerate(self.players):
            names = [FACES[node.card.rank - 1] for node in each(p.pairs)][1::2] or [NO_PAIRS]
            print(f"Seat {seat}: {p.name}, {p.hand_count} in hand.", end=" ")
            print("Ranks paired:", ", ".join(names) + ".")

    def ask(self, me):
        print(YOUR_HAND.format(cards=", ".join(map(str, each(self.players[me].hand)))))
        seat = number(ASK_SEAT, 1, len(self.players) - 1)
        while (rank := number(ASK_RANK, 1, 13)) not in self.seats[me].ranks():
            print(NOT_IN_HAND)
        return seat, rank

    def guess(self, me):
        seat = random.randint(0, len(self.players) - 2)
        ranks = self.seats[me].ranks()
        return seat + (seat >= me), ranks[random.randint(0, len(ranks) - 1)]

    def turn(self, me):
        if me == HUMAN:
            self.show()
        mine, again = self.seats[me], True
        if not mine.ranks():
            return False
        while again:
            seat, rank = self.ask(me) if me == HUMAN else self.guess(me)
            theirs = self.seats[seat]
            print(ASKS.format(asker=mine.player, asked=theirs.player, rank=rank_name(rank)))
            if node := theirs.lose(rank):
                print(HANDS_OVER.format(name=theirs.player, card=node.card))
                mine.gain(node)
            else:
                print(GO_FISH.format(name=theirs.player))
                if not self.deck:
                    return False
                card = self.deck.pop()
                lucky = mine.gain(Node(card))
                again = lucky and LUCKY_DRAW_GOES_AGAIN
                if me == HUMAN:
                    print(YOU_DRAW.format(card=card) + ("\n" + LUCKY_DRAW) * lucky)
            for empty in [s for s in (mine, theirs) if not s.ranks()]:
                empty.draw(self.deck, HAND_SIZE)
            if not mine.ranks() or not theirs.ranks():
                return False
        return True

    def leaders(self):
        best, seats = -1, []
        for seat, player in enumerate(self.players):
            if player.pair_count > best:
                best, seats = player.pair_count, []
            if player.pair_count == best:
                seats.append(seat)
        return seats


def list_size(head):
    return sum(1 for _ in each(head))


def insert_sorted(head, card):
    return link(head, Node(copy(card)))


def find_rank(head, rank):
    return next((node for node in each(head) if node.card.rank == rank), None)


def remove_rank(head, rank):
    head, node = unlink(head, rank)
    return head, node and copy(node.card)


def clean_up(head):
    for node in each(head):
        node.next = None


def add_card(player, card):
    return Seat(player).gain(Node(card))


def draw_cards(player, deck, count):
    return Seat(player).draw(deck, count)


def ask_int(prompt, low, high):
    return number(prompt, low, high)


def create_players():
    players = [None] * (1 + number(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS))
    for seat in range(len(players)):
        prompt = ASK_OPPONENT_NAME.format(seat=seat) if seat else ASK_YOUR_NAME
        players[seat] = Player(read_line(prompt))
    return players


def show_table(players):
    Game(players).show()


def human_request(players, me):
    return Game(players).ask(me)


def computer_request(players, me):
    return Game(players).guess(me)


def take_turn(players, me, deck):
    return Game(players, deck).turn(me)


def find_winners(players):
    return Game(players).leaders()


def play_game(players, deck):
    game = Game(players, list(deck))
    for seat in game.seats:
        seat.draw(game.deck, HAND_SIZE)
    turn = 0
    while game.turn(turn % len(players)):
        turn += 1
    for player in players:
        for node in [*each(player.hand), *each(player.pairs)]:
            node.next = node.card = None
        player.hand = player.pairs = None
    print(GAME_OVER)
    for player in players:
        print(f"{player.name} has {player.pair_count} pair{'s' * (player.pair_count != 1)}.")
    winners = game.leaders()
    names, count = [players[seat].name for seat in winners], players[winners[0]].pair_count
    if len(names) > 1:
        print(TIE.format(ways=len(names), names=join_names(names), count=count))
    else:
        print(WINNER.format(name=names[0], count=count))
    return winners
