"""Model-written: a rough draft, with drifting counts and faults all over."""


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
    if head == None:
        return head, None
    if head.card.rank == rank:
        return head.next, head.card
    cur = head
    while cur.next != None:
        if cur.next.card.rank == rank:
            card = cur.next.card
            cur.next = cur.next.next
            return head, card
        cur = cur.next
    return head, None


def clean_up(head):
    head = None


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
    for i in range(count):
        add_card(player, deck.pop())
    return count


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
    seat = random.randrange(len(players))
    while seat == me:
        seat = random.randrange(len(players))
    cur = players[me].hand
    for i in range(random.randrange(list_size(cur))):
        cur = cur.next
    return seat, cur.card.rank


def find_winners(players):
    best = 0
    for i in range(len(players)):
        if players[i].pair_count > players[best].pair_count:
            best = i
    return [best]


def take_turn(players, me, deck):
    if me == 0:
        show_table(players)
    done = False
    while done == False:
        if me == 0:
            s, r = human_request(players, me)
        else:
            s, r = computer_request(players, me)
        print(ASKS.format(asker=players[me].name, asked=players[s].name, rank=r))
        players[s].hand, c = remove_rank(players[s].hand, r)
        if c != None:
            print(HANDS_OVER.format(name=players[s].name, card=c))
            add_card(players[me], c)
        else:
            print(GO_FISH.format(name=players[s].name))
            if len(deck) == 0:
                return False
            draw_cards(players[me], deck, 1)
            done = True
        if players[me].hand == None:
            draw_cards(players[me], deck, 5)
        if players[me].hand == None:
            return False
    return True


def play_game(players, deck):
    for i in range(5):
        for p in players:
            draw_cards(p, deck, 1)
    going = True
    while going:
        for i in range(len(players)):
            if take_turn(players, i, deck) == False:
                going = False
    print(GAME_OVER)
    for p in players:
        if p.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=p.name))
        else:
            print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
    w = find_winners(players)
    print(WINNER.format(name=players[w[0]].name, count=players[w[0]].pair_count))
    return w
