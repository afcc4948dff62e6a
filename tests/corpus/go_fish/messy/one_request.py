"""Model-written: one request a turn, and an end as soon as the deck is empty."""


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
    while current.next != None:
        if current.card.rank == rank:
            return current
        current = current.next
    if current.card.rank == rank:
        return current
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
    player.hand, old = remove_rank(player.hand, card.rank)
    if old == None:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count += 1
        return False
    else:
        player.pairs = insert_sorted(player.pairs, old)
        player.pairs = insert_sorted(player.pairs, card)
        player.hand_count -= 1
        player.pair_count += 1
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
    while current != None:
        names.append(str(current.card))
        current = current.next
    print(YOUR_HAND.format(cards=", ".join(names)))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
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


def take_turn(players, me, deck):
    p = players[me]
    if me == 0:
        show_table(players)
        seat, rank = human_request(players, me)
    else:
        seat, rank = computer_request(players, me)
    q = players[seat]
    print(ASKS.format(asker=p.name, asked=q.name, rank=rank_name(rank)))
    q.hand, card = remove_rank(q.hand, rank)
    if card != None:
        q.hand_count -= 1
        print(HANDS_OVER.format(name=q.name, card=card))
        add_card(p, card)
    else:
        print(GO_FISH.format(name=q.name))
        card = deck.pop()
        pair = add_card(p, card)
        if me == 0:
            print(YOU_DRAW.format(card=card))
            if pair:
                print(LUCKY_DRAW)
    if p.hand == None:
        draw_cards(p, deck, 5)
    if q.hand == None:
        draw_cards(q, deck, 5)
    return len(deck) > 0


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, 5)
    i = 0
    while take_turn(players, i, deck):
        i += 1
        if i >= len(players):
            i = 0
    print(GAME_OVER)
    for p in players:
        print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
    w = find_winners(players)
    if len(w) == 1:
        print(WINNER.format(name=players[w[0]].name, count=players[w[0]].pair_count))
    else:
        names = join_names([players[i].name for i in w])
        print(TIE.format(ways=len(w), names=names, count=players[w[0]].pair_count))
    for p in players:
        clean_up(p.hand)
        clean_up(p.pairs)
    return w
