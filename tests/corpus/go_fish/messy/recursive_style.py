"""Model-written: recursion wherever it fits."""


def list_size(head):
    if head is None:
        return 0
    return 1 + list_size(head.next)


def insert_sorted(head, card):
    if head is None or card.rank <= head.card.rank:
        return Node(card, head)
    head.next = insert_sorted(head.next, card)
    return head


def find_rank(head, rank):
    if head is None or head.card.rank == rank:
        return head
    return find_rank(head.next, rank)


def remove_rank(head, rank):
    if head is None:
        return None, None
    if head.card.rank == rank:
        rest = head.next
        head.next = None
        return rest, head.card
    head.next, card = remove_rank(head.next, rank)
    return head, card


def clean_up(head):
    if head is not None:
        clean_up(head.next)
        head.next = None


def cards_of(head):
    if head is None:
        return []
    return [head.card] + cards_of(head.next)


def add_card(player, card):
    player.hand, match = remove_rank(player.hand, card.rank)
    if match is None:
        player.hand = insert_sorted(player.hand, card)
    else:
        player.pairs = insert_sorted(insert_sorted(player.pairs, match), card)
        player.pair_count += 1
    player.hand_count = list_size(player.hand)
    return match is not None


def draw_cards(player, deck, count):
    if count <= 0 or not deck:
        return 0
    add_card(player, deck.pop())
    return 1 + draw_cards(player, deck, count - 1)


def ask_int(prompt, low, high):
    try:
        value = int(read_line(prompt))
    except ValueError:
        print(NOT_A_NUMBER)
        return ask_int(prompt, low, high)
    if low <= value <= high:
        return value
    print(OUT_OF_RANGE.format(low=low, high=high))
    return ask_int(prompt, low, high)


def create_players():
    how_many = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    result = [Player(read_line(ASK_YOUR_NAME))]
    for s in range(1, how_many + 1):
        result = result + [Player(read_line(ASK_OPPONENT_NAME.format(seat=s)))]
    return result


def pair_text(head):
    if head is None:
        return NO_PAIRS
    if head.next.next is None:
        return rank_name(head.card.rank)
    return rank_name(head.card.rank) + ", " + pair_text(head.next.next)


def show_table(players):
    print(TABLE)
    for s, p in enumerate(players):
        print(SEAT.format(seat=s, name=p.name, count=p.hand_count, pairs=pair_text(p.pairs)))


def get_rank(hand):
    rank = ask_int(ASK_RANK, 1, 13)
    if find_rank(hand, rank):
        return rank
    print(NOT_IN_HAND)
    return get_rank(hand)


def human_request(players, me):
    print(YOUR_HAND.format(cards=", ".join(map(str, cards_of(players[me].hand)))))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    return seat, get_rank(players[me].hand)


def computer_request(players, me):
    others = [s for s in range(len(players)) if s != me]
    seat = others[random.randrange(len(others))]
    card = cards_of(players[me].hand)[random.randrange(players[me].hand_count)]
    return seat, card.rank


def take_turn(players, me, deck):
    asker = players[me]
    if me == HUMAN:
        show_table(players)
        seat, rank = human_request(players, me)
    else:
        seat, rank = computer_request(players, me)
    asked = players[seat]
    print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))
    asked.hand, given = remove_rank(asked.hand, rank)
    if given:
        asked.hand_count -= 1
        print(HANDS_OVER.format(name=asked.name, card=given))
        add_card(asker, given)
    else:
        print(GO_FISH.format(name=asked.name))
        if not deck:
            return False
        top = deck.pop()
        lucky = add_card(asker, top)
        if me == HUMAN:
            print(YOU_DRAW.format(card=top))
        if me == HUMAN and lucky:
            print(LUCKY_DRAW)
    for p in (asked, asker):
        if p.hand is None:
            draw_cards(p, deck, HAND_SIZE)
    if asker.hand is None or asked.hand is None:
        return False
    if given:
        return take_turn(players, me, deck)
    return True


def find_winners(players):
    most = max(p.pair_count for p in players)
    return [s for s in range(len(players)) if players[s].pair_count == most]


def deal(players, deck, left):
    if left > 0:
        for p in players:
            draw_cards(p, deck, 1)
        deal(players, deck, left - 1)


def play_from(players, seat, deck):
    if take_turn(players, seat, deck):
        play_from(players, (seat + 1) % len(players), deck)


def play_game(players, deck):
    deal(players, deck, HAND_SIZE)
    play_from(players, 0, deck)
    print(GAME_OVER)
    for p in players:
        if p.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=p.name))
        else:
            print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = p.pairs = None
    seats = find_winners(players)
    best = [players[s] for s in seats]
    if len(best) > 1:
        print(TIE.format(ways=len(best), names=join_names(best), count=best[0].pair_count))
    else:
        print(WINNER.format(name=best[0].name, count=best[0].pair_count))
    return seats
