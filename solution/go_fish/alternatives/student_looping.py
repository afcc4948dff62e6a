"""Model-written: plain loops with flags and trailing pointers, and no helpers."""


def list_size(head):
    n = 0
    cur = head
    while cur:
        n = n + 1
        cur = cur.next
    return n


def insert_sorted(head, card):
    new = Node(card)
    prev = None
    cur = head
    while cur and cur.card.rank <= card.rank:
        prev = cur
        cur = cur.next
    new.next = cur
    if prev is None:
        return new
    prev.next = new
    return head


def find_rank(head, rank):
    cur = head
    while cur:
        if cur.card.rank == rank:
            return cur
        cur = cur.next
    return None


def remove_rank(head, rank):
    prev = None
    cur = head
    while cur:
        if cur.card.rank == rank:
            if prev:
                prev.next = cur.next
            else:
                head = cur.next
            cur.next = None
            return head, cur.card
        prev = cur
        cur = cur.next
    return head, None


def clean_up(head):
    cur = head
    while cur:
        old = cur
        cur = cur.next
        old.next = None


def add_card(player, card):
    paired = find_rank(player.hand, card.rank) is not None
    if paired:
        player.hand, mine = remove_rank(player.hand, card.rank)
        for c in (mine, card):
            player.pairs = insert_sorted(player.pairs, c)
    else:
        player.hand = insert_sorted(player.hand, card)
    player.hand_count = list_size(player.hand)
    player.pair_count = list_size(player.pairs) // 2
    return paired


def draw_cards(player, deck, count):
    n = min(count, len(deck))
    for _ in range(n):
        top = deck.pop()
        add_card(player, top)
    return n


def ask_int(prompt, low, high):
    good = False
    while not good:
        answer = read_line(prompt)
        try:
            value = int(answer)
            if value < low or value > high:
                print(OUT_OF_RANGE.format(low=low, high=high))
            else:
                good = True
        except ValueError:
            print(NOT_A_NUMBER)
    return value


def create_players():
    n = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    players = []
    for i in range(n + 1):
        if i == 0:
            name = read_line(ASK_YOUR_NAME)
        else:
            name = read_line(ASK_OPPONENT_NAME.format(seat=i))
        players.append(Player(name))
    return players


def show_table(players):
    print(TABLE)
    for i in range(len(players)):
        p = players[i]
        ranks = []
        cur = p.pairs
        while cur:
            ranks.append(rank_name(cur.card.rank))
            cur = cur.next.next
        if len(ranks) == 0:
            ranks.append(NO_PAIRS)
        print(SEAT.format(seat=i, name=p.name, count=p.hand_count, pairs=", ".join(ranks)))


def human_request(players, me):
    names = []
    cur = players[me].hand
    while cur:
        names.append(str(cur.card))
        cur = cur.next
    print(YOUR_HAND.format(cards=", ".join(names)))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    while True:
        rank = ask_int(ASK_RANK, 1, 13)
        if find_rank(players[me].hand, rank):
            return seat, rank
        print(NOT_IN_HAND)


def computer_request(players, me):
    others = []
    for i in range(len(players)):
        if i != me:
            others.append(i)
    seat = others[random.randrange(len(others))]
    cur = players[me].hand
    for _ in range(random.randrange(players[me].hand_count)):
        cur = cur.next
    return seat, cur.card.rank


def take_turn(players, me, deck):
    p = players[me]
    print()
    if me == HUMAN:
        show_table(players)
    again = True
    while again:
        if me == HUMAN:
            seat, rank = human_request(players, me)
        else:
            seat, rank = computer_request(players, me)
        other = players[seat]
        print(ASKS.format(asker=p.name, asked=other.name, rank=rank_name(rank)))
        if find_rank(other.hand, rank):
            other.hand, card = remove_rank(other.hand, rank)
            other.hand_count = list_size(other.hand)
            print(HANDS_OVER.format(name=other.name, card=str(card)))
            add_card(p, card)
        else:
            print(GO_FISH.format(name=other.name))
            if len(deck) == 0:
                return False
            card = deck.pop()
            if me == HUMAN:
                print(YOU_DRAW.format(card=str(card)))
            made_pair = add_card(p, card)
            if made_pair and me == HUMAN:
                print(LUCKY_DRAW)
            again = False
        for who in (p, other):
            if who.hand_count == 0:
                draw_cards(who, deck, HAND_SIZE)
        if p.hand_count == 0 or other.hand_count == 0:
            return False
    return True


def find_winners(players):
    best = -1
    seats = []
    for i in range(len(players)):
        if players[i].pair_count > best:
            best = players[i].pair_count
            seats = [i]
        elif players[i].pair_count == best:
            seats.append(i)
    return seats


def play_game(players, deck):
    for i in range(len(players)):
        draw_cards(players[i], deck, HAND_SIZE)
    seat = 0
    playing = True
    while playing:
        playing = take_turn(players, seat, deck)
        seat += 1
        if seat == len(players):
            seat = 0
    print()
    print(GAME_OVER)
    for p in players:
        if p.pair_count != 1:
            print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
        else:
            print(HAS_ONE_PAIR.format(name=p.name))
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = p.pairs = None
    winners = find_winners(players)
    first = players[winners[0]]
    if len(winners) > 1:
        names = []
        for w in winners:
            names.append(players[w].name)
        print(TIE.format(ways=len(names), names=join_names(names), count=first.pair_count))
    else:
        print(WINNER.format(name=first.name, count=first.pair_count))
    return winners
