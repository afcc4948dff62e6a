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
            return cur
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
    return count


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
        name = read_line(ASK_OPPONENT_NAME.format(seat=i))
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
    if me == HUMAN:
        seat, rank = human_request(players, me)
    else:
        seat, rank = computer_request(players, me)
    print(ASKS.format(asker=players[me].name, asked=players[seat].name, rank=rank_name(rank)))
    return seat, rank


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, HAND_SIZE)
    turn = 0
    while len(deck) > 0:
        p = players[turn]
        if turn == HUMAN:
            show_table(players)
        seat, rank = take_turn(players, turn, deck)
        q = players[seat]
        q.hand, card = remove_rank(q.hand, rank)
        if card is not None:
            q.hand_count -= 1
            print(HANDS_OVER.format(name=q.name, card=card))
            add_card(p, card)
        else:
            print(GO_FISH.format(name=q.name))
            card = deck.pop()
            add_card(p, card)
            if turn == HUMAN:
                print(YOU_DRAW.format(card=card))
            turn += 1
            if turn == len(players):
                turn = 0
        if p.hand is None:
            draw_cards(p, deck, 1)
        if q.hand is None:
            draw_cards(q, deck, 1)
        if p.hand is None or q.hand is None:
            break
    print(GAME_OVER)
    for p in players:
        if p.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=p.name))
        else:
            print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
        p.hand = None
        p.pairs = None
    best = find_winners(players)
    if len(best) == 1:
        print(WINNER.format(name=players[best[0]].name, count=players[best[0]].pair_count))
    else:
        names = []
        for b in best:
            names.append(players[b].name)
        print(TIE.format(ways=len(best), names=join_names(names), count=players[best[0]].pair_count))
    return best
