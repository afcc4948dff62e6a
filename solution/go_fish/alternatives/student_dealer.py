"""Model-written: a small Turn class, a generator over nodes, and itertools.cycle for the seats."""

import itertools


def walk(head):
    while head:
        ahead = head.next
        yield head
        head = ahead


def list_size(head):
    return len(list(walk(head)))


def insert_sorted(head, card):
    behind = None
    for node in walk(head):
        if node.card.rank <= card.rank:
            behind = node
    if behind is None:
        return Node(card, head)
    behind.next = Node(card, behind.next)
    return head


def find_rank(head, rank):
    return next((node for node in walk(head) if node.card.rank == rank), None)


def remove_rank(head, rank):
    behind = None
    for node in walk(head):
        if node.card.rank == rank:
            if behind:
                behind.next = node.next
            else:
                head = node.next
            node.next = None
            return head, node.card
        behind = node
    return head, None


def clean_up(head):
    for node in walk(head):
        node.next = None


def add_card(player, card):
    player.hand, held = remove_rank(player.hand, card.rank)
    if held is None:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count += 1
        return False
    player.pairs = insert_sorted(insert_sorted(player.pairs, held), card)
    player.hand_count -= 1
    player.pair_count += 1
    return True


def draw_cards(player, deck, count):
    possible = min(count, len(deck))
    for _ in range(possible):
        add_card(player, deck.pop())
    return possible


def ask_int(prompt, low, high):
    while True:
        try:
            value = int(read_line(prompt))
        except ValueError:
            print(NOT_A_NUMBER)
            continue
        if low <= value <= high:
            return value
        print(OUT_OF_RANGE.format(low=low, high=high))


def create_players():
    bots = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    prompts = [ASK_YOUR_NAME] + [ASK_OPPONENT_NAME.format(seat=n + 1) for n in range(bots)]
    return [Player(read_line(prompt)) for prompt in prompts]


def show_table(players):
    print(TABLE)
    for seat, p in enumerate(players):
        ranks = [rank_name(node.card.rank) for node in walk(p.pairs)]
        text = ", ".join(ranks[::2]) or NO_PAIRS
        print(SEAT.format(seat=seat, name=p.name, count=p.hand_count, pairs=text))


def human_request(players, me):
    hand = players[me].hand
    print(YOUR_HAND.format(cards=", ".join(str(node.card) for node in walk(hand))))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    while True:
        rank = ask_int(ASK_RANK, 1, 13)
        if find_rank(hand, rank):
            return seat, rank
        print(NOT_IN_HAND)


def computer_request(players, me):
    seat = random.choice([s for s in range(len(players)) if s != me])
    node = random.choice(list(walk(players[me].hand)))
    return seat, node.card.rank


class Turn:
    def __init__(self, players, me, deck):
        self.players = players
        self.me = me
        self.deck = deck
        self.asker = players[me]
        self.target = None

    def request(self):
        choose = human_request if self.me == HUMAN else computer_request
        chair, wanted = choose(self.players, self.me)
        self.target = self.players[chair]
        print(ASKS.format(asker=self.asker.name, asked=self.target.name, rank=rank_name(wanted)))
        self.target.hand, given = remove_rank(self.target.hand, wanted)
        if given is None:
            print(GO_FISH.format(name=self.target.name))
            return False
        self.target.hand_count -= 1
        print(HANDS_OVER.format(name=self.target.name, card=given))
        add_card(self.asker, given)
        return True

    def fish(self):
        catch = self.deck.pop()
        lucky = add_card(self.asker, catch)
        if self.me == HUMAN:
            print(YOU_DRAW.format(card=catch))
            if lucky:
                print(LUCKY_DRAW)

    def top_up(self):
        both = (self.asker, self.target)
        for person in both:
            if person.hand is None:
                draw_cards(person, self.deck, HAND_SIZE)
        return all(person.hand_count > 0 for person in both)


def take_turn(players, me, deck):
    turn = Turn(players, me, deck)
    if me == HUMAN:
        show_table(players)
    while turn.request():
        if not turn.top_up():
            return False
    if not deck:
        return False
    turn.fish()
    return turn.top_up()


def find_winners(players):
    most = max(p.pair_count for p in players)
    return [seat for seat, p in enumerate(players) if p.pair_count == most]


def announce(players, winners):
    print(GAME_OVER)
    for entrant in players:
        line = HAS_ONE_PAIR if entrant.pair_count == 1 else HAS_PAIRS
        print(line.format(name=entrant.name, count=entrant.pair_count))
    names = [players[w].name for w in winners]
    score = players[winners[0]].pair_count
    if len(names) > 1:
        print(TIE.format(ways=len(names), names=join_names(names), count=score))
    else:
        print(WINNER.format(name=names[0], count=score))


def play_game(players, deck):
    for player in players:
        draw_cards(player, deck, HAND_SIZE)
    for current in itertools.cycle(range(len(players))):
        if not take_turn(players, current, deck):
            break
    winners = find_winners(players)
    announce(players, winners)
    for leaver in players:
        clean_up(leaver.hand)
        clean_up(leaver.pairs)
        leaver.hand = leaver.pairs = None
    return winners
