class OutOfCards(Exception):
    """Somebody needs a card and the pond is dry."""


class BadAnswer(Exception):
    """Carries the message that the user should see."""


def list_size(head):
    """Base case: nothing. Otherwise one more than the rest."""
    if head is None:
        return 0
    return 1 + list_size(head.next)


def insert_sorted(head, card):
    """Recursive, like in lecture 9."""
    if head is None or head.card.rank > card.rank:
        return Node(card, head)
    head.next = insert_sorted(head.next, card)
    return head


def find_rank(head, rank):
    """The list is sorted, so we can give up early."""
    if head is None or head.card.rank > rank:
        return None
    if head.card.rank == rank:
        return head
    return find_rank(head.next, rank)


def remove_rank(head, rank):
    """Each call hands back its part of the list."""
    if head is None:
        return None, None
    if head.card.rank == rank:
        remainder = head.next
        head.next = None
        return remainder, head.card
    head.next, removed = remove_rank(head.next, rank)
    return head, removed


def clean_up(head):
    """Unlinks from the back to the front."""
    if head is not None:
        clean_up(head.next)
        head.next = None


def _lay_down(player, older, newer):
    player.pairs = insert_sorted(insert_sorted(player.pairs, older), newer)
    player.pair_count += 1


def add_card(player, card):
    """True means it made a pair."""
    if find_rank(player.hand, card.rank) is None:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count += 1
        return False
    player.hand, held = remove_rank(player.hand, card.rank)
    player.hand_count -= 1
    _lay_down(player, held, card)
    return True


def draw_cards(player, deck, count):
    """Easier to ask forgiveness than permission."""
    for so_far in range(count):
        try:
            top = deck.pop()
        except IndexError:
            return so_far
        add_card(player, top)
    return count


def _parse(text, low, high):
    try:
        value = int(text)
    except ValueError:
        raise BadAnswer(NOT_A_NUMBER)
    if not low <= value <= high:
        raise BadAnswer(OUT_OF_RANGE.format(low=low, high=high))
    return value


def ask_int(prompt, low, high):
    """Keeps asking until _parse is happy."""
    while True:
        try:
            return _parse(read_line(prompt), low, high)
        except BadAnswer as problem:
            print(problem)


def create_players():
    """The human first."""
    question = ASK_OPPONENTS.format(most=MOST_OPPONENTS)
    opponents = ask_int(question, 1, MOST_OPPONENTS)
    table = [Player(read_line(ASK_YOUR_NAME))]
    while len(table) <= opponents:
        name = read_line(ASK_OPPONENT_NAME.format(seat=len(table)))
        table.append(Player(name))
    return table


def _pair_names(node):
    if node is None:
        return []
    return [rank_name(node.card.rank)] + _pair_names(node.next.next)


def show_table(players):
    """One line a seat."""
    print(TABLE)
    for seat, player in enumerate(players):
        laid = _pair_names(player.pairs) or [NO_PAIRS]
        print(
            SEAT.format(seat=seat, name=player.name, count=player.hand_count, pairs=", ".join(laid))
        )


def _card_names(node):
    return [] if node is None else [str(node.card)] + _card_names(node.next)


def _held_rank(hand):
    rank = ask_int(ASK_RANK, 1, len(FACES))
    if find_rank(hand, rank) is not None:
        return rank
    print(NOT_IN_HAND)
    return _held_rank(hand)


def human_request(players, me):
    """Seat first, then rank."""
    hand = players[me].hand
    print(YOUR_HAND.format(cards=", ".join(_card_names(hand))))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    return seat, _held_rank(hand)


def _nth(node, n):
    return node if n == 0 else _nth(node.next, n - 1)


def computer_request(players, me):
    """Two random numbers, the seat's first."""
    others = list(range(len(players)))
    others.remove(me)
    seat = others[random.randrange(len(others))]
    node = _nth(players[me].hand, random.randrange(players[me].hand_count))
    return seat, node.card.rank


def _hand_over(giver, taker, rank):
    giver.hand, card = remove_rank(giver.hand, rank)
    giver.hand_count -= 1
    print(HANDS_OVER.format(name=giver.name, card=card))
    add_card(taker, card)


def _fish(player, deck, out_loud):
    try:
        card = deck.pop()
    except IndexError:
        raise OutOfCards
    paired = add_card(player, card)
    if out_loud:
        print(YOU_DRAW.format(card=card))
    if out_loud and paired:
        print(LUCKY_DRAW)


def _refill(asker, asked, deck):
    for player in (asker, asked):
        if player.hand is None:
            draw_cards(player, deck, HAND_SIZE)
    if asker.hand is None or asked.hand is None:
        raise OutOfCards


def _ask(players, me, deck):
    """One request, and after a hit all the following ones."""
    if me == HUMAN:
        seat, rank = human_request(players, me)
    else:
        seat, rank = computer_request(players, me)
    asker, asked = players[me], players[seat]
    print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))
    hit = find_rank(asked.hand, rank) is not None
    if hit:
        _hand_over(asked, asker, rank)
    else:
        print(GO_FISH.format(name=asked.name))
        _fish(asker, deck, me == HUMAN)
    _refill(asker, asked, deck)
    if hit:
        _ask(players, me, deck)


def take_turn(players, me, deck):
    """Both endings arrive here as OutOfCards."""
    if me == HUMAN:
        show_table(players)
    try:
        _ask(players, me, deck)
    except OutOfCards:
        return False
    return True


def find_winners(players):
    """One pass."""
    best, seats = -1, []
    for seat, player in enumerate(players):
        if player.pair_count > best:
            best, seats = player.pair_count, [seat]
        elif player.pair_count == best:
            seats.append(seat)
    return seats


def _announce(players, winners):
    print(GAME_OVER)
    for player in players:
        if player.pair_count != 1:
            print(HAS_PAIRS.format(name=player.name, count=player.pair_count))
        else:
            print(HAS_ONE_PAIR.format(name=player.name))
    names = [players[seat].name for seat in winners]
    most = max(player.pair_count for player in players)
    if len(names) > 1:
        print(TIE.format(ways=len(names), names=join_names(names), count=most))
    else:
        print(WINNER.format(name=names[0], count=most))


def _release(player):
    clean_up(player.hand)
    clean_up(player.pairs)
    player.hand = player.pairs = None


def play_game(players, deck):
    """The finally makes sure that nothing leaks."""
    try:
        for player in players:
            draw_cards(player, deck, HAND_SIZE)
        turn = 0
        while take_turn(players, turn % len(players), deck):
            turn += 1
        winners = find_winners(players)
        _announce(players, winners)
        return winners
    finally:
        for player in players:
            _release(player)
