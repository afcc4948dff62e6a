"""Model-written: no helpers, a branch each for the human and the computer, and literals."""


def list_size(head):
    count = 0
    current = head
    while current is not None:
        count = count + 1
        current = current.next
    return count


def insert_sorted(head, card):
    new_node = Node(card)
    if head is None:
        return new_node
    if card.rank < head.card.rank:
        new_node.next = head
        return new_node
    current = head
    while current.next is not None and current.next.card.rank <= card.rank:
        current = current.next
    new_node.next = current.next
    current.next = new_node
    return head


def find_rank(head, rank):
    current = head
    while current is not None:
        if current.card.rank == rank:
            return current
        current = current.next
    return None


def remove_rank(head, rank):
    if head is None:
        return None, None
    if head.card.rank == rank:
        new_head = head.next
        head.next = None
        return new_head, head.card
    prev = head
    current = head.next
    while current is not None:
        if current.card.rank == rank:
            prev.next = current.next
            current.next = None
            return head, current.card
        prev = current
        current = current.next
    return head, None


def clean_up(head):
    while head is not None:
        temp = head.next
        head.next = None
        head = temp


def add_card(player, card):
    if find_rank(player.hand, card.rank) is None:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count = player.hand_count + 1
        return False
    player.hand, old_card = remove_rank(player.hand, card.rank)
    player.hand_count = player.hand_count - 1
    player.pairs = insert_sorted(player.pairs, old_card)
    player.pairs = insert_sorted(player.pairs, card)
    player.pair_count = player.pair_count + 1
    return True


def draw_cards(player, deck, count):
    drawn = 0
    for _ in range(count):
        if len(deck) > 0:
            card = deck.pop()
            add_card(player, card)
            drawn = drawn + 1
    return drawn


def ask_int(prompt, low, high):
    while True:
        answer = read_line(prompt)
        try:
            number = int(answer)
            if number < low or number > high:
                print(OUT_OF_RANGE.format(low=low, high=high))
            else:
                return number
        except ValueError:
            print(NOT_A_NUMBER)


def create_players():
    players = []
    number = ask_int(ASK_OPPONENTS.format(most=3), 1, 3)
    name = read_line(ASK_YOUR_NAME)
    players.append(Player(name))
    for i in range(number):
        name = read_line(ASK_OPPONENT_NAME.format(seat=i + 1))
        players.append(Player(name))
    return players


def show_table(players):
    print(TABLE)
    for i in range(len(players)):
        text = ""
        current = players[i].pairs
        while current is not None:
            if text != "":
                text = text + ", "
            text = text + rank_name(current.card.rank)
            current = current.next.next
        if text == "":
            text = NO_PAIRS
        print(SEAT.format(seat=i, name=players[i].name, count=players[i].hand_count, pairs=text))


def human_request(players, me):
    names = []
    current = players[me].hand
    while current is not None:
        names.append(str(current.card))
        current = current.next
    print(YOUR_HAND.format(cards=", ".join(names)))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    rank = ask_int(ASK_RANK, 1, 13)
    while find_rank(players[me].hand, rank) is None:
        print(NOT_IN_HAND)
        rank = ask_int(ASK_RANK, 1, 13)
    return seat, rank


def computer_request(players, me):
    others = []
    for i in range(len(players)):
        if i != me:
            others.append(i)
    seat = others[random.randrange(len(others))]
    index = random.randrange(players[me].hand_count)
    current = players[me].hand
    for _ in range(index):
        current = current.next
    return seat, current.card.rank


def take_turn(players, me, deck):
    player = players[me]
    if me == 0:
        show_table(players)
    my_turn = True
    while my_turn:
        if player.hand_count == 0:
            return False
        if me == 0:
            seat, rank = human_request(players, me)
        else:
            seat, rank = computer_request(players, me)
        other = players[seat]
        print(ASKS.format(asker=player.name, asked=other.name, rank=rank_name(rank)))
        if find_rank(other.hand, rank) is not None:
            other.hand, card = remove_rank(other.hand, rank)
            other.hand_count = other.hand_count - 1
            print(HANDS_OVER.format(name=other.name, card=card))
            add_card(player, card)
        else:
            print(GO_FISH.format(name=other.name))
            if len(deck) == 0:
                return False
            card = deck.pop()
            if me == 0:
                print(YOU_DRAW.format(card=card))
                if add_card(player, card):
                    print(LUCKY_DRAW)
            else:
                add_card(player, card)
            my_turn = False
        if player.hand_count == 0:
            draw_cards(player, deck, 5)
        if other.hand_count == 0:
            draw_cards(other, deck, 5)
        if player.hand_count == 0 or other.hand_count == 0:
            return False
    return True


def find_winners(players):
    best = 0
    for player in players:
        if player.pair_count > best:
            best = player.pair_count
    winners = []
    for i in range(len(players)):
        if players[i].pair_count == best:
            winners.append(i)
    return winners


def play_game(players, deck):
    for i in range(len(players)):
        draw_cards(players[i], deck, 5)
    turn = 0
    playing = True
    while playing:
        playing = take_turn(players, turn, deck)
        turn = turn + 1
        if turn == len(players):
            turn = 0
    print(GAME_OVER)
    for p in players:
        if p.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=p.name))
        else:
            print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
    winners = find_winners(players)
    best = players[winners[0]].pair_count
    if len(winners) == 1:
        print(WINNER.format(name=players[winners[0]].name, count=best))
    else:
        names = []
        for w in winners:
            names.append(players[w].name)
        print(TIE.format(ways=len(winners), names=join_names(names), count=best))
    for p in players:
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = None
        p.pairs = None
    return winners
