"""Model-written: messages in its own words, and the computer's cards on show."""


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
    num = int(read_line(prompt))
    while num < low or num > high:
        print("Invalid input, try again")
        num = int(read_line(prompt))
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


def take_turn(players, me, deck):
    current = players[me]
    print("It is " + current.name + "'s turn")
    if me == HUMAN:
        show_table(players)
    while True:
        if me == HUMAN:
            who, what = human_request(players, me)
        else:
            who, what = computer_request(players, me)
        victim = players[who]
        print(current.name + ": " + victim.name + ", do you have a " + rank_name(what) + "?")
        victim.hand, card = remove_rank(victim.hand, what)
        if card:
            victim.hand_count -= 1
            print(victim.name + ": Yes, here is my " + str(card))
            add_card(current, card)
            again = True
        else:
            print(victim.name + ": No, go fish")
            if not deck:
                return False
            card = deck.pop()
            print(current.name + " drew the " + str(card))
            again = add_card(current, card)
            if again:
                print("Lucky, a pair! Go again")
        for p in (current, victim):
            if p.hand is None:
                draw_cards(p, deck, HAND_SIZE)
        if current.hand is None or victim.hand is None:
            return False
        if not again:
            return True


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, HAND_SIZE)
    turn = 0
    while take_turn(players, turn, deck):
        turn = (turn + 1) % len(players)
    print("GAME OVER")
    for p in players:
        print(p.name + ": " + str(p.pair_count) + " pairs")
    winners = find_winners(players)
    for seat in winners:
        print(players[seat].name + " is the winner!")
    for p in players:
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = None
        p.pairs = None
    return winners
