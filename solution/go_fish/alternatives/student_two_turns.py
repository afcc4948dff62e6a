"""Model-written: a turn function each for the human and the computer, and loops over indexes."""


def list_size(head):
    if head is None:
        return 0
    return list_size(head.next) + 1


def card_at(head, index):
    for _ in range(index):
        head = head.next
    return head.card


def insert_sorted(head, card):
    if head is None or head.card.rank > card.rank:
        return Node(card, head)
    head.next = insert_sorted(head.next, card)
    return head


def find_rank(head, rank):
    ptr = head
    while ptr is not None and ptr.card.rank != rank:
        ptr = ptr.next
    return ptr


def remove_rank(head, rank):
    trail = None
    ptr = head
    while ptr is not None:
        if ptr.card.rank == rank:
            if trail is None:
                head = ptr.next
            else:
                trail.next = ptr.next
            ptr.next = None
            return head, ptr.card
        trail = ptr
        ptr = ptr.next
    return head, None


def clean_up(head):
    ptr = head
    while ptr is not None:
        upcoming = ptr.next
        ptr.next = None
        ptr = upcoming


def add_card(player, card):
    new_hand, partner = remove_rank(player.hand, card.rank)
    if partner is not None:
        player.hand = new_hand
        for c in [partner, card]:
            player.pairs = insert_sorted(player.pairs, c)
        player.hand_count -= 1
        player.pair_count += 1
        return True
    player.hand = insert_sorted(new_hand, card)
    player.hand_count += 1
    return False


def draw_cards(player, deck, count):
    for done in range(count):
        if deck == []:
            return done
        add_card(player, deck.pop(-1))
    return count


def ask_int(prompt, low, high):
    text = read_line(prompt)
    try:
        choice = int(text)
    except ValueError:
        print(NOT_A_NUMBER)
        return ask_int(prompt, low, high)
    if choice not in range(low, high + 1):
        print(OUT_OF_RANGE.format(low=low, high=high))
        return ask_int(prompt, low, high)
    return choice


def create_players():
    total = 1 + ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    everyone = []
    for seat in range(total):
        question = ASK_YOUR_NAME if seat == 0 else ASK_OPPONENT_NAME.format(seat=seat)
        everyone.append(Player(read_line(question)))
    return everyone


def show_table(players):
    print(TABLE)
    for seat in range(len(players)):
        person = players[seat]
        words = []
        for k in range(person.pair_count):
            words.append(rank_name(card_at(person.pairs, 2 * k).rank))
        shown = ", ".join(words) or NO_PAIRS
        print(SEAT.format(seat=seat, name=person.name, count=person.hand_count, pairs=shown))


def human_request(players, me):
    hand = players[me].hand
    words = [str(card_at(hand, k)) for k in range(list_size(hand))]
    print(YOUR_HAND.format(cards=", ".join(words)))
    last_seat = len(players) - 1
    seat = ask_int(ASK_SEAT, 1, last_seat)
    while True:
        rank = ask_int(ASK_RANK, 1, 13)
        if find_rank(hand, rank):
            break
        print(NOT_IN_HAND)
    return seat, rank


def computer_request(players, me):
    others = [s for s in range(len(players)) if s != me]
    which = random.randrange(len(others))
    position = random.randrange(players[me].hand_count)
    return others[which], card_at(players[me].hand, position).rank


def refill_both(first, second, deck):
    """Return whether both have cards afterwards."""
    if first.hand_count == 0:
        draw_cards(first, deck, HAND_SIZE)
    if second.hand_count == 0:
        draw_cards(second, deck, HAND_SIZE)
    return first.hand_count > 0 and second.hand_count > 0


def human_turn(players, deck):
    you = players[HUMAN]
    show_table(players)
    while you.hand_count > 0:
        seat, rank = human_request(players, HUMAN)
        opponent = players[seat]
        print(ASKS.format(asker=you.name, asked=opponent.name, rank=rank_name(rank)))
        opponent.hand, catch = remove_rank(opponent.hand, rank)
        if catch is None:
            print(GO_FISH.format(name=opponent.name))
            if len(deck) < 1:
                return False
            drawn = deck.pop()
            print(YOU_DRAW.format(card=drawn))
            lucky = add_card(you, drawn)
            if lucky:
                print(LUCKY_DRAW)
            return refill_both(you, opponent, deck)
        print(HANDS_OVER.format(name=opponent.name, card=catch))
        opponent.hand_count -= 1
        add_card(you, catch)
        if not refill_both(you, opponent, deck):
            break
    return False


def computer_turn(players, me, deck):
    bot = players[me]
    while bot.hand_count > 0:
        seat, rank = computer_request(players, me)
        target = players[seat]
        print(ASKS.format(asker=bot.name, asked=target.name, rank=rank_name(rank)))
        target.hand, catch = remove_rank(target.hand, rank)
        if catch is None:
            print(GO_FISH.format(name=target.name))
            if draw_cards(bot, deck, 1) == 0:
                return False
            return refill_both(bot, target, deck)
        print(HANDS_OVER.format(name=target.name, card=catch))
        target.hand_count -= 1
        add_card(bot, catch)
        if not refill_both(bot, target, deck):
            break
    return False


def take_turn(players, me, deck):
    if me == HUMAN:
        return human_turn(players, deck)
    return computer_turn(players, me, deck)


def find_winners(players):
    highest = sorted(p.pair_count for p in players)[-1]
    seats = []
    for seat, person in enumerate(players):
        if person.pair_count == highest:
            seats += [seat]
    return seats


def play_game(players, deck):
    num_players = len(players)
    for seat in range(num_players):
        draw_cards(players[seat], deck, HAND_SIZE)
    whose_turn = 0
    while True:
        keep_going = take_turn(players, whose_turn, deck)
        if not keep_going:
            break
        whose_turn += 1
        whose_turn %= num_players

    print(GAME_OVER)
    top_seats = find_winners(players)
    top_names = []
    for seat in range(num_players):
        person = players[seat]
        if person.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=person.name))
        else:
            print(HAS_PAIRS.format(name=person.name, count=person.pair_count))
        if seat in top_seats:
            top_names.append(person.name)
            score = person.pair_count
        clean_up(person.hand)
        clean_up(person.pairs)
        person.hand = None
        person.pairs = None
    if len(top_names) >= 2:
        print(TIE.format(ways=len(top_names), names=join_names(top_names), count=score))
    else:
        print(WINNER.format(name=top_names[0], count=score))
    return top_seats
