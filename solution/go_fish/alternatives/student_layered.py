"""Model-written: a student who builds in layers, with small helpers and dummy nodes."""

import random
from itertools import cycle

LOWEST_RANK = 1
HIGHEST_RANK = 13


def walk(head):
    """Yield each node of a list."""
    while head is not None:
        yield head
        head = head.next


def last_below(dummy, limit):
    """Return the last node whose rank is below the limit, or else the dummy."""
    spot = dummy
    while spot.next is not None and spot.next.card.rank < limit:
        spot = spot.next
    return spot


def list_size(head):
    return sum(1 for _ in walk(head))


def insert_sorted(head, card):
    dummy = Node(None, head)
    before = last_below(dummy, card.rank + 1)
    before.next = Node(card, before.next)
    return dummy.next


def find_rank(head, rank):
    for node in walk(head):
        if node.card.rank == rank:
            return node
    return None


def remove_rank(head, rank):
    dummy = Node(None, head)
    before = last_below(dummy, rank)
    target = before.next
    if target is None or target.card.rank != rank:
        return head, None
    before.next = target.next
    target.next = None
    return dummy.next, target.card


def clean_up(head):
    for node in list(walk(head)):
        node.next = None


def lay_down(player, first, second):
    """Put two cards of one rank among the player's pairs."""
    player.pairs = insert_sorted(player.pairs, first)
    player.pairs = insert_sorted(player.pairs, second)
    player.pair_count += 1


def add_card(player, card):
    is_pair = find_rank(player.hand, card.rank) is not None
    if is_pair:
        player.hand, held = remove_rank(player.hand, card.rank)
        lay_down(player, held, card)
    else:
        player.hand = insert_sorted(player.hand, card)
    player.hand_count = list_size(player.hand)
    return is_pair


def draw_cards(player, deck, count):
    for taken in range(count):
        if not deck:
            return taken
        add_card(player, deck.pop())
    return count


def parse_int(text):
    """Return the whole number in the text, or None."""
    try:
        return int(text)
    except ValueError:
        return None


def ask_int(prompt, low, high):
    while True:
        value = parse_int(read_line(prompt))
        if value is None:
            print(NOT_A_NUMBER)
        elif value in range(low, high + 1):
            return value
        else:
            print(OUT_OF_RANGE.format(low=low, high=high))


def ask_player(prompt):
    return Player(read_line(prompt))


def create_players():
    opponents = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    table = [ask_player(ASK_YOUR_NAME)]
    while len(table) <= opponents:
        table.append(ask_player(ASK_OPPONENT_NAME.format(seat=len(table))))
    return table


def describe_pairs(player):
    labels = [rank_name(node.card.rank) for node in walk(player.pairs)]
    if not labels:
        return NO_PAIRS
    return ", ".join(labels[::2])


def show_table(players):
    print(TABLE)
    for seat, player in enumerate(players):
        paired = describe_pairs(player)
        print(SEAT.format(seat=seat, name=player.name, count=player.hand_count, pairs=paired))


def ask_held_rank(hand):
    while True:
        wanted = ask_int(ASK_RANK, LOWEST_RANK, HIGHEST_RANK)
        if find_rank(hand, wanted) is not None:
            return wanted
        print(NOT_IN_HAND)


def human_request(players, me):
    hand = players[me].hand
    print(YOUR_HAND.format(cards=", ".join(str(node.card) for node in walk(hand))))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    return seat, ask_held_rank(hand)


def pick(options):
    return options[random.randrange(len(options))]


def computer_request(players, me):
    others = list(range(len(players)))
    others.remove(me)
    ranks = [node.card.rank for node in walk(players[me].hand)]
    return pick(others), pick(ranks)


def get_request(players, me):
    if me == HUMAN:
        return human_request(players, me)
    return computer_request(players, me)


def answer_request(asker, asked, rank):
    """Play out the question and its answer. Return whether it was a hit."""
    print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))
    if find_rank(asked.hand, rank) is None:
        print(GO_FISH.format(name=asked.name))
        return False
    asked.hand, given = remove_rank(asked.hand, rank)
    asked.hand_count -= 1
    print(HANDS_OVER.format(name=asked.name, card=given))
    add_card(asker, given)
    return True


def fish(player, deck, visible):
    fished = deck.pop()
    lucky = add_card(player, fished)
    if visible:
        print(YOU_DRAW.format(card=fished))
        if lucky:
            print(LUCKY_DRAW)


def refill(player, deck):
    """Refill an empty hand. Return whether the player has cards now."""
    if player.hand is None:
        draw_cards(player, deck, HAND_SIZE)
    return player.hand is not None


def take_turn(players, me, deck):
    if me == HUMAN:
        show_table(players)
    hit = True
    while hit:
        seat, rank = get_request(players, me)
        hit = answer_request(players[me], players[seat], rank)
        if not hit:
            if len(deck) == 0:
                return False
            fish(players[me], deck, me == HUMAN)
        ready = [refill(players[me], deck), refill(players[seat], deck)]
        if not all(ready):
            return False
    return True


def find_winners(players):
    leaders = []
    record = -1
    for seat, player in enumerate(players):
        if player.pair_count > record:
            record = player.pair_count
            leaders = [seat]
        elif player.pair_count == record:
            leaders.append(seat)
    return leaders


def deal(players, deck):
    for receiver in players:
        draw_cards(receiver, deck, HAND_SIZE)


def score_line(player):
    if player.pair_count == 1:
        return HAS_ONE_PAIR.format(name=player.name)
    return HAS_PAIRS.format(name=player.name, count=player.pair_count)


def result_line(players, winners):
    names = [players[seat].name for seat in winners]
    score = players[winners[0]].pair_count
    if len(names) == 1:
        return WINNER.format(name=names[0], count=score)
    return TIE.format(ways=len(names), names=join_names(names), count=score)


def release(player):
    for chain in (player.hand, player.pairs):
        clean_up(chain)
    player.hand, player.pairs = None, None


def play_game(players, deck):
    deal(players, deck)
    for seat in cycle(range(len(players))):
        if not take_turn(players, seat, deck):
            break
    print(GAME_OVER)
    for player in players:
        print(score_line(player))
    winners = find_winners(players)
    print(result_line(players, winners))
    for player in players:
        release(player)
    return winners
