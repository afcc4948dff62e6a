"""Model-written: right in the main, but wrong about refills and the result."""


def list_size(head):
    size = 0
    while head:
        size += 1
        head = head.next
    return size


def insert_sorted(head, card):
    dummy = Node(None, head)
    spot = dummy
    placed = False
    while not placed:
        if spot.next is None or spot.next.card.rank > card.rank:
            spot.next = Node(card, spot.next)
            placed = True
        else:
            spot = spot.next
    return dummy.next


def find_rank(head, rank):
    found = None
    while head and found is None:
        if head.card.rank == rank:
            found = head
        head = head.next
    return found


def remove_rank(head, rank):
    dummy = Node(None, head)
    spot = dummy
    taken = None
    while spot.next and taken is None:
        node = spot.next
        if node.card.rank == rank:
            taken = node.card
            spot.next = node.next
            node.next = None
        else:
            spot = node
    return dummy.next, taken


def clean_up(head):
    if head:
        clean_up(head.next)
        head.next = None


def add_card(player, card):
    made_pair = False
    if find_rank(player.hand, card.rank):
        result = remove_rank(player.hand, card.rank)
        player.hand = result[0]
        player.pairs = insert_sorted(player.pairs, result[1])
        player.pairs = insert_sorted(player.pairs, card)
        player.pair_count += 1
        player.hand_count -= 1
        made_pair = True
    else:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count += 1
    return made_pair


def draw_cards(player, deck, count):
    got = 0
    while deck and got < count:
        top = deck[-1]
        del deck[-1]
        add_card(player, top)
        got += 1
    return got


def ask_int(prompt, low, high):
    valid = False
    while not valid:
        try:
            num = int(read_line(prompt))
        except ValueError:
            print("That is not a whole number.")
        else:
            if num >= low and num <= high:
                valid = True
            else:
                print(f"Please pick a number from {low} to {high}.")
    return num


def create_players():
    opponents = ask_int("How many opponents (1 to 3)? ", 1, 3)
    table = [Player(read_line("What is your name? "))]
    while len(table) <= opponents:
        table.append(Player(read_line(f"Who sits in seat {len(table)}? ")))
    return table


def show_table(players):
    print("--- The table ---")
    for n, who in enumerate(players):
        ranks = []
        node = who.pairs
        skip = False
        while node:
            if not skip:
                ranks.append(rank_name(node.card.rank))
            skip = not skip
            node = node.next
        paired = ", ".join(ranks) if ranks else "none"
        print(f"Seat {n}: {who.name}, {who.hand_count} in hand. Ranks paired: {paired}.")


def human_request(players, me):
    line = ""
    node = players[me].hand
    while node:
        line += str(node.card)
        if node.next:
            line += ", "
        node = node.next
    print(f"Your hand: {line}.")
    target = ask_int(ASK_SEAT, 1, len(players) - 1)
    holds_it = False
    while not holds_it:
        wanted = ask_int(ASK_RANK, 1, 13)
        holds_it = find_rank(players[me].hand, wanted) is not None
        if not holds_it:
            print("You must ask for a rank that you hold.")
    return target, wanted


def computer_request(players, me):
    target = random.randint(0, len(players) - 2)
    if target >= me:
        target += 1
    steps = random.randint(0, players[me].hand_count - 1)
    node = players[me].hand
    while steps > 0:
        node = node.next
        steps -= 1
    return target, node.card.rank


def find_winners(players):
    most = -1
    leaders = []
    for seat in range(len(players)):
        if players[seat].pair_count > most:
            most = players[seat].pair_count
            leaders = [seat]
        elif players[seat].pair_count == most:
            leaders.append(seat)
    return leaders


def ask_once(players, me, deck):
    """Return "again", "next" or "over"."""
    choose = human_request if me == HUMAN else computer_request
    seat, rank = choose(players, me)
    a, b = players[me], players[seat]
    print(ASKS.format(asker=a.name, asked=b.name, rank=rank_name(rank)))
    b.hand, card = remove_rank(b.hand, rank)
    if card is None:
        print(GO_FISH.format(name=b.name))
        if deck == []:
            return "over"
        card = deck.pop()
        if me == HUMAN:
            print(YOU_DRAW.format(card=card))
        if add_card(a, card):
            print(LUCKY_DRAW)
        state = "next"
    else:
        b.hand_count -= 1
        print(HANDS_OVER.format(name=b.name, card=card))
        add_card(a, card)
        state = "again"
    for player in players:
        if player.hand_count == 0:
            draw_cards(player, deck, HAND_SIZE)
    if any(player.hand_count == 0 for player in players):
        state = "over"
    return state


def take_turn(players, me, deck):
    if me == HUMAN:
        show_table(players)
    state = "again" if players[me].hand else "over"
    while state == "again":
        state = ask_once(players, me, deck)
    return state == "next"


def play_game(players, deck):
    for player in players:
        draw_cards(player, deck, HAND_SIZE)
    me = 0
    while take_turn(players, me, deck):
        me = (me + 1) % len(players)
    print(GAME_OVER)
    for player in players:
        if player.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=player.name))
        else:
            print(HAS_PAIRS.format(name=player.name, count=player.pair_count))
    winners = find_winners(players)
    first = players[winners[0]]
    if len(winners) == 1:
        print(WINNER.format(name=first.name, count=first.pair_count))
    else:
        names = first.name + " and " + players[winners[1]].name
        print(TIE.format(ways=2, names=names, count=first.pair_count))
    for player in players:
        clean_up(player.hand)
        player.hand = None
        player.pairs = None
    return winners
