"""Model-written: flags and one return a function, indexes in place of names, and f-strings."""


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


def take_turn(players, me, deck):
    human = me == HUMAN
    if human:
        show_table(players)
    game_on = players[me].hand is not None
    go_again = True
    while game_on and go_again:
        request = human_request(players, me) if human else computer_request(players, me)
        you = request[0]
        wanted = request[1]
        print(f'{players[me].name} asks {players[you].name}: "Any {rank_name(wanted)}s?"')
        players[you].hand, given = remove_rank(players[you].hand, wanted)
        if given:
            players[you].hand_count -= 1
            print(f"{players[you].name} hands over the {given}.")
            add_card(players[me], given)
        else:
            go_again = False
            print(f'{players[you].name} says: "Go fish!"')
            if deck:
                fished = deck[-1]
                pairs_before = players[me].pair_count
                draw_cards(players[me], deck, 1)
                if human:
                    print(f"You draw the {fished}.")
                    if players[me].pair_count > pairs_before:
                        print("It makes a pair!")
            else:
                game_on = False
        for seat in [me, you]:
            if players[seat].hand_count == 0:
                draw_cards(players[seat], deck, HAND_SIZE)
            if players[seat].hand_count == 0:
                game_on = False
    return game_on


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


def play_game(players, deck):
    for who in players:
        draw_cards(who, deck, HAND_SIZE)
    over = False
    while not over:
        for seat in range(len(players)):
            if not take_turn(players, seat, deck):
                over = True
                break
    print("--- The game is over ---")
    for who in players:
        word = "pair" if who.pair_count == 1 else "pairs"
        print(f"{who.name} has {who.pair_count} {word}.")
    leaders = find_winners(players)
    most = players[leaders[0]].pair_count
    names = join_names([players[n].name for n in leaders])
    if len(leaders) == 1:
        print(f"{names} wins with {most} pairs!")
    else:
        print(f"A {len(leaders)}-way tie! {names} win with {most} pairs each.")
    for who in players:
        clean_up(who.hand)
        clean_up(who.pairs)
        who.hand = who.pairs = None
    return leaders
