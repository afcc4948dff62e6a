"""Model-written: a turn that calls itself, and names used as identity."""


def to_list(head):
    cards = []
    while head:
        cards.append(head.card)
        head = head.next
    return cards


def recount(player):
    player.hand_count = list_size(player.hand)
    player.pair_count = list_size(player.pairs) // 2


def to_number(text):
    try:
        return int(text)
    except ValueError:
        return None


def pairs_text(player):
    cards = to_list(player.pairs)
    if len(cards) == 0:
        return NO_PAIRS
    return ", ".join(rank_name(cards[i].rank) for i in range(0, len(cards), 2))


def list_size(head):
    return len(to_list(head))


def insert_sorted(head, card):
    if head is None or card.rank <= head.card.rank:
        return Node(card, head)
    head.next = insert_sorted(head.next, card)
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
    others = [i for i in range(len(players)) if players[i].name != players[me].name]
    seat = random.choice(others)
    return seat, random.choice(to_list(players[me].hand)).rank


def find_winners(players):
    scores = [p.pair_count for p in players]
    return [seat for seat in range(len(scores)) if scores[seat] == max(scores)]


def take_turn(players, me, deck):
    asker = players[me]
    is_human = asker.name == players[0].name
    if asker.hand is None and draw_cards(asker, deck, HAND_SIZE) == 0:
        return False
    if asker.hand is None:
        return True
    if is_human:
        show_table(players)
        seat, rank = human_request(players, me)
    else:
        seat, rank = computer_request(players, me)
    asked = players[seat]
    print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))
    if find_rank(asked.hand, rank):
        asked.hand, card = remove_rank(asked.hand, rank)
        recount(asked)
        add_card(asker, card)
        print(HANDS_OVER.format(name=asked.name, card=card))
        return take_turn(players, me, deck)
    print(GO_FISH.format(name=asked.name))
    if len(deck) == 0:
        return False
    card = deck.pop()
    lucky = add_card(asker, card)
    if is_human:
        print(YOU_DRAW.format(card=card))
        if lucky:
            print(LUCKY_DRAW)
    return True


def play_game(players, deck):
    for player in players:
        draw_cards(player, deck, HAND_SIZE)
    seat = 0
    while take_turn(players, seat, deck):
        seat = (seat + 1) % len(players)
    print(GAME_OVER)
    for player in players:
        line = HAS_ONE_PAIR if player.pair_count == 1 else HAS_PAIRS
        print(line.format(name=player.name, count=player.pair_count))
    seats = find_winners(players)
    names = [players[s].name for s in seats]
    count = players[seats[0]].pair_count
    if len(names) == 1:
        print(WINNER.format(name=names[0], count=count))
    else:
        print(TIE.format(ways=len(names), names=join_names(names), count=count))
    for player in players:
        clean_up(player.hand)
        clean_up(player.pairs)
        player.hand = player.pairs = None
    return names
