"""Model-written: pointer work written out in place, as in C."""


def list_size(head):
    length = 0
    cur = head
    while (cur != None):
        length = length + 1
        cur = cur.next
    return (length)


def insert_sorted(head, card):
    node = Node(card, None)
    if (head == None or card.rank < head.card.rank):
        node.next = head
        head = node
    else:
        prev = head
        cur = head.next
        while (cur != None and cur.card.rank <= card.rank):
            prev = cur
            cur = cur.next
        prev.next = node
        node.next = cur
    return (head)


def find_rank(head, rank):
    cur = head
    while (cur != None):
        if (cur.card.rank == rank):
            break
        cur = cur.next
    return (cur)


def remove_rank(head, rank):
    card = None
    prev = None
    cur = head
    while (cur != None and cur.card.rank != rank):
        prev = cur
        cur = cur.next
    if (cur != None):
        card = cur.card
        if (prev != None):
            prev.next = cur.next
        else:
            head = cur.next
        cur.next = None
    return (head, card)


def clean_up(head):
    cur = head
    while (cur != None):
        nxt = cur.next
        cur.next = None
        cur = nxt


def add_card(player, card):
    (player.hand, twin) = remove_rank(player.hand, card.rank)
    if (twin != None):
        player.pairs = insert_sorted(player.pairs, twin)
        player.pairs = insert_sorted(player.pairs, card)
        player.hand_count = player.hand_count - 1
        player.pair_count = player.pair_count + 1
        return (True)
    player.hand = insert_sorted(player.hand, card)
    player.hand_count = player.hand_count + 1
    return (False)


def draw_cards(player, deck, count):
    i = 0
    while (i < count and len(deck) > 0):
        card = deck.pop(len(deck) - 1)
        add_card(player, card)
        i = i + 1
    return (count)


def ask_int(prompt, low, high):
    while (True):
        line = read_line(prompt)
        try:
            val = int(line)
        except ValueError:
            val = None
        if (val == None):
            print(NOT_A_NUMBER)
        elif (val < low or val > high):
            print(OUT_OF_RANGE.format(low=low, high=high))
        else:
            return (val)


def create_players():
    n = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    arr = [None] * (n + 1)
    arr[0] = Player(read_line(ASK_YOUR_NAME))
    for i in range(1, n + 1):
        arr[i] = Player(read_line(ASK_OPPONENT_NAME.format(seat=i)))
    return (arr)


def show_table(players):
    print(TABLE)
    for i in range(0, len(players)):
        buf = NO_PAIRS
        cur = players[i].pairs
        if (cur != None):
            buf = rank_name(cur.card.rank)
            cur = cur.next.next
        while (cur != None):
            buf = buf + ", " + rank_name(cur.card.rank)
            cur = cur.next.next
        print(SEAT.format(seat=i, name=players[i].name, count=players[i].hand_count, pairs=buf))


def human_request(players, me):
    buf = ""
    cur = players[me].hand
    while (cur != None):
        buf = buf + str(cur.card)
        if (cur.next != None):
            buf = buf + ", "
        cur = cur.next
    print(YOUR_HAND.format(cards=buf))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    rank = ask_int(ASK_RANK, 1, 13)
    while (find_rank(players[me].hand, rank) == None):
        print(NOT_IN_HAND)
        rank = ask_int(ASK_RANK, 1, 13)
    return (seat, rank)


def computer_request(players, me):
    seat = random.randrange(len(players) - 1)
    if (seat >= me):
        seat = seat + 1
    idx = random.randrange(players[me].hand_count)
    cur = players[me].hand
    for i in range(0, idx):
        cur = cur.next
    return (seat, cur.card.rank)


def take_turn(players, me, deck):
    if (me == 0):
        show_table(players)
    again = 1
    while (again == 1):
        if (me == 0):
            (seat, rank) = human_request(players, me)
        else:
            (seat, rank) = computer_request(players, me)
        print(ASKS.format(asker=players[me].name, asked=players[seat].name, rank=rank_name(rank)))
        prev = None
        cur = players[seat].hand
        while (cur != None and cur.card.rank != rank):
            prev = cur
            cur = cur.next
        if (cur != None):
            if (prev == None):
                players[seat].hand = cur.next
            else:
                prev.next = cur.next
            players[seat].hand_count = players[seat].hand_count - 1
            print(HANDS_OVER.format(name=players[seat].name, card=cur.card))
            add_card(players[me], cur.card)
            players[me].pair_count = players[me].pair_count + 1
        else:
            again = 0
            print(GO_FISH.format(name=players[seat].name))
            if (len(deck) == 0):
                return (False)
            card = deck.pop(len(deck) - 1)
            add_card(players[me], card)
            if (me == 0):
                print(YOU_DRAW.format(card=card))
        if (players[me].hand == None):
            draw_cards(players[me], deck, HAND_SIZE)
        if (players[seat].hand == None):
            draw_cards(players[seat], deck, HAND_SIZE)
        if (players[me].hand == None or players[seat].hand == None):
            return (False)
    return (True)


def find_winners(players):
    top = players[0].pair_count
    for i in range(1, len(players)):
        if (players[i].pair_count > top):
            top = players[i].pair_count
    arr = []
    for i in range(0, len(players)):
        if (players[i].pair_count == top):
            arr.append(i)
    return (arr)


def play_game(players, deck):
    n = len(players)
    for i in range(0, n):
        draw_cards(players[i], deck, HAND_SIZE)
    i = 0
    while (take_turn(players, i, deck) == True):
        i = (i + 1) % n
    for i in range(0, n):
        if (players[i].pair_count == 1):
            print(HAS_ONE_PAIR.format(name=players[i].name))
        else:
            print(HAS_PAIRS.format(name=players[i].name, count=players[i].pair_count))
    arr = find_winners(players)
    top = players[arr[0]].pair_count
    if (len(arr) == 1):
        print(WINNER.format(name=players[arr[0]].name, count=top))
    else:
        names = []
        for i in range(0, len(arr)):
            names.append(players[i].name)
        print(TIE.format(ways=len(arr), names=join_names(names), count=top))
    for i in range(0, n):
        while (players[i].hand != None):
            cur = players[i].hand
            players[i].hand = cur.next
            cur.next = None
        while (players[i].pairs != None):
            cur = players[i].pairs
            players[i].pairs = cur.next
            cur.next = None
    return (arr)
