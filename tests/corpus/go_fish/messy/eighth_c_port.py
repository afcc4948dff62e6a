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
    while (ptr != None and ptr.card.rank < rank):
        ptr = ptr.next
    if (ptr != None and ptr.card.rank == rank):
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
    del ptr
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
    while (i < count and len(deck) > 0):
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
    idx = ask_int(ASK_SEAT, 1, len(players) - 1)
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
    while (k > 1):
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
    hit = 1
    if (me == 0):
        show_table(players)
    while (hit == 1):
        if (me == 0):
            (idx, val) = human_request(players, me)
        else:
            (idx, val) = computer_request(players, me)
        print(ASKS.format(asker=players[me].name, asked=players[idx].name, rank=rank_name(val)))
        (players[idx].hand, crd) = remove_rank(players[idx].hand, val)
        if (crd != None):
            players[idx].hand_count = players[idx].hand_count - 1
            print(HANDS_OVER.format(name=players[idx].name, card=crd))
            add_card(players[me], crd)
        else:
            hit = 0
            print(GO_FISH.format(name=players[idx].name))
            if (len(deck) == 0):
                return (False)
            crd = deck.pop()
            ret = add_card(players[me], crd)
            if (me == 0):
                print(YOU_DRAW.format(card=crd))
            if (ret == True):
                print(LUCKY_DRAW)
        if (players[me].hand == None):
            draw_cards(players[me], deck, 5)
        if (players[me].hand == None):
            return (False)
    if (len(deck) == 0):
        return (False)
    return (True)


def play_game(players, deck):
    n = len(players)
    i = 0
    while (i < n):
        draw_cards(players[i], deck, 5)
        i = i + 1
    i = 0
    while (take_turn(players, i, deck) == True):
        i = i + 1
        if (i == n):
            i = 0
    print(GAME_OVER)
    i = 0
    while (i < n):
        print(HAS_PAIRS.format(name=players[i].name, count=players[i].pair_count))
        i = i + 1
    arr = find_winners(players)
    mx = players[arr[0]].pair_count
    if (len(arr) == 1):
        print(WINNER.format(name=players[arr[0]].name, count=mx))
    else:
        buf = []
        i = 0
        while (i < len(arr)):
            buf.append(players[arr[i]].name)
            i = i + 1
        print(TIE.format(ways=len(arr), names=join_names(buf), count=mx))
    # free memory
    i = 0
    while (i < n):
        clean_up(players[i].hand)
        players[i].hand = None
        i = i + 1
    return (arr)
