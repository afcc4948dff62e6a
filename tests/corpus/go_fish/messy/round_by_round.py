"""Model-written: for loops, and a game played in rounds."""


def list_size(head):
    total = 0
    ptr = head
    while ptr is not None:
        ptr = ptr.next
        total += 1
    return total


def insert_sorted(head, card):
    dummy = Node(None, head)
    ptr = dummy
    for _ in range(list_size(head)):
        if ptr.next.card.rank <= card.rank:
            ptr = ptr.next
    ptr.next = Node(card, ptr.next)
    return dummy.next


def find_rank(head, rank):
    ptr = head
    for _ in range(list_size(head)):
        if ptr.card.rank == rank:
            return ptr
        ptr = ptr.next
    return None


def remove_rank(head, rank):
    dummy = Node(None, head)
    ptr = dummy
    for _ in range(list_size(head)):
        if ptr.next.card.rank == rank:
            gone = ptr.next
            ptr.next = gone.next
            gone.next = None
            return dummy.next, gone.card
        ptr = ptr.next
    return head, None


def clean_up(head):
    for _ in range(list_size(head)):
        rest = head.next
        head.next = None
        head = rest


def add_card(player, card):
    result = remove_rank(player.hand, card.rank)
    player.hand = result[0]
    if result[1] is None:
        player.hand = insert_sorted(player.hand, card)
    else:
        player.pairs = insert_sorted(player.pairs, result[1])
        player.pairs = insert_sorted(player.pairs, card)
    player.hand_count = list_size(player.hand)
    player.pair_count = list_size(player.pairs) // 2
    return result[1] is not None


def draw_cards(player, deck, count):
    for n in range(count):
        if len(deck) == 0:
            return n
        add_card(player, deck[-1])
        del deck[-1]
    return count


def ask_int(prompt, low, high):
    while 1:
        try:
            n = int(read_line(prompt))
        except ValueError:
            print(NOT_A_NUMBER)
        else:
            if n > high or n < low:
                print(OUT_OF_RANGE.format(low=low, high=high))
            else:
                return n


def create_players():
    table = []
    n = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    for seat in range(n + 1):
        if seat == 0:
            name = read_line(ASK_YOUR_NAME)
        else:
            name = read_line(ASK_OPPONENT_NAME.format(seat=seat))
        table.append(Player(name))
    return table


def show_table(players):
    print(TABLE)
    for seat in range(len(players)):
        pl = players[seat]
        words = []
        ptr = pl.pairs
        for _ in range(list_size(pl.pairs) // 2):
            words.append(rank_name(ptr.card.rank))
            ptr = ptr.next.next
        if words == []:
            words = [NO_PAIRS]
        print(SEAT.format(seat=seat, name=pl.name, count=pl.hand_count, pairs=", ".join(words)))


def human_request(players, me):
    words = []
    ranks = []
    ptr = players[me].hand
    for _ in range(list_size(ptr)):
        words.append(str(ptr.card))
        ranks.append(ptr.card.rank)
        ptr = ptr.next
    print(YOUR_HAND.format(cards=", ".join(words)))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    rank = ask_int(ASK_RANK, 1, 13)
    while rank not in ranks:
        print(NOT_IN_HAND)
        rank = ask_int(ASK_RANK, 1, 13)
    return seat, rank


def computer_request(players, me):
    others = []
    for seat in range(len(players)):
        if seat != me:
            others += [seat]
    who = others[random.randrange(len(others))]
    ptr = players[me].hand
    for _ in range(random.randrange(players[me].hand_count)):
        ptr = ptr.next
    return who, ptr.card.rank


def take_turn(players, me, deck):
    pl = players[me]
    if pl.hand_count == 0:
        return False
    if me == HUMAN:
        show_table(players)
    while 1:
        if me == HUMAN:
            request = human_request(players, me)
        else:
            request = computer_request(players, me)
        opp = players[request[0]]
        print(ASKS.format(asker=pl.name, asked=opp.name, rank=rank_name(request[1])))
        if find_rank(opp.hand, request[1]) is None:
            break
        result = remove_rank(opp.hand, request[1])
        opp.hand = result[0]
        opp.hand_count = list_size(opp.hand)
        print(HANDS_OVER.format(name=opp.name, card=result[1]))
        add_card(pl, result[1])
        for x in [pl, opp]:
            if x.hand_count == 0:
                draw_cards(x, deck, HAND_SIZE)
        for x in [pl, opp]:
            if x.hand_count == 0:
                return False
    print(GO_FISH.format(name=pl.name))
    if len(deck) == 0:
        return False
    top = deck[-1]
    before = pl.pair_count
    draw_cards(pl, deck, 1)
    if me == HUMAN:
        print(YOU_DRAW.format(card=top))
        if pl.pair_count > before:
            print(LUCKY_DRAW)
    return True


def find_winners(players):
    best = 0
    for seat in range(len(players)):
        if players[seat].pair_count > players[best].pair_count:
            best = seat
    seats = []
    for seat in range(len(players)):
        if players[seat].pair_count == players[best].pair_count:
            seats.append(seat)
    return seats


def play_game(players, deck):
    for seat in range(len(players)):
        draw_cards(players[seat], deck, HAND_SIZE)
    over = False
    round_number = 0
    while not over:
        round_number += 1
        print("round", round_number, "deck", len(deck))
        for seat in range(len(players)):
            if not take_turn(players, seat, deck):
                over = True
    print(GAME_OVER)
    for pl in players:
        if pl.pair_count != 1:
            print(HAS_PAIRS.format(name=pl.name, count=pl.pair_count))
        else:
            print(HAS_ONE_PAIR.format(name=pl.name))
    seats = find_winners(players)
    words = []
    for seat in seats:
        words.append(players[seat].name)
        score = players[seat].pair_count
    if len(seats) == 1:
        print(WINNER.format(name=words[0], count=score))
    else:
        print(TIE.format(ways=len(seats), names=join_names(words), count=score))
    for pl in players:
        pl.hand = None
        pl.pairs = None
        clean_up(pl.hand)
        clean_up(pl.pairs)
    return seats
