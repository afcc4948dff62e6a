whose_turn = 0
game_over = False
go_again = False
asker = None
asked = None
pile = []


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
        head = head.next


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


def do_hit(rank):
    global go_again
    asked.hand, card = remove_rank(asked.hand, rank)
    asked.hand_count -= 1
    print(HANDS_OVER.format(name=asked.name, card=card))
    add_card(asker, card)
    go_again = True


def do_miss(me):
    global go_again
    go_again = False
    print(GO_FISH.format(name=asked.name))
    if len(pile) == 0:
        game_over = True
        return
    card = pile.pop()
    lucky = add_card(asker, card)
    if me == HUMAN:
        print(YOU_DRAW.format(card=card))
        if lucky:
            print(LUCKY_DRAW)


def do_refill():
    global game_over
    for p in [asked, asker]:
        if p.hand is None:
            draw_cards(p, pile, HAND_SIZE)
        if p.hand is None:
            game_over = True


def take_turn(players, me, deck):
    global asker, asked, pile, go_again, game_over
    pile = deck
    asker = players[me]
    go_again = True
    game_over = False
    if me == HUMAN:
        show_table(players)
    while go_again and not game_over:
        if me == HUMAN:
            seat, rank = human_request(players, me)
        else:
            seat, rank = computer_request(players, me)
        asked = players[seat]
        print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank))
        if find_rank(asked.hand, rank):
            do_hit(rank)
        else:
            do_miss(me)
        do_refill()
    return not game_over


def play_game(players, deck):
    global whose_turn
    for p in players:
        draw_cards(p, deck, HAND_SIZE)
    while take_turn(players, whose_turn % len(players), deck):
        whose_turn += 1
    print(GAME_OVER)
    for p in players:
        if p.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=p.name))
        else:
            print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
    winners = find_winners(players)
    names = []
    for w in winners:
        names.append(players[w].name)
    top = players[winners[0]].pair_count
    if len(names) > 1:
        print(TIE.format(ways=len(names), names=join_names(names), count=top))
    else:
        print(WINNER.format(name=names[0], count=top))
    for p in players:
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = None
        p.pairs = None
        p.hand_count = 0
        p.pair_count = 0
    return winners
