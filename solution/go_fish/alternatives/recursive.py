"""Recursion everywhere, random.choice, and counts that are worked out from the lists."""


def list_size(head):
    return 0 if head is None else 1 + list_size(head.next)


def insert_sorted(head, card):
    if head is None or head.card.rank > card.rank:
        return Node(card, head)
    head.next = insert_sorted(head.next, card)
    return head


def find_rank(head, rank):
    if head is None or head.card.rank > rank:
        return None
    return head if head.card.rank == rank else find_rank(head.next, rank)


def remove_rank(head, rank):
    if head is None:
        return None, None
    if head.card.rank == rank:
        rest, head.next = head.next, None
        return rest, head.card
    head.next, card = remove_rank(head.next, rank)
    return head, card


def clean_up(head):
    if head:
        clean_up(head.next)
        head.next = None


def recount(player):
    player.hand_count = list_size(player.hand)
    player.pair_count = list_size(player.pairs) // 2


def add_card(player, card):
    paired = find_rank(player.hand, card.rank) is not None
    if paired:
        player.hand, held = remove_rank(player.hand, card.rank)
        player.pairs = insert_sorted(insert_sorted(player.pairs, held), card)
    else:
        player.hand = insert_sorted(player.hand, card)
    recount(player)
    return paired


def draw_cards(player, deck, count):
    if count == 0 or not deck:
        return 0
    add_card(player, deck.pop())
    return 1 + draw_cards(player, deck, count - 1)


def ask_int(prompt, low, high):
    answer = read_line(prompt)
    if not answer.isdigit():
        print(NOT_A_NUMBER)
    elif int(answer) in range(low, high + 1):
        return int(answer)
    else:
        print(OUT_OF_RANGE.format(low=low, high=high))
    return ask_int(prompt, low, high)


def create_players():
    count = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    prompts = [ASK_YOUR_NAME] + [ASK_OPPONENT_NAME.format(seat=n + 1) for n in range(count)]
    return [Player(read_line(prompt)) for prompt in prompts]


def pair_names(head):
    return [rank_name(head.card.rank), *pair_names(head.next.next)] if head else []


def all_cards(head):
    return [head.card, *all_cards(head.next)] if head else []


def show_table(players):
    lines = [TABLE]
    for seat, player in enumerate(players):
        pairs = ", ".join(pair_names(player.pairs)) or NO_PAIRS
        count = list_size(player.hand)
        lines.append(SEAT.format(seat=seat, name=player.name, count=count, pairs=pairs))
    print("\n".join(lines))


def held_rank(hand):
    rank = ask_int(ASK_RANK, 1, 13)
    if find_rank(hand, rank):
        return rank
    print(NOT_IN_HAND)
    return held_rank(hand)


def human_request(players, me):
    print(YOUR_HAND.format(cards=", ".join(map(str, all_cards(players[me].hand)))))
    return ask_int(ASK_SEAT, 1, len(players) - 1), held_rank(players[me].hand)


def computer_request(players, me):
    seat = random.choice([*range(me), *range(me + 1, len(players))])
    return seat, random.choice(all_cards(players[me].hand)).rank


def go_on(players, me, deck):
    if not players[me].hand:
        return False
    seat, rank = (computer_request if me else human_request)(players, me)
    asker, asked = players[me], players[seat]
    print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))
    again = True
    if find_rank(asked.hand, rank):
        asked.hand, card = remove_rank(asked.hand, rank)
        recount(asked)
        add_card(asker, card)
        print(HANDS_OVER.format(name=asked.name, card=card))
    else:
        print(GO_FISH.format(name=asked.name))
        if not deck:
            return False
        top, pairs = deck[-1], asker.pair_count
        draw_cards(asker, deck, 1)
        if me == 0:
            print(YOU_DRAW.format(card=top), LUCKY_DRAW * (asker.pair_count - pairs), sep="\n")
        again = LUCKY_DRAW_GOES_AGAIN and asker.pair_count > pairs
    for player in asker, asked:
        draw_cards(player, deck, 0 if player.hand else HAND_SIZE)
    return bool(asker.hand and asked.hand) and (not again or go_on(players, me, deck))


def take_turn(players, me, deck):
    if me == 0:
        show_table(players)
    return go_on(players, me, deck)


def find_winners(players):
    sizes = [list_size(player.pairs) for player in players]
    return [seat for seat in range(len(sizes)) if sizes[seat] == max(sizes)]


def play_from(players, seat, deck):
    if take_turn(players, seat, deck):
        play_from(players, (seat + 1) % len(players), deck)


def play_game(players, deck):
    for player in players:
        draw_cards(player, deck, HAND_SIZE)
    play_from(players, 0, deck)
    winners = find_winners(players)
    print(GAME_OVER)
    for player in players:
        line = HAS_ONE_PAIR if player.pair_count == 1 else HAS_PAIRS
        print(line.format(name=player.name, count=player.pair_count))
        player.hand = clean_up(player.hand)
        player.pairs = clean_up(player.pairs)
    names = join_names([players[seat].name for seat in winners])
    line = TIE if winners[1:] else WINNER
    count = players[winners[0]].pair_count
    print(line.format(ways=len(winners), name=names, names=names, count=count))
    return winners
