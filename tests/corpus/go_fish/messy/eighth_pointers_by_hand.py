def list_size(head):
    cnt = 0
    ptr = head
    while (ptr != None):
        cnt = cnt + 1
        ptr = ptr.next
    return (cnt)


def insert_sorted(head, card):
    tmp = Node(card, None)
    prv = None
    ptr = head
    while (ptr != None and ptr.card.rank <= card.rank):
        prv = ptr
        ptr = ptr.next
    tmp.next = ptr
    if (prv == None):
        head = tmp
    else:
        prv.next = tmp
    return (head)


def find_rank(head, rank):
    ptr = head
    while (ptr.next != None and ptr.card.rank < rank):
        ptr = ptr.next
    if (ptr.card.rank == rank):
        return (ptr)
    return (None)


def remove_rank(head, rank):
    prv = None
    ptr = head
    while (ptr != None and ptr.card.rank != rank):
        prv = ptr
        ptr = ptr.next
    if (ptr == None):
        return (head, None)
    if (prv == None):
        head = ptr.next
    else:
        prv.next = ptr.next
    crd = ptr.card
    ptr.next = None
    return (head, crd)


def clean_up(head):
    ptr = head
    while (ptr != None):
        tmp = ptr.next
        ptr.next = None
        ptr = tmp
    return


def add_card(player, card):
    ret = False
    (player.hand, crd) = remove_rank(player.hand, card.rank)
    if (crd != None):
        player.pairs = insert_sorted(player.pairs, crd)
        player.pairs = insert_sorted(player.pairs, card)
        player.pair_count = player.pair_count + 1
        player.hand_count = player.hand_count - 1
        ret = True
    else:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count = player.hand_count + 1
    return (ret)


def draw_cards(player, deck, count):
    i = 0
    while (i < count):
        crd = deck[len(deck) - 1]
        del deck[len(deck) - 1]
        add_card(player, crd)
        i = i + 1
    return (i)


def ask_int(prompt, low, high):
    ok = 0
    val = 0
    while (ok == 0):
        buf = read_line(prompt)
        try:
            val = int(buf)
            if (val < low or val > high):
                print(OUT_OF_RANGE.format(low=low, high=high))
            else:
                ok = 1
        except ValueError:
            print(NOT_A_NUMBER)
    return (val)


def create_players():
    num = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    arr = [None] * (num + 1)
    arr[0] = Player(read_line(ASK_YOUR_NAME))
    i = 1
    while (i <= num):
        arr[i] = Player(read_line(ASK_OPPONENT_NAME.format(seat=i)))
        i = i + 1
    return (arr)


def show_table(players):
    print(TABLE)
    i = 0
    while (i < len(players)):
        buf = ""
        ptr = players[i].pairs
        while (ptr != None):
            buf = buf + rank_name(ptr.card.rank)
            ptr = ptr.next.next
            if (ptr != None):
                buf = buf + ", "
        if (buf == ""):
            buf = NO_PAIRS
        print(SEAT.format(seat=i, name=players[i].name, count=players[i].hand_count, pairs=buf))
        i = i + 1


def human_request(players, me):
    buf = ""
    ptr = players[me].hand
    while (ptr != None):
        buf = buf + str(ptr.card)
        if (ptr.next != None):
            buf = buf + ", "
        ptr = ptr.next
    print(YOUR_HAND.format(cards=buf))
    idx = ask_int(ASK_SEAT, 0, len(players) - 1)
    while (1):
        val = ask_int(ASK_RANK, 1, 13)
        if (find_rank(players[me].hand, val) != None):
            return (idx, val)
        print(NOT_IN_HAND)


def computer_request(players, me):
    idx = random.randrange(len(players) - 1)
    if (idx >= me):
        idx = idx + 1
    k = random.randrange(players[me].hand_count)
    ptr = players[me].hand
    while (k > 0):
        ptr = ptr.next
        k = k - 1
    return (idx, ptr.card.rank)


def find_winners(players):
    mx = -1
    arr = []
    i = 0
    while (i < len(players)):
        if (players[i].pair_count > mx):
            mx = players[i].pair_count
            arr = [i]
        elif (players[i].pair_count == mx):
            arr.append(i)
        i = i + 1
    return (arr)


def take_turn(players, me, deck):
    a = players[me]
    if me == HUMAN:
        show_table(players)
    while True:
        if me == HUMAN:
            s, r = human_request(players, me)
        else:
            s, r = computer_request(players, me)
        b = players[s]
        print(ASKS.format(asker=a.name, asked=b.name, rank=FACES[r - 1]))
        # walk their hand
        back = None
        walk = b.hand
        found = None
        while walk.next != None:
            if walk.card.rank == r:
                found = walk
                break
            back = walk
            walk = walk.next
        if found != None:
            # cut it out
            if back == None:
                b.hand = found.next
            else:
                back.next = found.next
            b.hand_count -= 1
            # walk my hand
            mine = a.hand
            while mine.card.rank != r:
                mine = mine.next
            c = Card(r, mine.card.suit)
            print(HANDS_OVER.format(name=b.name, card=c))
            add_card(a, c)
        else:
            print(GO_FISH.format(name=b.name))
            if deck == []:
                return False
            c = deck.pop()
            two = add_card(a, c)
            if me == HUMAN:
                print(YOU_DRAW.format(card=c))
                if two:
                    print(LUCKY_DRAW)
        if a.hand == None:
            draw_cards(a, deck, min(HAND_SIZE, len(deck)))
        if b.hand == None:
            draw_cards(b, deck, min(HAND_SIZE, len(deck)))
        if a.hand == None or b.hand == None:
            return False
        if found == None:
            return True


def play_game(players, deck):
    for a in players:
        for k in range(min(HAND_SIZE, len(deck))):
            a.hand = insert_sorted(a.hand, deck.pop())
            a.hand_count += 1
    s = 0
    while take_turn(players, s, deck):
        s = (s + 1) % len(players)
    print(GAME_OVER)
    for a in players:
        if a.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=a.name))
        else:
            print(HAS_PAIRS.format(name=a.name, count=a.pair_count))
    w = find_winners(players)
    text = players[w[0]].name
    for k in range(1, len(w)):
        if k == len(w) - 1:
            text += " and " + players[w[k]].name
        else:
            text += ", " + players[w[k]].name
    if len(w) == 1:
        print(WINNER.format(name=text, count=players[w[0]].pair_count))
    else:
        print(TIE.format(ways=len(w), names=text, count=players[w[0]].pair_count))
    for a in players:
        while a.hand != None:
            walk = a.hand
            walk.next = None
            a.hand = walk.next
        while a.pairs != None:
            walk = a.pairs
            walk.next = None
            a.pairs = walk.next
    return w
