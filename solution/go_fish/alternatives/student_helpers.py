"""Model-written: many small helpers, and counts that are measured again after every change."""


def to_list(head):
    cards = []
    while head:
        cards.append(head.card)
        head = head.next
    return cards


def list_size(head):
    return len(to_list(head))


def insert_sorted(head, card):
    before = None
    after = head
    while after and after.card.rank <= card.rank:
        before = after
        after = after.next
    node = Node(card, after)
    if before is None:
        return node
    before.next = node
    return head


def find_rank(head, rank):
    node = head
    while node and node.card.rank < rank:
        node = node.next
    if node and node.card.rank == rank:
        return node
    return None


def remove_rank(head, rank):
    target = find_rank(head, rank)
    if target is None:
        return (head, None)
    if target is head:
        head = target.next
    else:
        before = head
        while before.next is not target:
            before = before.next
        before.next = target.next
    target.next = None
    return (head, target.card)


def clean_up(head):
    while head:
        done = head
        head = head.next
        done.next = None


def recount(player):
    player.hand_count = list_size(player.hand)
    player.pair_count = list_size(player.pairs) // 2


def add_card(player, card):
    player.hand, match = remove_rank(player.hand, card.rank)
    if match:
        player.pairs = insert_sorted(player.pairs, match)
        player.pairs = insert_sorted(player.pairs, card)
    else:
        player.hand = insert_sorted(player.hand, card)
    recount(player)
    return match is not None


def draw_cards(player, deck, count):
    amount = min(count, len(deck))
    for _ in range(amount):
        add_card(player, deck.pop())
    return amount


def to_number(text):
    try:
        return int(text)
    except ValueError:
        return None


def ask_int(prompt, low, high):
    value = to_number(read_line(prompt))
    while value is None or not low <= value <= high:
        if value is None:
            print(NOT_A_NUMBER)
        else:
            print(OUT_OF_RANGE.format(low=low, high=high))
        value = to_number(read_line(prompt))
    return value


def create_players():
    how_many = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    names = [read_line(ASK_YOUR_NAME)]
    for seat in range(1, how_many + 1):
        names.append(read_line(ASK_OPPONENT_NAME.format(seat=seat)))
    return [Player(name) for name in names]


def pairs_text(player):
    cards = to_list(player.pairs)
    if len(cards) == 0:
        return NO_PAIRS
    return ", ".join(rank_name(cards[i].rank) for i in range(0, len(cards), 2))


def show_table(players):
    print(TABLE)
    for seat, p in enumerate(players):
        print(SEAT.format(seat=seat, name=p.name, count=p.hand_count, pairs=pairs_text(p)))


def human_request(players, me):
    cards = to_list(players[me].hand)
    print(YOUR_HAND.format(cards=", ".join([str(c) for c in cards])))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    while True:
        rank = ask_int(ASK_RANK, 1, 13)
        if rank in [c.rank for c in cards]:
            return (seat, rank)
        print(NOT_IN_HAND)


def computer_request(players, me):
    seats = list(range(len(players)))
    seats.remove(me)
    seat = random.choice(seats)
    card = random.choice(to_list(players[me].hand))
    return (seat, card.rank)


def get_request(players, me):
    if me == HUMAN:
        return human_request(players, me)
    return computer_request(players, me)


def try_to_take(asker, asked, rank):
    asked.hand, card = remove_rank(asked.hand, rank)
    if card is None:
        return False
    recount(asked)
    print(HANDS_OVER.format(name=asked.name, card=str(card)))
    add_card(asker, card)
    return True


def go_fishing(player, deck, is_human):
    card = deck.pop()
    paired = add_card(player, card)
    if is_human:
        print(YOU_DRAW.format(card=str(card)))
    if is_human and paired:
        print(LUCKY_DRAW)


def top_up(player, deck):
    """Refill an empty hand, and return whether it has cards now."""
    if player.hand is None:
        draw_cards(player, deck, HAND_SIZE)
    return player.hand is not None


def take_turn(players, me, deck):
    asker = players[me]
    if me == HUMAN:
        show_table(players)
    if asker.hand is None:
        return False
    while True:
        seat, rank = get_request(players, me)
        asked = players[seat]
        print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))
        hit = try_to_take(asker, asked, rank)
        if not hit:
            print(GO_FISH.format(name=asked.name))
            if not deck:
                return False
            go_fishing(asker, deck, me == HUMAN)
        asker_ok = top_up(asker, deck)
        asked_ok = top_up(asked, deck)
        if not asker_ok or not asked_ok:
            return False
        if not hit:
            return True


def find_winners(players):
    scores = [p.pair_count for p in players]
    return [seat for seat in range(len(scores)) if scores[seat] == max(scores)]


def print_score(player):
    if player.pair_count != 1:
        print(HAS_PAIRS.format(name=player.name, count=player.pair_count))
    else:
        print(HAS_ONE_PAIR.format(name=player.name))


def print_winners(players, seats):
    names = [players[seat].name for seat in seats]
    top = players[seats[0]].pair_count
    if len(seats) > 1:
        print(TIE.format(ways=len(seats), names=join_names(names), count=top))
    else:
        print(WINNER.format(name=names[0], count=top))


def release(player):
    clean_up(player.hand)
    player.hand = None
    clean_up(player.pairs)
    player.pairs = None


def play_game(players, deck):
    for player in players:
        draw_cards(player, deck, HAND_SIZE)
    turns = 0
    while take_turn(players, turns % len(players), deck):
        turns += 1
    print(GAME_OVER)
    for player in players:
        print_score(player)
        release(player)
    seats = find_winners(players)
    print_winners(players, seats)
    return seats
