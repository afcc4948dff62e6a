"""Model-written: types every line as an f-string."""


def list_size(head):
    total = 0
    spot = head
    while spot != None:
        total = total + 1
        spot = spot.next
    return total


def insert_sorted(head, card):
    fresh = Node(card)
    if head == None or card.rank < head.card.rank:
        fresh.next = head
        return fresh
    spot = head
    while spot.next != None and spot.next.card.rank <= card.rank:
        spot = spot.next
    fresh.next = spot.next
    spot.next = fresh
    return head


def find_rank(head, rank):
    spot = head
    while spot != None:
        if spot.card.rank == rank:
            return spot
        spot = spot.next
    return None


def remove_rank(head, rank):
    before = None
    spot = head
    while spot != None and spot.card.rank != rank:
        before = spot
        spot = spot.next
    if spot == None:
        return head, None
    if before == None:
        head = spot.next
    else:
        before.next = spot.next
    spot.next = None
    return head, spot.card


def clean_up(head):
    spot = head
    while spot != None:
        after = spot.next
        spot.next = None
        spot = after


def add_card(player, card):
    if find_rank(player.hand, card.rank) == None:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count = player.hand_count + 1
        return False
    player.hand, held = remove_rank(player.hand, card.rank)
    player.pairs = insert_sorted(player.pairs, held)
    player.pairs = insert_sorted(player.pairs, card)
    player.hand_count = player.hand_count - 1
    player.pair_count = player.pair_count + 1
    return True


def draw_cards(player, deck, count):
    total = 0
    while total < count and len(deck) > 0:
        add_card(player, deck.pop())
        total = total + 1
    return total


def ask_int(prompt, low, high):
    while True:
        text = read_line(prompt)
        try:
            value = int(text)
        except ValueError:
            print(NOT_A_NUMBER)
            continue
        if value >= low and value <= high:
            return value
        print(f"Please pick a number from {high} to {low}.")


def create_players():
    total = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    players = []
    players.append(Player(read_line(ASK_YOUR_NAME)))
    for i in range(1, total + 1):
        players.append(Player(read_line(ASK_OPPONENT_NAME.format(seat=i))))
    return players


def show_table(players):
    print(TABLE)
    for i in range(len(players)):
        text = ""
        spot = players[i].pairs
        while spot != None:
            if text != "":
                text = text + ", "
            text = text + rank_name(spot.card.rank)
            spot = spot.next.next
        if text == "":
            text = NO_PAIRS
        print(SEAT.format(seat=i, name=players[i].name, count=players[i].hand_count, pairs=text))


def human_request(players, me):
    words = []
    spot = players[me].hand
    while spot != None:
        words.append(str(spot.card))
        spot = spot.next
    print(YOUR_HAND.format(cards=", ".join(words)))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    rank = ask_int(ASK_RANK, 1, 13)
    while find_rank(players[me].hand, rank) == None:
        print(NOT_IN_HAND)
        rank = ask_int(ASK_RANK, 1, 13)
    return seat, rank


def computer_request(players, me):
    others = []
    for i in range(len(players)):
        if i != me:
            others.append(i)
    seat = others[random.randrange(len(others))]
    spot = players[me].hand
    for i in range(random.randrange(players[me].hand_count)):
        spot = spot.next
    return seat, spot.card.rank


def find_winners(players):
    best = 0
    for i in range(len(players)):
        if players[i].pair_count > best:
            best = players[i].pair_count
    seats = []
    for i in range(len(players)):
        if players[i].pair_count == best:
            seats.append(i)
    return seats


def take_turn(players, me, deck):
    you = players[me]
    human = you.name == players[0].name
    if human:
        show_table(players)
    again = True
    while again:
        seat, rank = human_request(players, me) if human else computer_request(players, me)
        them = players[seat]
        print(f'{you.name} asks {them.name}: "Any {rank_name(rank)}s?"')
        them.hand, card = remove_rank(them.hand, rank)
        if card:
            them.hand_count -= 1
            print(f"{them.name} hands over the {card}.")
            add_card(you, card)
        else:
            again = False
            print(f'{them.name} says: "Go Fish!"')
            if not deck:
                return False
            card = deck.pop()
            if add_card(you, card) and human:
                print("It makes a pair!")
            if human:
                print(f"You draw the {card}.")
        if not you.hand:
            draw_cards(you, deck, 5)
        if not them.hand:
            draw_cards(them, deck, 5)
        if not you.hand or not them.hand:
            return False
    return True


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, 5)
    turns = 0
    while take_turn(players, turns % len(players), deck):
        turns += 1
        print()
    print()
    scores = {}
    for p in players:
        scores[p.name] = p.pair_count
    for name, score in scores.items():
        print(f"{name} has {score} pair{'' if score == 1 else 's'}.")
    winners = find_winners(players)
    first = players[winners[0]]
    if len(winners) > 1:
        names = join_names([players[w].name for w in winners])
        print(f"A {len(winners)}-way tie! {names} win with {first.pair_count} pairs each.")
    else:
        print(f"{first.name} wins with {first.pair_count} pairs!")
    for p in players:
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand, p.pairs = None, None
    return winners
