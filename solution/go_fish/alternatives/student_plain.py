"""Model-written: a dummy node, a list of a hand's cards, and one long turn with a flag."""


def list_size(head):
    count = 0
    current = head
    while current:
        count = count + 1
        current = current.next
    return count


def insert_sorted(head, card):
    if head is None or card.rank < head.card.rank:
        return Node(card, head)
    current = head
    while current.next is not None and current.next.card.rank <= card.rank:
        current = current.next
    current.next = Node(card, current.next)
    return head


def find_rank(head, rank):
    current = head
    while current is not None and current.card.rank != rank:
        current = current.next
    return current


def remove_rank(head, rank):
    dummy = Node(None, head)
    previous = dummy
    taken = None
    while previous.next is not None and taken is None:
        node = previous.next
        if node.card.rank == rank:
            previous.next = node.next
            node.next = None
            taken = node.card
        else:
            previous = node
    new_head = dummy.next
    dummy.next = None
    return new_head, taken


def clean_up(head):
    while head:
        following = head.next
        head.next = None
        head = following


def cards_of(head):
    cards = []
    while head:
        cards.append(head.card)
        head = head.next
    return cards


def add_card(player, card):
    player.hand, partner = remove_rank(player.hand, card.rank)
    if partner is None:
        player.hand = insert_sorted(player.hand, card)
    else:
        for each in (partner, card):
            player.pairs = insert_sorted(player.pairs, each)
    player.hand_count = list_size(player.hand)
    player.pair_count = list_size(player.pairs) // 2
    return partner is not None


def draw_cards(player, deck, count):
    drawn = 0
    while drawn < count and len(deck) > 0:
        add_card(player, deck.pop())
        drawn += 1
    return drawn


def ask_int(prompt, low, high):
    number = None
    while number is None:
        answer = read_line(prompt)
        try:
            number = int(answer)
        except ValueError:
            print(NOT_A_NUMBER)
        else:
            if number < low or number > high:
                print(OUT_OF_RANGE.format(low=low, high=high))
                number = None
    return number


def create_players():
    opponents = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    players = [Player(read_line(ASK_YOUR_NAME))]
    for seat in range(1, opponents + 1):
        name = read_line(ASK_OPPONENT_NAME.format(seat=seat))
        players.append(Player(name))
    return players


def show_table(players):
    print()
    print(TABLE)
    for seat in range(len(players)):
        player = players[seat]
        names = [rank_name(card.rank) for card in cards_of(player.pairs)[::2]]
        shown = ", ".join(names) if names else NO_PAIRS
        print(SEAT.format(seat=seat, name=player.name, count=player.hand_count, pairs=shown))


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
    seats = [seat for seat in range(len(players)) if seat != me]
    target = random.choice(seats)
    wanted = random.choice(cards_of(players[me].hand))
    return target, wanted.rank


def take_turn(players, me, deck):
    player = players[me]
    if me == HUMAN:
        show_table(players)
    if player.hand is None:
        return False
    my_turn = True
    while my_turn:
        request = human_request if me == HUMAN else computer_request
        target, rank = request(players, me)
        other = players[target]
        print(ASKS.format(asker=player.name, asked=other.name, rank=rank_name(rank)))
        other.hand, card = remove_rank(other.hand, rank)
        if card is not None:
            other.hand_count -= 1
            print(HANDS_OVER.format(name=other.name, card=card))
            add_card(player, card)
        else:
            print(GO_FISH.format(name=other.name))
            if not deck:
                return False
            card = deck.pop()
            paired = add_card(player, card)
            if me == HUMAN:
                print(YOU_DRAW.format(card=card))
            if me == HUMAN and paired:
                print(LUCKY_DRAW)
            my_turn = False
        for someone in (player, other):
            if someone.hand_count == 0:
                draw_cards(someone, deck, HAND_SIZE)
        if player.hand_count == 0 or other.hand_count == 0:
            return False
    return True


def find_winners(players):
    most = -1
    winners = []
    for seat, player in enumerate(players):
        if player.pair_count > most:
            most = player.pair_count
            winners = [seat]
        elif player.pair_count == most:
            winners.append(seat)
    return winners


def play_game(players, deck):
    for player in players:
        draw_cards(player, deck, HAND_SIZE)
    turn = 0
    playing = True
    while playing:
        playing = take_turn(players, turn, deck)
        turn = (turn + 1) % len(players)
    print()
    print(GAME_OVER)
    for player in players:
        if player.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=player.name))
        else:
            print(HAS_PAIRS.format(name=player.name, count=player.pair_count))
    seats = find_winners(players)
    best = players[seats[0]].pair_count
    names = [players[seat].name for seat in seats]
    if len(seats) == 1:
        print(WINNER.format(name=names[0], count=best))
    else:
        print(TIE.format(ways=len(seats), names=join_names(names), count=best))
    for player in players:
        clean_up(player.hand)
        clean_up(player.pairs)
        player.hand = None
        player.pairs = None
    return seats
