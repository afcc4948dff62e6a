"""Model-written: the state of the game in globals."""

game_over = False
whose_turn = 0


def list_size(head):
    c = 0
    n = head
    while n != None:
        c += 1
        n = n.next
    return c


def insert_sorted(head, card):
    p = None
    n = head
    while n != None and n.card.rank <= card.rank:
        p = n
        n = n.next
    if p == None:
        return Node(card, n)
    p.next = Node(card, n)
    return head


def find_rank(head, rank):
    n = head
    while n != None and n.card.rank < rank:
        n = n.next
    if n != None and n.card.rank == rank:
        return n
    return None


def remove_rank(head, rank):
    p = None
    n = head
    while n != None and n.card.rank != rank:
        p = n
        n = n.next
    if n == None:
        return head, None
    if p == None:
        head = n.next
    else:
        p.next = n.next
    n.next = None
    return head, n.card


def clean_up(head):
    n = head
    while n != None:
        p = n
        n = n.next
        p.next = None


def add_card(player, card):
    h, c = remove_rank(player.hand, card.rank)
    if c != None:
        player.hand = h
        player.hand_count -= 1
        player.pairs = insert_sorted(player.pairs, c)
        player.pairs = insert_sorted(player.pairs, card)
        player.pair_count += 1
        return True
    player.hand = insert_sorted(h, card)
    player.hand_count += 1
    return False


def draw_cards(player, deck, count):
    start = len(deck)
    while count > 0 and len(deck) > 0:
        add_card(player, deck.pop(-1))
        count -= 1
    return start - len(deck)


def ask_int(prompt, low, high):
    while True:
        a = read_line(prompt)
        try:
            a = int(a)
        except ValueError:
            print(NOT_A_NUMBER)
            continue
        if a < low or a > high:
            print(OUT_OF_RANGE.format(low=low, high=high))
            continue
        return a


def create_players():
    k = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    names = [read_line(ASK_YOUR_NAME)]
    for i in range(1, k + 1):
        names.append(read_line(ASK_OPPONENT_NAME.format(seat=i)))
    return [Player(x) for x in names]


def show_table(players):
    print(TABLE)
    for x in players:
        r = []
        n = x.pairs
        while n != None:
            r.append(rank_name(n.card.rank))
            n = n.next.next
        s = NO_PAIRS
        if len(r) > 0:
            s = ", ".join(r)
        print(SEAT.format(seat=players.index(x), name=x.name, count=x.hand_count, pairs=s))


def human_request(players, me):
    r = []
    n = players[me].hand
    while n != None:
        r.append(str(n.card))
        n = n.next
    print(YOUR_HAND.format(cards=", ".join(r)))
    s = ask_int(ASK_SEAT, 1, len(players) - 1)
    while True:
        k = ask_int(ASK_RANK, 1, 13)
        if find_rank(players[me].hand, k) != None:
            break
        print(NOT_IN_HAND)
    return s, k


def computer_request(players, me):
    others = [i for i in range(len(players)) if i != me]
    s = others[random.randrange(len(others))]
    k = random.randrange(players[me].hand_count)
    n = players[me].hand
    i = 0
    while i < k:
        n = n.next
        i += 1
    return s, n.card.rank


def take_turn(players, me, deck):
    global game_over
    game_over = False
    a = players[me]
    if me == 0:
        show_table(players)
    c = 0
    while c != None and not game_over:
        if me == 0:
            s, k = human_request(players, me)
        else:
            s, k = computer_request(players, me)
        b = players[s]
        print(ASKS.format(asker=a.name, asked=b.name, rank=rank_name(k)))
        b.hand, c = remove_rank(b.hand, k)
        if c != None:
            b.hand_count -= 1
            print(HANDS_OVER.format(name=b.name, card=c))
            add_card(a, c)
        else:
            print(GO_FISH.format(name=b.name))
            if len(deck) > 0:
                d = deck.pop(0)
                got = add_card(a, d)
                if me == 0:
                    print(YOU_DRAW.format(card=d))
                    if got:
                        print(LUCKY_DRAW)
        if a.hand == None:
            draw_cards(a, deck, 5)
        if b.hand == None:
            draw_cards(b, deck, 5)
        if a.hand == None or b.hand == None:
            game_over = True
    return not game_over


def find_winners(players):
    m = 0
    for x in players:
        m = max(m, x.pair_count)
    w = []
    for i in range(len(players)):
        if players[i].pair_count == m:
            w.append(i)
    return w


def play_game(players, deck):
    global whose_turn
    whose_turn = 0
    for x in players:
        draw_cards(x, deck, 5)
    while True:
        whose_turn = (whose_turn + 1) % len(players)
        if not take_turn(players, whose_turn, deck):
            break
    print(GAME_OVER)
    for x in players:
        if x.pair_count > 1:
            print(HAS_PAIRS.format(name=x.name, count=x.pair_count))
        else:
            print(HAS_ONE_PAIR.format(name=x.name))
    w = find_winners(players)
    m = players[w[0]].pair_count
    if len(w) == 1:
        print(WINNER.format(name=players[w[0]].name, count=m))
    else:
        print(TIE.format(ways=len(w), names=join_names([players[i].name for i in w]), count=m))
    for x in players:
        clean_up(x.hand)
        clean_up(x.pairs)
        x.hand = None
        x.pairs = None
    return w
