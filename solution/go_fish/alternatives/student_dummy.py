"""Model-written: dummy nodes from the lecture, a cards_in helper, and a turn in small steps."""


def cards_in(head):
    """Put the cards in a normal list so they are easier to print."""
    cards = []
    while head:
        cards.append(head.card)
        head = head.next
    return cards


def list_size(head):
    size = 0
    while head:
        head = head.next
        size += 1
    return size


def insert_sorted(head, card):
    dummy = Node(None, head)
    cur = dummy
    while cur.next and cur.next.card.rank <= card.rank:
        cur = cur.next
    cur.next = Node(card, cur.next)
    first = dummy.next
    dummy.next = None
    return first


def find_rank(head, rank):
    cur = head
    while cur and cur.card.rank != rank:
        cur = cur.next
    return cur


def remove_rank(head, rank):
    dummy = Node(None, head)
    prev = dummy
    card = None
    while prev.next:
        if prev.next.card.rank == rank:
            gone = prev.next
            prev.next = gone.next
            gone.next = None
            card = gone.card
            break
        prev = prev.next
    head = dummy.next
    dummy.next = None
    return (head, card)


def clean_up(head):
    while head:
        old = head
        head = head.next
        old.next = None


def add_card(player, card):
    player.hand, match = remove_rank(player.hand, card.rank)
    if match:
        for c in [match, card]:
            player.pairs = insert_sorted(player.pairs, c)
        player.hand_count -= 1
        player.pair_count += 1
        return True
    player.hand = insert_sorted(player.hand, card)
    player.hand_count += 1
    return False


def draw_cards(player, deck, count):
    drawn = 0
    while drawn < count and deck:
        add_card(player, deck.pop())
        drawn += 1
    return drawn


def ask_int(prompt, low, high):
    while True:
        try:
            number = int(read_line(prompt))
        except ValueError:
            print(NOT_A_NUMBER)
            continue
        if low <= number <= high:
            return number
        print(OUT_OF_RANGE.format(low=low, high=high))


def create_players():
    question = ASK_OPPONENTS.format(most=MOST_OPPONENTS)
    opponents = ask_int(question, 1, MOST_OPPONENTS)
    names = [read_line(ASK_YOUR_NAME)]
    for seat in range(1, opponents + 1):
        names.append(read_line(ASK_OPPONENT_NAME.format(seat=seat)))
    return [Player(name) for name in names]


def pairs_text(player):
    if not player.pairs:
        return NO_PAIRS
    ranks = [rank_name(c.rank) for c in cards_in(player.pairs)]
    return ", ".join(ranks[::2])


def show_table(players):
    print(TABLE)
    for seat, player in enumerate(players):
        text = pairs_text(player)
        print(SEAT.format(seat=seat, name=player.name, count=player.hand_count, pairs=text))


def human_request(players, me):
    cards = cards_in(players[me].hand)
    print(YOUR_HAND.format(cards=", ".join([str(c) for c in cards])))
    my_ranks = [c.rank for c in cards]
    last_seat = len(players) - 1
    seat = ask_int(ASK_SEAT, 1, last_seat)
    while True:
        rank = ask_int(ASK_RANK, 1, 13)
        if rank in my_ranks:
            break
        print(NOT_IN_HAND)
    return (seat, rank)


def computer_request(players, me):
    others = list(range(len(players)))
    others.remove(me)
    seat = random.choice(others)
    hand = cards_in(players[me].hand)
    card = hand[random.randint(0, len(hand) - 1)]
    return (seat, card.rank)


def ask_for(asker, asked, rank):
    """True if they had the card."""
    print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))
    asked.hand, card = remove_rank(asked.hand, rank)
    if card is None:
        print(GO_FISH.format(name=asked.name))
        return False
    asked.hand_count -= 1
    print(HANDS_OVER.format(name=asked.name, card=card))
    add_card(asker, card)
    return True


def fish(player, deck, show):
    card = deck.pop()
    paired = add_card(player, card)
    if show:
        print(YOU_DRAW.format(card=card))
    if show and paired:
        print(LUCKY_DRAW)
    return paired


def refill(player, deck):
    if not player.hand:
        draw_cards(player, deck, HAND_SIZE)


def take_turn(players, me, deck):
    asker = players[me]
    is_human = me == HUMAN
    if is_human:
        show_table(players)
    while True:
        if is_human:
            seat, rank = human_request(players, me)
        else:
            seat, rank = computer_request(players, me)
        asked = players[seat]
        go_again = ask_for(asker, asked, rank)
        if not go_again:
            if not deck:
                return False
            paired = fish(asker, deck, is_human)
            if paired and LUCKY_DRAW_GOES_AGAIN:
                go_again = True
        for p in [asker, asked]:
            refill(p, deck)
        if not asker.hand or not asked.hand:
            return False
        if not go_again:
            return True


def find_winners(players):
    scores = [p.pair_count for p in players]
    return [seat for seat, score in enumerate(scores) if score == max(scores)]


def print_results(players, winners):
    print(GAME_OVER)
    for p in players:
        line = HAS_PAIRS.format(name=p.name, count=p.pair_count)
        if p.pair_count == 1:
            line = HAS_ONE_PAIR.format(name=p.name)
        print(line)
    names = [players[w].name for w in winners]
    best = players[winners[0]].pair_count
    if len(names) > 1:
        print(TIE.format(ways=len(names), names=join_names(names), count=best))
    else:
        print(WINNER.format(name=names[0], count=best))


def play_game(players, deck):
    for player in players:
        draw_cards(player, deck, HAND_SIZE)
    current = 0
    while take_turn(players, current, deck):
        current = (current + 1) % len(players)
    winners = find_winners(players)
    print_results(players, winners)
    for player in players:
        clean_up(player.hand)
        clean_up(player.pairs)
        player.hand = player.pairs = None
    return winners
