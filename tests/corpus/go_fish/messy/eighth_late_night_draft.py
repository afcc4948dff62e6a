def list_size(head):
    n = 0
    cur = head
    while cur is not None:
        n += 1
        cur = cur.next
    return n


def insert_sorted(head, card):
    if head is None or card.rank <= head.card.rank:
        return Node(card, head)
    cur = head
    while cur.next is not None and cur.next.card.rank < card.rank:
        cur = cur.next
    cur.next = Node(card, cur.next)
    return head


def find_rank(head, rank):
    cur = head
    while cur is not None:
        if cur.card.rank == rank:
            return cur
        cur = cur.next
    return None


def remove_rank(head, rank):
    if head is None:
        return None, None
    if head.card.rank == rank:
        rest = head.next
        return rest, head.card
    cur = head
    while cur.next is not None:
        if cur.next.card.rank == rank:
            old = cur.next
            cur.next = old.next
            old.next = None
            return head, old.card
        cur = cur.next
    return head, None


def clean_up(head):
    while head is not None:
        nxt = head.next
        head.next = None
        head = nxt


def add_card(player, card):
    if find_rank(player.hand, card.rank) is None:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count += 1
        return False
    player.hand, old = remove_rank(player.hand, card.rank)
    player.pairs = insert_sorted(player.pairs, card)
    player.pairs = insert_sorted(player.pairs, old)
    player.hand_count -= 1
    player.pair_count += 1
    return True


def draw_cards(player, deck, count):
    n = 0
    for i in range(count):
        if len(deck) > 0:
            add_card(player, deck.pop())
            n += 1
    return n


def ask_int(prompt, low, high):
    while True:
        try:
            n = int(read_line(prompt))
        except ValueError:
            print(NOT_A_NUMBER)
            continue
        if low <= n <= high:
            return n
        print(OUT_OF_RANGE.format(low=low, high=high))


def create_players():
    n = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    players = []
    players.append(Player(read_line(ASK_YOUR_NAME)))
    for i in range(n):
        name = read_line(ASK_OPPONENT_NAME.format(seat=i + 1))
        players.append(Player(name))
    return players


def show_table(players):
    print(TABLE)
    for i in range(len(players)):
        p = players[i]
        words = []
        cur = p.pairs
        while cur is not None:
            words.append(rank_name(cur.card.rank))
            cur = cur.next
        text = ", ".join(words)
        if text == "":
            text = NO_PAIRS
        print(SEAT.format(seat=i, name=p.name, count=p.hand_count, pairs=text))


def human_request(players, me):
    words = []
    cur = players[me].hand
    while cur is not None:
        words.append(str(cur.card))
        cur = cur.next
    print(YOUR_HAND.format(cards=", ".join(words)))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    rank = ask_int(ASK_RANK, 1, 13)
    while find_rank(players[me].hand, rank) is None:
        print(NOT_IN_HAND)
        rank = ask_int(ASK_RANK, 1, 13)
    return seat, rank


def computer_request(players, me):
    others = list(range(len(players)))
    others.remove(me)
    seat = others[random.randrange(len(others))]
    cur = players[me].hand
    for i in range(random.randrange(players[me].hand_count)):
        cur = cur.next
    return seat, cur.card.rank


def find_winners(players):
    best = 0
    for p in players:
        if p.pair_count > best:
            best = p.pair_count
    seats = []
    for i in range(len(players)):
        if players[i].pair_count == best:
            seats.append(i)
    return seats


def take_turn(players, me, deck):
    x = players[me]
    print("DEBUG", me, x.hand_count, x.hand)
    if me == 0:
        show_table(players)
        r = human_request(players, me)
    else:
        r = computer_request(players, me)
    y = players[r[0]]
    # print(r)
    print(ASKS.format(asker=x.name, asked=y.name, rank=rank_name(r[1])))
    thing = remove_rank(y.hand, r[1])
    y.hand = thing[0]
    if thing[1] != None:
        print(HANDS_OVER.format(name=y.name, card=thing[1]))
        y.hand_count = y.hand_count - 1
        add_card(x, thing[1])
        # x.hand_count += 1
    else:
        print(GO_FISH.format(name=x.name))
        c2 = deck.pop()
        # draw_cards(x, deck, 1)
        aaa = add_card(x, c2)
        if me == 0:
            print(YOU_DRAW.format(card=c2))
        if me == 0 and aaa:
            print(LUCKY_DRAW)
    if x.hand == None:
        draw_cards(x, deck, 5)
    if x.hand == None:
        return False
    return True


def play_game(players, deck):
    random.seed(0)
    for x in players:
        draw_cards(x, deck, 5)
    # show_table(players)
    t = 0
    while 1 == 1:
        ok = take_turn(players, t % len(players), deck)
        t = t + 1
        if ok == False:
            break
    print(GAME_OVER)
    for x in players:
        print(x.name + ": " + str(x.pair_count) + " pair(s)")
    w = find_winners(players)
    x = players[w[0]]
    print(WINNER.format(name=x.name, count=x.pair_count))
    return w
