from itertools import cycle, islice, takewhile
from operator import attrgetter


def walk(node):
    while node:
        yield node
        node = node.next


def last(items):
    item = None
    for item in items:
        pass
    return item


def list_size(head):
    return sum(1 for _ in walk(head))


def insert_sorted(head, card):
    left = last(takewhile(lambda n: n.card.rank <= card.rank, walk(head)))
    if not left:
        return Node(card, head)
    left.next = Node(card, left.next)
    return head


def find_rank(head, rank):
    return next((n for n in walk(head) if n.card.rank == rank), None)


def remove_rank(head, rank):
    if not (gone := find_rank(head, rank)):
        return head, None
    rest, gone.next = gone.next, None
    if gone is head:
        return rest, gone.card
    next(n for n in walk(head) if n.next is gone).next = rest
    return head, gone.card


def clean_up(head):
    for n in list(walk(head)):
        n.next = None


def add_card(player, card):
    player.hand, twin = remove_rank(player.hand, card.rank)
    if twin:
        for c in (twin, card):
            player.pairs = insert_sorted(player.pairs, c)
    else:
        player.hand = insert_sorted(player.hand, card)
    player.hand_count += -1 if twin else 1
    player.pair_count += bool(twin)
    return bool(twin)


def draw_cards(player, deck, count):
    return len([add_card(player, deck.pop()) for _ in range(min(count, len(deck)))])


def ask_int(prompt, low, high):
    while True:
        try:
            n = int(read_line(prompt))
        except ValueError:
            print(NOT_A_NUMBER)
            continue
        if n in range(low, high + 1):
            return n
        print(OUT_OF_RANGE.format(low=low, high=high))


def create_players():
    n = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    prompts = [ASK_YOUR_NAME, *(ASK_OPPONENT_NAME.format(seat=s + 1) for s in range(n))]
    return list(map(Player, map(read_line, prompts)))


def show_table(players):
    print(TABLE)
    for s, p in enumerate(players):
        ranks = [rank_name(n.card.rank) for n in walk(p.pairs)][::2]
        print(SEAT.format(seat=s, name=p, count=p.hand_count, pairs=", ".join(ranks) or NO_PAIRS))


def human_request(players, me):
    cards = [n.card for n in walk(players[me].hand)]
    print(YOUR_HAND.format(cards=", ".join(map(str, cards))))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    while (rank := ask_int(ASK_RANK, 1, 13)) not in {c.rank for c in cards}:
        print(NOT_IN_HAND)
    return seat, rank


def computer_request(players, me):
    seat = random.choice([s for s in range(len(players)) if s != me])
    skip = random.randrange(players[me].hand_count)
    return seat, next(islice(walk(players[me].hand), skip, None)).card.rank


def requests(players, me):
    """Endless supply of (who is asked, rank)."""
    choose = human_request if me == HUMAN else computer_request
    while True:
        seat, rank = choose(players, me)
        yield players[seat], rank


def top_up(deck, *who):
    for p in filter(lambda p: not p.hand, who):
        draw_cards(p, deck, HAND_SIZE)
    return all(p.hand for p in who)


def take_turn(players, me, deck):
    a = players[me]
    if me == HUMAN:
        show_table(players)
    for b, rank in requests(players, me):
        print(ASKS.format(asker=a, asked=b, rank=rank_name(rank)))
        b.hand, got = remove_rank(b.hand, rank)
        if not got:
            break
        b.hand_count -= 1
        print(HANDS_OVER.format(name=b, card=got))
        add_card(a, got)
        if not top_up(deck, a, b):
            return False
    print(GO_FISH.format(name=b))
    if not deck:
        return False
    lucky = add_card(a, fished := deck.pop())
    if me == HUMAN:
        print(YOU_DRAW.format(card=fished), *[LUCKY_DRAW] * lucky, sep="\n")
    return top_up(deck, a, b)


def find_winners(players):
    scores = list(map(attrgetter("pair_count"), players))
    return [s for s, n in enumerate(scores) if n == max(scores)]


def result_lines(players, seats):
    yield GAME_OVER
    for p in players:
        yield (HAS_ONE_PAIR if p.pair_count == 1 else HAS_PAIRS).format(name=p, count=p.pair_count)
    first, *others = best = [players[s] for s in seats]
    if others:
        names = join_names([p.name for p in best])
        yield TIE.format(ways=len(best), names=names, count=first.pair_count)
    else:
        yield WINNER.format(name=first, count=first.pair_count)


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, HAND_SIZE)
    all(take_turn(players, s, deck) for s in cycle(range(len(players))))  # stops at the first False
    seats = find_winners(players)
    print(*result_lines(players, seats), sep="\n")
    for p in players:
        for pile in ("hand", "pairs"):
            clean_up(getattr(p, pile))
            setattr(p, pile, None)
    return seats
