def list_size(head):
    n = 0
    cur = head
    while cur is not None:
        n += 1
        cur = cur.next
    return n


def insert_sorted(head, card):
    if head is None or card.rank < head.card.rank:
        return Node(card, head)
    cur = head
    while cur.next is not None and cur.next.card.rank <= card.rank:
        cur = cur.next
    cur.next = Node(card, cur.next)
    return head


def find_rank(head, rank):
    cur = head
    while cur is not None:
        if cur.card.rank == rank:
            return cur.card
        cur = cur.next
    return None


def remove_rank(head, rank):
    if head is None:
        return None, None
    if head.card.rank == rank:
        rest = head.next
        head.next = None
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
    player.pairs = insert_sorted(player.pairs, old)
    player.pairs = insert_sorted(player.pairs, card)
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
        n = int(read_line(prompt))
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
            cur = cur.next.next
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
    if find_rank(players[me].hand, rank) is None:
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


class OutOfCards(Exception):
    pass


def check_hand(player, deck):
    try:
        player.hand.card
    except AttributeError:
        draw_cards(player, deck, HAND_SIZE)
        if player.hand is None:
            raise OutOfCards


def take_turn(players, me, deck):
    you = players[me]
    if me == HUMAN:
        show_table(players)
    try:
        while True:
            check_hand(you, deck)
            if me == HUMAN:
                seat, rank = human_request(players, me)
            else:
                seat, rank = computer_request(players, me)
            them = players[seat]
            print(ASKS.format(asker=you.name, asked=them.name, rank=rank_name(rank)))
            card = remove_rank(them.hand, rank)[1]
            try:
                add_card(you, card)
            except AttributeError:
                # no card came back
                break
            them.hand_count = list_size(them.hand)
            print(HANDS_OVER.format(name=them.name, card=card))
        print(GO_FISH.format(name=them.name))
        try:
            card = deck.pop()
            pair = add_card(you, card)
            if me == HUMAN:
                print(YOU_DRAW.format(card=card))
                if pair:
                    print(LUCKY_DRAW)
        except IndexError:
            print("The pond is empty!")
    except OutOfCards:
        return False
    return True


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, HAND_SIZE)
    turn = 0
    going = True
    while going:
        turn += 1
        try:
            players[turn]
        except IndexError:
            turn = 0
        going = take_turn(players, turn, deck)
    print(GAME_OVER)
    for p in players:
        try:
            assert p.pair_count != 1
            print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
        except AssertionError:
            print(HAS_ONE_PAIR.format(name=p.name))
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = None
        p.pairs = None
    winners = find_winners(players)
    try:
        [only] = winners
        print(WINNER.format(name=players[only].name, count=players[only].pair_count))
        return only
    except ValueError:
        names = [players[w].name for w in winners]
        print(TIE.format(ways=len(names), names=join_names(names), count=players[winners[0]].pair_count))
        return winners
