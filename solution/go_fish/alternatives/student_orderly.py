"""Model-written: orderly, with short helpers, early returns and a dummy node."""


def cards_of(head):
    """The cards of a linked list, front to back."""
    cards = []
    while head is not None:
        cards.append(head.card)
        head = head.next
    return cards


def list_size(head):
    if head is None:
        return 0
    return 1 + list_size(head.next)


def insert_sorted(head, card):
    if head is None or card.rank < head.card.rank:
        return Node(card, head)
    spot = head
    while spot.next is not None and spot.next.card.rank <= card.rank:
        spot = spot.next
    spot.next = Node(card, spot.next)
    return head


def find_rank(head, rank):
    node = head
    while node is not None:
        if node.card.rank == rank:
            return node
        node = node.next
    return None


def remove_rank(head, rank):
    target = find_rank(head, rank)
    if target is None:
        return head, None
    dummy = Node(None, head)
    before = dummy
    while before.next is not target:
        before = before.next
    before.next = target.next
    target.next = None
    return dummy.next, target.card


def clean_up(head):
    while head is not None:
        rest = head.next
        head.next = None
        head = rest


def add_card(player, card):
    player.hand, held = remove_rank(player.hand, card.rank)
    if held is None:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count += 1
        return False
    for half in (held, card):
        player.pairs = insert_sorted(player.pairs, half)
    player.hand_count -= 1
    player.pair_count += 1
    return True


def draw_cards(player, deck, count):
    available = min(count, len(deck))
    for _ in range(available):
        add_card(player, deck.pop())
    return available


def ask_int(prompt, low, high):
    while True:
        try:
            number = int(read_line(prompt))
        except ValueError:
            print(NOT_A_NUMBER)
            continue
        if low <= number <= high:
            return number
        print(OUT_OF_RANGE.format(low=low, high=high))


def create_players():
    opponents = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    players = [Player(read_line(ASK_YOUR_NAME))]
    for seat in range(1, opponents + 1):
        players.append(Player(read_line(ASK_OPPONENT_NAME.format(seat=seat))))
    return players


def show_table(players):
    print(TABLE)
    for seat, player in enumerate(players):
        ranks = [rank_name(card.rank) for card in cards_of(player.pairs)[::2]]
        text = ", ".join(ranks) if ranks else NO_PAIRS
        print(SEAT.format(seat=seat, name=player.name, count=player.hand_count, pairs=text))


def human_request(players, me):
    hand = players[me].hand
    print(YOUR_HAND.format(cards=", ".join(str(card) for card in cards_of(hand))))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    rank = ask_int(ASK_RANK, 1, 13)
    while find_rank(hand, rank) is None:
        print(NOT_IN_HAND)
        rank = ask_int(ASK_RANK, 1, 13)
    return seat, rank


def computer_request(players, me):
    others = [seat for seat in range(len(players)) if seat != me]
    seat = others[random.randrange(len(others))]
    index = random.randrange(players[me].hand_count)
    return seat, cards_of(players[me].hand)[index].rank


def hand_over(giver, taker, rank):
    """Move the card of that rank, if the giver has one. True for a hit."""
    giver.hand, card = remove_rank(giver.hand, rank)
    if card is None:
        return False
    giver.hand_count -= 1
    print(HANDS_OVER.format(name=giver.name, card=card))
    add_card(taker, card)
    return True


def fish(player, deck, visible):
    """Draw the top card, and tell the human about it."""
    card = deck.pop()
    paired = add_card(player, card)
    if visible:
        print(YOU_DRAW.format(card=card))
    if visible and paired:
        print(LUCKY_DRAW)


def refill(asker, asked, deck):
    """Refill the empty hands. True if both have cards afterwards."""
    for player in (asker, asked):
        if player.hand is None:
            draw_cards(player, deck, HAND_SIZE)
    return asker.hand is not None and asked.hand is not None


def take_turn(players, me, deck):
    asker = players[me]
    is_human = me == HUMAN
    if is_human:
        show_table(players)
    choose = human_request if is_human else computer_request
    while True:
        seat, rank = choose(players, me)
        asked = players[seat]
        print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))
        hit = hand_over(asked, asker, rank)
        if not hit:
            print(GO_FISH.format(name=asked.name))
            if not deck:
                return False
            fish(asker, deck, is_human)
        if not refill(asker, asked, deck):
            return False
        if not hit:
            return True


def find_winners(players):
    most = max(player.pair_count for player in players)
    return [seat for seat, player in enumerate(players) if player.pair_count == most]


def print_result(players, winners):
    """Step 5."""
    print(GAME_OVER)
    for player in players:
        template = HAS_ONE_PAIR if player.pair_count == 1 else HAS_PAIRS
        print(template.format(name=player.name, count=player.pair_count))
    names = [players[seat].name for seat in winners]
    best = players[winners[0]].pair_count
    if len(winners) == 1:
        print(WINNER.format(name=names[0], count=best))
    else:
        print(TIE.format(ways=len(winners), names=join_names(names), count=best))


def release(player):
    """Let go of both of a player's lists."""
    clean_up(player.hand)
    clean_up(player.pairs)
    player.hand = None
    player.pairs = None


def play_game(players, deck):
    for player in players:
        draw_cards(player, deck, HAND_SIZE)
    turn = 0
    while take_turn(players, turn, deck):
        turn = (turn + 1) % len(players)
    winners = find_winners(players)
    print_result(players, winners)
    for player in players:
        release(player)
    return winners
