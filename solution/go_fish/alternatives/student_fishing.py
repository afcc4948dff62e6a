"""Model-written: helpers to fish and to refill, a `hit` flag, and pointers that trail behind."""


def list_size(head):
    size = 0
    while head:
        size += 1
        head = head.next
    return size


def insert_sorted(head, card):
    behind = None
    ahead = head
    while ahead is not None and ahead.card.rank <= card.rank:
        behind = ahead
        ahead = ahead.next
    fresh = Node(card, ahead)
    if behind is None:
        head = fresh
    else:
        behind.next = fresh
    return head


def find_rank(head, rank):
    node = head
    while node is not None and node.card.rank != rank:
        node = node.next
    return node


def remove_rank(head, rank):
    target = find_rank(head, rank)
    if target is None:
        return head, None
    if target is head:
        head = target.next
    else:
        before = head
        while before.next is not target:
            before = before.next
        before.next = target.next
    target.next = None
    return head, target.card


def clean_up(head):
    cur = head
    while cur is not None:
        old = cur
        cur = cur.next
        old.next = None


def add_card(player, card):
    player.hand, match = remove_rank(player.hand, card.rank)
    if match is not None:
        player.pairs = insert_sorted(player.pairs, match)
        player.pairs = insert_sorted(player.pairs, card)
        player.pair_count += 1
        player.hand_count -= 1
    else:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count += 1
    return match is not None


def draw_cards(player, deck, count):
    taken = 0
    while taken < count and len(deck) > 0:
        add_card(player, deck.pop())
        taken += 1
    return taken


def ask_int(prompt, low, high):
    while True:
        text = read_line(prompt)
        try:
            value = int(text)
        except ValueError:
            print(NOT_A_NUMBER)
            continue
        if low <= value <= high:
            return value
        print(OUT_OF_RANGE.format(low=low, high=high))


def create_players():
    opponents = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    everyone = [Player(read_line(ASK_YOUR_NAME))]
    for seat in range(1, opponents + 1):
        name = read_line(ASK_OPPONENT_NAME.format(seat=seat))
        everyone.append(Player(name))
    return everyone


def show_table(players):
    print(TABLE)
    for seat, p in enumerate(players):
        ranks = []
        link = p.pairs
        while link is not None:
            ranks.append(rank_name(link.card.rank))
            link = link.next.next
        shown = ", ".join(ranks)
        if len(ranks) == 0:
            shown = NO_PAIRS
        print(SEAT.format(seat=seat, name=p.name, count=p.hand_count, pairs=shown))


def human_request(players, me):
    hand = players[me].hand
    line = str(hand.card)
    rest = hand.next
    while rest is not None:
        line += ", " + str(rest.card)
        rest = rest.next
    print(YOUR_HAND.format(cards=line))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    while True:
        wanted = ask_int(ASK_RANK, 1, 13)
        if find_rank(hand, wanted) is not None:
            return seat, wanted
        print(NOT_IN_HAND)


def computer_request(players, me):
    others = list(range(len(players)))
    others.remove(me)
    victim = others[random.randrange(len(others))]
    steps = random.randint(0, players[me].hand_count - 1)
    pick = players[me].hand
    while steps > 0:
        pick = pick.next
        steps -= 1
    return victim, pick.card.rank


def fish(player, deck, is_human):
    caught = deck.pop()
    paired = add_card(player, caught)
    if is_human:
        print(YOU_DRAW.format(card=caught))
    if is_human and paired:
        print(LUCKY_DRAW)


def refill(player, deck):
    if player.hand is None:
        draw_cards(player, deck, HAND_SIZE)


def take_turn(players, me, deck):
    asker = players[me]
    human = me == HUMAN
    if human:
        show_table(players)
    hit = True
    while hit:
        if human:
            seat, rank = human_request(players, me)
        else:
            seat, rank = computer_request(players, me)
        asked = players[seat]
        print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))
        asked.hand, given = remove_rank(asked.hand, rank)
        hit = given is not None
        if hit:
            asked.hand_count -= 1
            print(HANDS_OVER.format(name=asked.name, card=given))
            add_card(asker, given)
        else:
            print(GO_FISH.format(name=asked.name))
            if deck == []:
                return False
            fish(asker, deck, human)
        refill(asker, deck)
        refill(asked, deck)
        if asker.hand is None or asked.hand is None:
            return False
    return True


def find_winners(players):
    most = -1
    seats = []
    for i in range(len(players)):
        if players[i].pair_count > most:
            most = players[i].pair_count
            seats = [i]
        elif players[i].pair_count == most:
            seats.append(i)
    return seats


def play_game(players, deck):
    for player in players:
        refill(player, deck)
    whose = 0
    while take_turn(players, whose, deck):
        whose = (whose + 1) % len(players)

    print(GAME_OVER)
    for player in players:
        if player.pair_count != 1:
            print(HAS_PAIRS.format(name=player.name, count=player.pair_count))
        else:
            print(HAS_ONE_PAIR.format(name=player.name))
        clean_up(player.hand)
        player.hand = None
        clean_up(player.pairs)
        player.pairs = None

    winners = find_winners(players)
    score = players[winners[0]].pair_count
    names = []
    for w in winners:
        names.append(players[w].name)
    if len(winners) > 1:
        print(TIE.format(ways=len(winners), names=join_names(names), count=score))
    else:
        print(WINNER.format(name=names[0], count=score))
    return winners
