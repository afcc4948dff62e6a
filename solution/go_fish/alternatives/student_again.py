"""Model-written: a turn that calls itself after a hit, a queue of seats, and a score dictionary."""


def list_size(head):
    total = 0
    cur = head
    while True:
        if cur is None:
            return total
        total += 1
        cur = cur.next


def insert_sorted(head, card):
    # count the nodes that belong in front, then walk there
    position = 0
    probe = head
    while probe is not None:
        if probe.card.rank <= card.rank:
            position += 1
        probe = probe.next
    if position == 0:
        return Node(card, head)
    previous = head
    for _ in range(position - 1):
        previous = previous.next
    added = Node(card)
    added.next = previous.next
    previous.next = added
    return head


def find_rank(head, rank):
    if head is None or head.card.rank > rank:
        return None
    if head.card.rank == rank:
        return head
    return find_rank(head.next, rank)


def remove_rank(head, rank):
    behind = None
    here = head
    while here is not None and here.card.rank != rank:
        behind = here
        here = here.next
    removed = None
    if here is not None:
        removed = here.card
        if behind is None:
            head = here.next
        else:
            behind.next = here.next
        here.next = None
    return (head, removed)


def clean_up(head):
    if head is None:
        return
    rest = head.next
    head.next = None
    clean_up(rest)


def lay_down(player, older, newer):
    pile = insert_sorted(player.pairs, older)
    player.pairs = insert_sorted(pile, newer)
    player.pair_count = player.pair_count + 1


def add_card(player, card):
    player.hand, same = remove_rank(player.hand, card.rank)
    if same is None:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count = player.hand_count + 1
        return False
    lay_down(player, same, card)
    player.hand_count = player.hand_count - 1
    return True


def draw_cards(player, deck, count):
    taken = []
    while len(taken) < count and len(deck) != 0:
        taken.append(deck.pop())
    for new_card in taken:
        add_card(player, new_card)
    return len(taken)


def is_whole(text):
    try:
        int(text)
    except ValueError:
        return False
    return True


def ask_int(prompt, low, high):
    while True:
        reply = read_line(prompt)
        if not is_whole(reply):
            print(NOT_A_NUMBER)
        elif int(reply) < low or int(reply) > high:
            print(OUT_OF_RANGE.format(low=low, high=high))
        else:
            break
    return int(reply)


def create_players():
    question = ASK_OPPONENTS.format(most=MOST_OPPONENTS)
    rivals = ask_int(question, 1, MOST_OPPONENTS)
    seated = [None] * (rivals + 1)
    seated[HUMAN] = Player(read_line(ASK_YOUR_NAME))
    for k in range(1, len(seated)):
        seated[k] = Player(read_line(ASK_OPPONENT_NAME.format(seat=k)))
    return seated


def show_table(players):
    print(TABLE)
    for number in range(len(players)):
        guest = players[number]
        faces = []
        link = guest.pairs
        while link:
            faces.append(rank_name(link.card.rank))
            link = link.next
        summary = ", ".join(faces[::2])
        if not faces:
            summary = NO_PAIRS
        print(SEAT.format(seat=number, name=guest.name, count=guest.hand_count, pairs=summary))


def hand_text(node):
    if node is None:
        return ""
    if node.next is None:
        return str(node.card)
    return str(node.card) + ", " + hand_text(node.next)


def human_request(players, me):
    mine = players[me].hand
    print(YOUR_HAND.format(cards=hand_text(mine)))
    seat_choice = ask_int(ASK_SEAT, 1, len(players) - 1)
    rank_choice = ask_int(ASK_RANK, 1, len(FACES))
    while not find_rank(mine, rank_choice):
        print(NOT_IN_HAND)
        rank_choice = ask_int(ASK_RANK, 1, 13)
    return (seat_choice, rank_choice)


def computer_request(players, me):
    options = []
    runner = players[me].hand
    while runner is not None:
        options.append(runner.card.rank)
        runner = runner.next
    others = list(range(len(players)))
    others.pop(me)
    a = random.randrange(len(others))
    b = random.randrange(len(options))
    return (others[a], options[b])


def hands_ok(both, deck):
    """Refill the empty hands, and say whether the game can go on."""
    empty_hands = 0
    for someone in both:
        if someone.hand_count == 0:
            draw_cards(someone, deck, HAND_SIZE)
        if someone.hand is None:
            empty_hands += 1
    return empty_hands == 0


def keep_asking(players, me, deck):
    current = players[me]
    is_person = me == HUMAN
    if is_person:
        target, wanted = human_request(players, me)
    else:
        target, wanted = computer_request(players, me)
    rival = players[target]
    print(ASKS.format(asker=current.name, asked=rival.name, rank=rank_name(wanted)))
    rival.hand, got = remove_rank(rival.hand, wanted)

    if got is not None:
        rival.hand_count = rival.hand_count - 1
        add_card(current, got)
        print(HANDS_OVER.format(name=rival.name, card=got))
        if not hands_ok([current, rival], deck):
            return False
        return keep_asking(players, me, deck)

    print(GO_FISH.format(name=rival.name))
    if not deck:
        return False
    top = deck[-1]
    had_it = find_rank(current.hand, top.rank) is not None
    draw_cards(current, deck, 1)
    if is_person and had_it:
        print(YOU_DRAW.format(card=top) + "\n" + LUCKY_DRAW)
    elif is_person:
        print(YOU_DRAW.format(card=str(top)))
    return hands_ok([current, rival], deck)


def take_turn(players, me, deck):
    if me == HUMAN:
        show_table(players)
    if players[me].hand is None:
        return False
    return keep_asking(players, me, deck)


def find_winners(players):
    by_score = {}
    for i, entry in enumerate(players):
        if entry.pair_count not in by_score:
            by_score[entry.pair_count] = []
        by_score[entry.pair_count].append(i)
    return by_score[max(by_score)]


def announce(players, best_seats):
    print(GAME_OVER)
    for finisher in players:
        n = finisher.pair_count
        if n == 1:
            print(HAS_ONE_PAIR.format(name=finisher.name))
        else:
            print(HAS_PAIRS.format(name=finisher.name, count=n))
    best_names = []
    for s in best_seats:
        best_names.append(players[s].name)
        high_score = players[s].pair_count
    if len(best_seats) == 1:
        print(WINNER.format(name=best_names[0], count=high_score))
    else:
        print(TIE.format(ways=len(best_seats), names=join_names(best_names), count=high_score))


def play_game(players, deck):
    queue = []
    for seat in range(len(players)):
        draw_cards(players[seat], deck, HAND_SIZE)
        queue.append(seat)
    finished = False
    while not finished:
        up_next = queue.pop(0)
        finished = not take_turn(players, up_next, deck)
        queue.append(up_next)
    best_seats = find_winners(players)
    announce(players, best_seats)
    for leaver in players:
        for chain in [leaver.hand, leaver.pairs]:
            clean_up(chain)
        leaver.hand = None
        leaver.pairs = None
    return best_seats
