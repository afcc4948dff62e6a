"""Model-written: one request at a time with a status word, numbered cases, and sliced text."""


def list_size(head):
    if head is None:
        return 0
    length = 1
    walker = head
    while walker.next is not None:
        walker = walker.next
        length += 1
    return length


def insert_sorted(head, card):
    fresh = Node(card)
    left = None
    right = head
    while right is not None:
        if right.card.rank > card.rank:
            break
        left = right
        right = right.next
    if left is None:
        # case 1: the front
        fresh.next = head
        head = fresh
    elif right is None:
        # case 2: the back
        left.next = fresh
    else:
        # case 3: the middle
        left.next, fresh.next = fresh, right
    return head


def find_rank(head, rank):
    look = head
    for _ in range(list_size(head)):
        if look.card.rank == rank:
            return look
        look = look.next
    return None


def remove_rank(head, rank):
    # case 1: nothing there
    if not head:
        return head, None
    # case 2: the first node
    if head.card.rank == rank:
        first = head
        head = first.next
        first.next = None
        return head, first.card
    # case 3: further along
    scan = head
    while scan.next and scan.next.card.rank != rank:
        scan = scan.next
    gone = scan.next
    if gone is None:
        return head, None
    scan.next = gone.next
    gone.next = None
    return head, gone.card


def clean_up(head):
    nodes = []
    while head is not None:
        nodes.append(head)
        head = head.next
    for node in nodes:
        node.next = None


def add_card(player, card):
    twin = find_rank(player.hand, card.rank)
    if twin is not None:
        player.hand, held = remove_rank(player.hand, card.rank)
        player.pairs = insert_sorted(player.pairs, held)
        player.pairs = insert_sorted(player.pairs, card)
        player.hand_count -= 1
        player.pair_count += 1
    else:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count += 1
    return twin is not None


def draw_cards(player, deck, count):
    if count > len(deck):
        count = len(deck)
    to_go = count
    while to_go > 0:
        top_card = deck.pop()
        add_card(player, top_card)
        to_go -= 1
    return count


def ask_int(prompt, low, high):
    while True:
        try:
            typed = int(read_line(prompt))
        except ValueError:
            print(NOT_A_NUMBER)
            continue
        if low <= typed <= high:
            return typed
        print(OUT_OF_RANGE.format(low=low, high=high))


def create_players():
    bots = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    my_name = read_line(ASK_YOUR_NAME)
    group = [Player(my_name)]
    chair = 1
    while chair <= bots:
        bot_name = read_line(ASK_OPPONENT_NAME.format(seat=chair))
        group = group + [Player(bot_name)]
        chair += 1
    return group


def show_table(players):
    print()
    print(TABLE)
    for place, p in enumerate(players):
        if p.pair_count == 0:
            laid = NO_PAIRS
        else:
            laid = ""
            pair = p.pairs
            while pair is not None:
                laid += rank_name(pair.card.rank) + ", "
                pair = pair.next.next
            laid = laid[:-2]  # cut off the last comma
        print(SEAT.format(seat=place, name=p.name, count=p.hand_count, pairs=laid))


def human_request(players, me):
    listing = ""
    my_ranks = []
    item = players[me].hand
    while item is not None:
        listing += str(item.card) + ", "
        my_ranks.append(item.card.rank)
        item = item.next
    print(YOUR_HAND.format(cards=listing[:-2]))
    who = ask_int(ASK_SEAT, 1, len(players) - 1)
    what = 0
    while what not in my_ranks:
        what = ask_int(ASK_RANK, 1, 13)
        if what not in my_ranks:
            print(NOT_IN_HAND)
    return who, what


def computer_request(players, me):
    others = list(range(me)) + list(range(me + 1, len(players)))
    victim = others[random.randrange(len(others))]
    pick = random.randrange(players[me].hand_count)
    chosen = players[me].hand
    at = 0
    while at < pick:
        chosen = chosen.next
        at += 1
    return victim, chosen.card.rank


def one_request(players, me, deck):
    """Play one request. Return "again", "done" or "over"."""
    asker = players[me]
    if me != HUMAN:
        seat, rank = computer_request(players, me)
    else:
        seat, rank = human_request(players, me)
    giver = players[seat]
    face = rank_name(rank)
    print(ASKS.format(asker=asker.name, asked=giver.name, rank=face))

    if find_rank(giver.hand, rank):
        giver.hand, prize = remove_rank(giver.hand, rank)
        giver.hand_count -= 1
        print(HANDS_OVER.format(name=giver.name, card=prize))
        add_card(asker, prize)
        outcome = "again"
    else:
        print(GO_FISH.format(name=giver.name))
        if len(deck) == 0:
            return "over"
        fish = deck.pop()
        lucky = add_card(asker, fish)
        if me == HUMAN:
            print(YOU_DRAW.format(card=fish))
            if lucky:
                print(LUCKY_DRAW)
        outcome = "done"

    # refills
    if asker.hand is None:
        draw_cards(asker, deck, HAND_SIZE)
    if giver.hand is None:
        draw_cards(giver, deck, HAND_SIZE)
    if asker.hand is None or giver.hand is None:
        outcome = "over"
    return outcome


def take_turn(players, me, deck):
    if me == 0:
        show_table(players)
    if players[me].hand_count == 0:
        return False
    status = "again"
    while status == "again":
        status = one_request(players, me, deck)
    return status != "over"


def find_winners(players):
    record = max(p.pair_count for p in players)
    result = []
    for index in range(len(players)):
        if players[index].pair_count < record:
            continue
        result.append(index)
    return result


def play_game(players, deck):
    # step 1: deal
    for receiver in players:
        draw_cards(receiver, deck, HAND_SIZE)

    # steps 2 to 4: turns
    active = 0
    while take_turn(players, active, deck):
        if active == len(players) - 1:
            active = 0
        else:
            active += 1

    # step 5: the result
    print()
    print(GAME_OVER)
    for each in players:
        line = HAS_PAIRS.format(name=each.name, count=each.pair_count)
        if each.pair_count == 1:
            line = HAS_ONE_PAIR.format(name=each.name)
        print(line)
    champs = find_winners(players)
    champ = players[champs[0]]
    if len(champs) > 1:
        tied = [players[c].name for c in champs]
        print(TIE.format(ways=len(champs), names=join_names(tied), count=champ.pair_count))
    else:
        print(WINNER.format(name=champ.name, count=champ.pair_count))

    # release
    for owner in players:
        clean_up(owner.hand)
        clean_up(owner.pairs)
        owner.hand, owner.pairs = None, None
    return champs
