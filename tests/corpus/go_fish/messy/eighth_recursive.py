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
        head.next = None
        clean_up(head.next)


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
        ask_int(prompt, low, high)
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


def refill(player, deck):
    if player.hand is None:
        draw_cards(player, deck, HAND_SIZE)
    return player.hand is not None


def take_turn(players, me, deck):
    if me == HUMAN:
        show_table(players)
        seat, rank = human_request(players, me)
    else:
        seat, rank = computer_request(players, me)
    player, other = players[me], players[seat]
    print(ASKS.format(asker=player.name, asked=other.name, rank=rank_name(rank)))
    other.hand, card = remove_rank(other.hand, rank)
    if card is None:
        # base case
        print(GO_FISH.format(name=other.name))
        if deck == []:
            return False
        card = deck.pop()
        if me == HUMAN:
            print(YOU_DRAW.format(card=card))
        if add_card(player, card) and me == HUMAN:
            print(LUCKY_DRAW)
        return refill(player, deck)
    # recursive case
    other.hand_count -= 1
    print(HANDS_OVER.format(name=other.name, card=card))
    add_card(player, card)
    if False in [refill(player, deck), refill(other, deck)]:
        return False
    take_turn(players, me, deck)
    return True


def deal(players, deck):
    if players != []:
        deal(players[1:], deck)
        draw_cards(players[0], deck, HAND_SIZE)


def play_from(players, seat, deck):
    if take_turn(players, seat, deck):
        play_from(players, (seat + 1) % len(players), deck)


def score_and_release(players):
    if players == []:
        return
    first = players[0]
    if first.pair_count == 1:
        print(HAS_ONE_PAIR.format(name=first.name))
    else:
        print(HAS_PAIRS.format(name=first.name, count=first.pair_count))
    clean_up(first.hand)
    clean_up(first.pairs)
    first.hand = first.pairs = None
    score_and_release(players[1:])


def play_game(players, deck):
    deal(players, deck)
    play_from(players, 0, deck)
    winners = find_winners(players)
    print(GAME_OVER)
    score_and_release(players)
    names = [players[seat].name for seat in winners]
    most = players[winners[0]].pair_count
    if len(winners) == 1:
        print(WINNER.format(name=names[0], count=most))
    else:
        print(TIE.format(ways=len(names), names=join_names(names), count=most))
    return winners
