S_START = 0
S_CHOOSE = 1
S_ASK = 2
S_GIVE = 3
S_FISH = 4
S_REFILL = 5
S_DONE = 6
S_OVER = 7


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
    ptr.next = None
    return (head, crd)


def clean_up(head):
    ptr = head
    while (ptr.next != None):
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
    state = S_START
    after = S_DONE
    src = players[me]
    while (state != S_DONE and state != S_OVER):
        if (state == S_START):
            if (me == HUMAN):
                show_table(players)
            state = S_CHOOSE
        elif (state == S_CHOOSE):
            if (me == HUMAN):
                (idx, val) = human_request(players, me)
            else:
                (idx, val) = computer_request(players, me)
            dst = players[idx]
            state = S_ASK
        elif (state == S_ASK):
            print(ASKS.format(asker=src.name, asked=dst.name, rank=rank_name(val)))
            if (find_rank(dst.hand, val) != None):
                state = S_GIVE
            else:
                state = S_FISH
        elif (state == S_GIVE):
            (dst.hand, crd) = remove_rank(dst.hand, val)
            dst.hand_count -= 1
            print(HANDS_OVER.format(name=dst.name, card=crd))
            add_card(src, crd)
            after = S_ASK
            state = S_REFILL
        elif (state == S_FISH):
            print(GO_FISH.format(name=dst.name))
            if (len(deck) == 0):
                state = S_OVER
            else:
                crd = deck.pop()
                add_card(src, crd)
                if (me == HUMAN):
                    print(YOU_DRAW.format(card=crd))
                    if (crd.rank == val):
                        print(LUCKY_DRAW)
                after = S_DONE
                state = S_REFILL
        elif (state == S_REFILL):
            state = after
            for who in (src, dst):
                if (who.hand_count == 0):
                    draw_cards(who, deck, HAND_SIZE)
                if (who.hand_count == 0):
                    state = S_OVER
    return (state == S_DONE)


def play_game(players, deck):
    phase = "deal"
    cur = 0
    while (phase != "exit"):
        if (phase == "deal"):
            for who in players:
                draw_cards(who, deck, HAND_SIZE)
            phase = "play"
        elif (phase == "play"):
            if (not take_turn(players, cur, deck)):
                phase = "score"
            cur = (cur + 1) % len(players)
        elif (phase == "score"):
            print(GAME_OVER)
            for who in players:
                if (who.pair_count == 1):
                    print(HAS_ONE_PAIR.format(name=who.name))
                else:
                    print(HAS_PAIRS.format(name=who.name, count=who.pair_count))
            arr = find_winners(players)
            top = players[arr[0]]
            phase = "win"
            if (len(arr) > 1):
                phase = "tie"
        elif (phase == "win"):
            print(WINNER.format(name=top.name, count=top.pair_count))
            phase = "free"
        elif (phase == "tie"):
            buf = join_names([players[i].name for i in arr])
            print(TIE.format(ways=len(arr), name=buf, count=top.pair_count))
            phase = "free"
        elif (phase == "free"):
            for who in players:
                if (who.hand != None):
                    clean_up(who.hand)
                if (who.pairs != None):
                    clean_up(who.pairs)
                who.hand = None
                who.pairs = None
            phase = "exit"
    return (arr)
