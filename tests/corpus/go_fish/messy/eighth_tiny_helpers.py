def list_size(head):
    if head is None:
        return 0
    return 1 + list_size(head.next)


def insert_sorted(head, card):
    if head is None or card.rank < head.card.rank:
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


def add_card(player, card):
    player.hand, twin = remove_rank(player.hand, card.rank)
    if twin is None:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count += 1
        return False
    player.pairs = insert_sorted(insert_sorted(player.pairs, twin), card)
    player.hand_count -= 1
    player.pair_count += 1
    return True


def draw_cards(player, deck, count):
    if count == 0 or deck == []:
        return 0
    add_card(player, deck.pop())
    return 1 + draw_cards(player, deck, count - 1)


def ask_int(prompt, low, high):
    try:
        answer = int(read_line(prompt))
    except ValueError:
        print(NOT_A_NUMBER)
        return ask_int(prompt, low, high)
    if answer < low or answer > high:
        print(OUT_OF_RANGE.format(low=low, high=high))
        return ask_int(prompt, low, high)
    return answer


def opponents(seat, last):
    if seat > last:
        return []
    first = Player(read_line(ASK_OPPONENT_NAME.format(seat=seat)))
    return [first] + opponents(seat + 1, last)


def create_players():
    last = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    return [Player(read_line(ASK_YOUR_NAME))] + opponents(1, last)


def pair_names(head):
    if head is None:
        return []
    return [rank_name(head.card.rank)] + pair_names(head.next.next)


def show_table(players):
    print(TABLE)
    for seat, player in enumerate(players):
        names = ", ".join(pair_names(player.pairs)) or NO_PAIRS
        print(SEAT.format(seat=seat, name=player.name, count=player.hand_count, pairs=names))


def card_names(head):
    if head is None:
        return []
    return [str(head.card)] + card_names(head.next)


def held_rank(hand):
    rank = ask_int(ASK_RANK, 1, 13)
    if find_rank(hand, rank):
        return rank
    print(NOT_IN_HAND)
    return held_rank(hand)


def human_request(players, me):
    print(YOUR_HAND.format(cards=", ".join(card_names(players[me].hand))))
    return ask_int(ASK_SEAT, 1, len(players) - 1), held_rank(players[me].hand)


def nth(head, n):
    if n == 0:
        return head.card
    return nth(head.next, n - 1)


def computer_request(players, me):
    others = [seat for seat in range(len(players)) if seat != me]
    seat = others[random.randrange(len(others))]
    return seat, nth(players[me].hand, random.randrange(players[me].hand_count)).rank


def find_winners(players):
    most = max(player.pair_count for player in players)
    return [seat for seat in range(len(players)) if players[seat].pair_count == most]


def is_human(seat):
    return seat == HUMAN


def has_no_cards(player):
    return player.hand is None


def get_request(players, me):
    if is_human(me):
        return human_request(players, me)
    return computer_request(players, me)


def say_request(asker, asked, rank):
    print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))


def take_from(player, rank):
    player.hand, card = remove_rank(player.hand, rank)
    player.hand_count -= 1
    return card


def hand_over(asked, asker, rank):
    card = take_from(asked, rank)
    print(HANDS_OVER.format(name=asked.name, card=card))
    add_card(asker, card)


def say_draw(card, lucky):
    print(YOU_DRAW.format(card=card))
    if lucky:
        print(LUCKY_DRAW)


def fish(players, me, deck):
    card = deck.pop()
    lucky = add_card(players[me], card)
    if is_human(me):
        say_draw(card, lucky)


def cards_needed(player):
    return max(0, HAND_SIZE - player.hand_count)


def refill(player, deck):
    draw_cards(player, deck, cards_needed(player))


def both_can_play(asker, asked, deck):
    refill(asker, deck)
    refill(asked, deck)
    return not has_no_cards(asker) and not has_no_cards(asked)


def take_turn(players, me, deck):
    show_table(players)
    while True:
        seat, rank = get_request(players, me)
        say_request(players[me], players[seat], rank)
        if find_rank(players[seat].hand, rank) is None:
            break
        hand_over(players[seat], players[me], rank)
        if not both_can_play(players[me], players[seat], deck):
            return False
    print(GO_FISH.format(name=players[seat].name))
    if len(deck) == 0:
        return False
    fish(players, me, deck)
    return both_can_play(players[me], players[seat], deck)


def deal(players, deck):
    random.shuffle(deck)
    for player in players:
        draw_cards(player, deck, HAND_SIZE)


def next_seat(players, seat):
    return (seat + 1) % len(players)


def say_score(player):
    if player.pair_count == 1:
        print(HAS_ONE_PAIR.format(name=player.name))
    else:
        print(HAS_PAIRS.format(name=player.name, count=player.pair_count))


def say_result(winners):
    names = [player.name for player in winners]
    if len(names) == 1:
        print(WINNER.format(name=names[0], count=winners[0].pair_count))
    else:
        print(TIE.format(ways=len(names), names=join_names(names), count=winners[0].pair_count))


def release(player):
    clean_up(player.hand)
    clean_up(player.pairs)


def play_game(players, deck):
    deal(players, deck)
    seat = 0
    while take_turn(players, seat, deck):
        seat = next_seat(players, seat)
    print(GAME_OVER)
    seats = find_winners(players)
    say_result([players[seat] for seat in seats])
    for player in players:
        say_score(player)
        release(player)
    return seats
