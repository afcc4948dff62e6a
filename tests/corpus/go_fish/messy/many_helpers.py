"""Model-written: a small helper for every job."""


def all_nodes(head):
    nodes = []
    while head:
        nodes.append(head)
        head = head.next
    return nodes


def list_size(head):
    return len(all_nodes(head))


def last_node_up_to(head, rank):
    last = None
    for node in all_nodes(head):
        if node.card.rank <= rank:
            last = node
    return last


def insert_sorted(head, card):
    spot = last_node_up_to(head, card.rank)
    if spot is None:
        return Node(card, head)
    spot.next = Node(card, spot.next)
    return head


def find_rank(head, rank):
    for node in all_nodes(head):
        if node.card.rank == rank:
            return node
    return None


def remove_rank(head, rank):
    target = find_rank(head, rank)
    if target is None:
        return head, None
    if target is head:
        head = target.next
    else:
        last_node_up_to(head, rank - 1).next = target.next
    target.next = None
    return head, target.card


def clean_up(head):
    for node in all_nodes(head):
        node.next = None


def has_rank(player, rank):
    return find_rank(player.hand, rank) is not None


def take_out(player, rank):
    player.hand, card = remove_rank(player.hand, rank)
    player.hand_count -= 1
    return card


def lay_down(player, first, second):
    player.pairs = insert_sorted(player.pairs, first)
    player.pairs = insert_sorted(player.pairs, second)
    player.pair_count += 1


def add_card(player, card):
    if has_rank(player, card.rank):
        lay_down(player, take_out(player, card.rank), card)
        return True
    player.hand = insert_sorted(player.hand, card)
    player.hand_count += 1
    return False


def draw_cards(player, deck, count):
    amount = min(count, len(deck))
    for _ in range(amount):
        add_card(player, deck.pop())
    return amount


def is_number(text):
    try:
        int(text)
        return True
    except ValueError:
        return False


def ask_int(prompt, low, high):
    while True:
        text = read_line(prompt)
        if not is_number(text):
            print(NOT_A_NUMBER)
        elif int(text) not in range(low, high + 1):
            print(OUT_OF_RANGE.format(low=low, high=high))
        else:
            return int(text)


def make_player(question):
    return Player(read_line(question))


def create_players():
    opponents = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    players = [make_player(ASK_YOUR_NAME)]
    for seat in range(1, opponents + 1):
        players.append(make_player(ASK_OPPONENT_NAME.format(seat=seat)))
    return players


def pairs_string(player):
    if player.pairs is None:
        return NO_PAIRS
    return ", ".join([rank_name(node.card.rank) for node in all_nodes(player.pairs)[::2]])


def show_table(players):
    print(TABLE)
    for seat, player in enumerate(players):
        print(SEAT.format(seat=seat, name=player.name, count=player.hand_count, pairs=pairs_string(player)))


def human_request(players, me):
    print(YOUR_HAND.format(cards=", ".join([str(node.card) for node in all_nodes(players[me].hand)])))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    while True:
        rank = ask_int(ASK_RANK, 1, 13)
        if has_rank(players[me], rank):
            return seat, rank
        print(NOT_IN_HAND)


def computer_request(players, me):
    others = [seat for seat in range(len(players)) if seat != me]
    seat = random.choice(others)
    node = random.choice(all_nodes(players[me].hand))
    return seat, node.card.rank


def get_request(players, me):
    if me == HUMAN:
        return human_request(players, me)
    return computer_request(players, me)


def hand_over(giver, taker, rank):
    card = take_out(giver, rank)
    print(HANDS_OVER.format(name=giver.name, card=card))
    add_card(taker, card)


def fish(player, deck, show):
    card = deck.pop()
    paired = add_card(player, card)
    if show:
        print(YOU_DRAW.format(card=card))
        if paired:
            print(LUCKY_DRAW)


def refill(player, deck):
    if player.hand is None:
        draw_cards(player, deck, 1)


def both_have_cards(one, two):
    return one.hand is not None and two.hand is not None


def take_turn(players, me, deck):
    player = players[me]
    if me == HUMAN:
        show_table(players)
    while True:
        seat, rank = get_request(players, me)
        other = players[seat]
        print(ASKS.format(asker=player.name, asked=other.name, rank=rank_name(rank)))
        hit = has_rank(other, rank)
        if hit:
            hand_over(other, player, rank)
        else:
            print(GO_FISH.format(name=other.name))
            if len(deck) == 0:
                return False
            fish(player, deck, me == HUMAN)
        refill(player, deck)
        refill(other, deck)
        if not both_have_cards(player, other):
            return False
        if not hit:
            return True


def top_score(players):
    return max([player.pair_count for player in players])


def find_winners(players):
    return [seat for seat, player in enumerate(players) if player.pair_count == top_score(players)]


def deal_hand(player, deck):
    while player.hand_count < HAND_SIZE and len(deck) > 0:
        draw_cards(player, deck, 1)


def print_score(player):
    if player.pair_count == 1:
        print(HAS_ONE_PAIR.format(name=player.name))
    else:
        print(HAS_PAIRS.format(name=player.name, count=player.pair_count))


def print_winners(players, winners):
    names = [players[seat].name for seat in winners]
    if len(names) == 1:
        print(WINNER.format(name=names[0], count=top_score(players)))
    else:
        print(TIE.format(ways=len(names), names=join_names(names), count=top_score(players)))


def reset_player(player):
    clean_up(player.hand)
    clean_up(player.pairs)
    player.hand = None
    player.pairs = None
    player.hand_count = 0
    player.pair_count = 0


def play_game(players, deck):
    for player in players:
        deal_hand(player, deck)
    seat = 0
    while len(deck) > 0 and take_turn(players, seat, deck):
        seat = (seat + 1) % len(players)
    print(GAME_OVER)
    for player in players:
        print_score(player)
    winners = find_winners(players)
    print_winners(players, winners)
    for player in players:
        reset_player(player)
    return winners
