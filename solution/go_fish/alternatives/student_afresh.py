"""Model-written: small helpers, comprehensions, recursion, and counts worked out afresh."""

from itertools import cycle


def cards_in(head):
    out = []
    while head:
        out.append(head.card)
        head = head.next
    return out


def list_size(head):
    return len(cards_in(head))


def insert_sorted(head, card):
    if not head or head.card.rank > card.rank:
        return Node(card, head)
    head.next = insert_sorted(head.next, card)
    return head


def find_rank(head, rank):
    while head and head.card.rank < rank:
        head = head.next
    if head and head.card.rank == rank:
        return head
    return None


def remove_rank(head, rank):
    if not head:
        return None, None
    if head.card.rank == rank:
        rest = head.next
        head.next = None
        return rest, head.card
    head.next, taken = remove_rank(head.next, rank)
    return head, taken


def clean_up(head):
    if head:
        clean_up(head.next)
        head.next = None


def recount(player):
    player.hand_count = list_size(player.hand)
    player.pair_count = list_size(player.pairs) // 2


def add_card(player, card):
    player.hand, twin = remove_rank(player.hand, card.rank)
    if twin:
        for c in (twin, card):
            player.pairs = insert_sorted(player.pairs, c)
    else:
        player.hand = insert_sorted(player.hand, card)
    recount(player)
    return twin is not None


def draw_cards(player, deck, count):
    n = min(count, len(deck))
    for _ in range(n):
        add_card(player, deck.pop())
    return n


def ask_int(prompt, low, high):
    while True:
        try:
            value = int(read_line(prompt))
        except ValueError:
            print(NOT_A_NUMBER)
            continue
        if value in range(low, high + 1):
            return value
        print(OUT_OF_RANGE.format(low=low, high=high))


def create_players():
    bots = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    questions = [ASK_YOUR_NAME] + [ASK_OPPONENT_NAME.format(seat=s) for s in range(1, bots + 1)]
    return [Player(read_line(q)) for q in questions]


def show_table(players):
    print(TABLE)
    for seat, who in enumerate(players):
        ranks = [rank_name(c.rank) for c in cards_in(who.pairs)[::2]]
        shown = ", ".join(ranks) or NO_PAIRS
        print(SEAT.format(seat=seat, name=who.name, count=who.hand_count, pairs=shown))


def human_request(players, me):
    mine = cards_in(players[me].hand)
    print(YOUR_HAND.format(cards=", ".join(str(c) for c in mine)))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    while True:
        rank = ask_int(ASK_RANK, 1, len(FACES))
        if rank in [c.rank for c in mine]:
            return seat, rank
        print(NOT_IN_HAND)


def computer_request(players, me):
    target = random.choice([s for s in range(len(players)) if s != me])
    wanted = random.choice(cards_in(players[me].hand))
    return target, wanted.rank


def try_to_take(thief, victim, rank):
    """One question and its answer. True if it was a hit."""
    print(ASKS.format(asker=thief.name, asked=victim.name, rank=rank_name(rank)))
    victim.hand, loot = remove_rank(victim.hand, rank)
    if loot is None:
        print(GO_FISH.format(name=victim.name))
        return False
    recount(victim)
    print(HANDS_OVER.format(name=victim.name, card=loot))
    add_card(thief, loot)
    return True


def fish(player, deck, visible):
    top = deck[-1]
    pairs_before = player.pair_count
    draw_cards(player, deck, 1)
    if visible:
        print(YOU_DRAW.format(card=top))
    if visible and player.pair_count > pairs_before:
        print(LUCKY_DRAW)


def top_up(people, deck):
    """Refill empty hands. True if they all have cards now."""
    for person in people:
        if not person.hand:
            draw_cards(person, deck, HAND_SIZE)
    return all(person.hand for person in people)


def take_turn(players, me, deck):
    is_human = me == HUMAN
    choose = human_request if is_human else computer_request
    if is_human:
        show_table(players)
    while True:
        target, rank = choose(players, me)
        both = [players[me], players[target]]
        if not try_to_take(players[me], players[target], rank):
            break
        if not top_up(both, deck):
            return False
    if not deck:
        return False
    fish(players[me], deck, is_human)
    return top_up(both, deck)


def find_winners(players):
    scores = [p.pair_count for p in players]
    return [seat for seat, score in enumerate(scores) if score == max(scores)]


def announce(players, winners):
    print(GAME_OVER)
    for p in players:
        line = HAS_ONE_PAIR if p.pair_count == 1 else HAS_PAIRS
        print(line.format(name=p.name, count=p.pair_count))
    names = [players[s].name for s in winners]
    high_score = players[winners[0]].pair_count
    if len(names) > 1:
        print(TIE.format(ways=len(names), names=join_names(names), count=high_score))
    else:
        print(WINNER.format(name=names[0], count=high_score))


def play_game(players, deck):
    for player in players:
        draw_cards(player, deck, HAND_SIZE)
    for seat in cycle(range(len(players))):
        if not take_turn(players, seat, deck):
            break
    winners = find_winners(players)
    announce(players, winners)
    for player in players:
        for chain in (player.hand, player.pairs):
            clean_up(chain)
        player.hand = player.pairs = None
    return winners
