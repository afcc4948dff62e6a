"""Model-written: trailing pointers, a turn that breaks out of its loop, and small helpers."""


def list_size(head):
    size = 0
    while head is not None:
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
        return fresh
    behind.next = fresh
    return head


def find_rank(head, rank):
    spot = head
    while spot is not None and spot.card.rank < rank:
        spot = spot.next
    if spot is not None and spot.card.rank == rank:
        return spot
    return None


def remove_rank(head, rank):
    prev = None
    curr = head
    while curr is not None and curr.card.rank != rank:
        prev = curr
        curr = curr.next
    if curr is None:
        return head, None
    if prev is None:
        head = curr.next
    else:
        prev.next = curr.next
    curr.next = None
    return head, curr.card


def clean_up(head):
    node = head
    while node is not None:
        old = node
        node = node.next
        old.next = None


def add_card(player, card):
    player.hand, match = remove_rank(player.hand, card.rank)
    if match is None:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count += 1
        return False
    for c in [match, card]:
        player.pairs = insert_sorted(player.pairs, c)
    player.hand_count -= 1
    player.pair_count += 1
    return True


def draw_cards(player, deck, count):
    taken = 0
    while taken < count and len(deck) > 0:
        add_card(player, deck.pop())
        taken += 1
    return taken


def ask_int(prompt, low, high):
    while True:
        try:
            value = int(read_line(prompt))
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
        their_name = read_line(ASK_OPPONENT_NAME.format(seat=seat))
        everyone.append(Player(their_name))
    return everyone


def show_table(players):
    print(TABLE)
    for seat, p in enumerate(players):
        ranks = []
        pair = p.pairs
        while pair is not None:
            ranks.append(rank_name(pair.card.rank))
            pair = pair.next.next
        shown = ", ".join(ranks)
        if len(ranks) == 0:
            shown = NO_PAIRS
        print(SEAT.format(seat=seat, name=p.name, count=p.hand_count, pairs=shown))


def human_request(players, me):
    held = players[me].hand
    line = str(held.card)
    walker = held.next
    while walker is not None:
        line = line + ", " + str(walker.card)
        walker = walker.next
    print(YOUR_HAND.format(cards=line))
    who = ask_int(ASK_SEAT, 1, len(players) - 1)
    while True:
        wanted = ask_int(ASK_RANK, 1, 13)
        if find_rank(held, wanted) is not None:
            return who, wanted
        print(NOT_IN_HAND)


def computer_request(players, me):
    others = list(range(len(players)))
    others.remove(me)
    target = others[random.randrange(len(others))]
    steps = random.randrange(players[me].hand_count)
    chosen = players[me].hand
    while steps > 0:
        chosen = chosen.next
        steps -= 1
    return target, chosen.card.rank


def refill(player, deck):
    # True if the player has cards afterwards
    if player.hand is None:
        draw_cards(player, deck, HAND_SIZE)
    return player.hand is not None


def go_fishing(player, deck, is_human):
    fished = deck.pop()
    lucky = add_card(player, fished)
    if is_human:
        print(YOU_DRAW.format(card=fished))
    if is_human and lucky:
        print(LUCKY_DRAW)


def take_turn(players, me, deck):
    asker = players[me]
    human = me == HUMAN
    if human:
        show_table(players)
    while True:
        if human:
            seat, rank = human_request(players, me)
        else:
            seat, rank = computer_request(players, me)
        asked = players[seat]
        print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))
        asked.hand, given = remove_rank(asked.hand, rank)
        if given is not None:
            asked.hand_count -= 1
            print(HANDS_OVER.format(name=asked.name, card=given))
            add_card(asker, given)
        else:
            print(GO_FISH.format(name=asked.name))
            if len(deck) == 0:
                return False
            go_fishing(asker, deck, human)
        asker_ok = refill(asker, deck)
        asked_ok = refill(asked, deck)
        if not asker_ok or not asked_ok:
            return False
        if given is None:
            break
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


def release(player):
    clean_up(player.hand)
    clean_up(player.pairs)
    player.hand = None
    player.pairs = None


def play_game(players, deck):
    for person in players:
        draw_cards(person, deck, HAND_SIZE)
    whose_turn = 0
    while take_turn(players, whose_turn, deck):
        whose_turn = (whose_turn + 1) % len(players)

    print(GAME_OVER)
    for person in players:
        if person.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=person.name))
        else:
            print(HAS_PAIRS.format(name=person.name, count=person.pair_count))
    winners = find_winners(players)
    top_score = players[winners[0]].pair_count
    names = [players[w].name for w in winners]
    if len(winners) > 1:
        print(TIE.format(ways=len(winners), names=join_names(names), count=top_score))
    else:
        print(WINNER.format(name=names[0], count=top_score))
    for person in players:
        release(person)
    return winners
