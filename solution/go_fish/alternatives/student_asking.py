"""Model-written: a helper plays one request, and take_turn calls it until a miss."""


def list_size(head):
    size = 0
    while head is not None:
        size += 1
        head = head.next
    return size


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
    while node is not None and node.card.rank != rank:
        node = node.next
    return node


def remove_rank(head, rank):
    found = find_rank(head, rank)
    if found is None:
        return head, None
    if found is head:
        head = found.next
    else:
        before = head
        while before.next is not found:
            before = before.next
        before.next = found.next
    found.next = None
    return head, found.card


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
    player.pairs = insert_sorted(player.pairs, held)
    player.pairs = insert_sorted(player.pairs, card)
    player.hand_count -= 1
    player.pair_count += 1
    return True


def draw_cards(player, deck, count):
    drawn = 0
    while drawn < count and len(deck) > 0:
        add_card(player, deck.pop())
        drawn += 1
    return drawn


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


def cards_in(head):
    cards = []
    while head is not None:
        cards.append(head.card)
        head = head.next
    return cards


def show_table(players):
    print(TABLE)
    for seat, player in enumerate(players):
        ranks = [rank_name(card.rank) for card in cards_in(player.pairs)[::2]]
        text = ", ".join(ranks) if ranks else NO_PAIRS
        print(SEAT.format(seat=seat, name=player.name, count=player.hand_count, pairs=text))


def human_request(players, me):
    hand = players[me].hand
    print(YOUR_HAND.format(cards=", ".join(str(card) for card in cards_in(hand))))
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
    return seat, cards_in(players[me].hand)[index].rank


def refill(player, deck):
    if player.hand is None:
        draw_cards(player, deck, HAND_SIZE)
    return player.hand is not None


def ask_once(players, me, deck):
    # returns "hit", "miss" or "over"
    request = human_request if me == HUMAN else computer_request
    seat, rank = request(players, me)
    asker, asked = players[me], players[seat]
    print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))
    asked.hand, card = remove_rank(asked.hand, rank)
    if card is not None:
        asked.hand_count -= 1
        print(HANDS_OVER.format(name=asked.name, card=card))
        add_card(asker, card)
        outcome = "hit"
    else:
        print(GO_FISH.format(name=asked.name))
        if not deck:
            return "over"
        fished = deck.pop()
        lucky = add_card(asker, fished)
        if me == HUMAN:
            print(YOU_DRAW.format(card=fished))
            if lucky:
                print(LUCKY_DRAW)
        outcome = "miss"
    asker_ok = refill(asker, deck)
    asked_ok = refill(asked, deck)
    return outcome if asker_ok and asked_ok else "over"


def take_turn(players, me, deck):
    print()
    if me == HUMAN:
        show_table(players)
    outcome = ask_once(players, me, deck)
    while outcome == "hit":
        outcome = ask_once(players, me, deck)
    return outcome == "miss"


def find_winners(players):
    most = max(player.pair_count for player in players)
    return [seat for seat, player in enumerate(players) if player.pair_count == most]


def play_game(players, deck):
    for player in players:
        draw_cards(player, deck, HAND_SIZE)
    turn = 0
    while take_turn(players, turn, deck):
        turn = (turn + 1) % len(players)
    print()
    print(GAME_OVER)
    for player in players:
        if player.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=player.name))
        else:
            print(HAS_PAIRS.format(name=player.name, count=player.pair_count))
    winners = find_winners(players)
    names = [players[seat].name for seat in winners]
    best = players[winners[0]].pair_count
    if len(winners) == 1:
        print(WINNER.format(name=names[0], count=best))
    else:
        print(TIE.format(ways=len(winners), names=join_names(names), count=best))
    for player in players:
        clean_up(player.hand)
        clean_up(player.pairs)
        player.hand = None
        player.pairs = None
    return winners
