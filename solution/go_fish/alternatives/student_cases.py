"""Model-written: every case spelt out and commented, hand-kept counters, and repeated code."""

LOWEST_RANK = 1
HIGHEST_RANK = 13


def list_size(head):
    if head is None:
        return 0
    length = 1
    pointer = head
    while pointer.next is not None:
        pointer = pointer.next
        length += 1
    return length


def insert_sorted(head, card):
    new_node = Node(card)
    # case 1: empty list
    if head is None:
        return new_node
    # case 2: goes at the front
    if card.rank < head.card.rank:
        new_node.next = head
        return new_node
    # case 3: goes in the middle
    pointer = head
    while pointer.next is not None:
        if card.rank < pointer.next.card.rank:
            new_node.next = pointer.next
            pointer.next = new_node
            return head
        pointer = pointer.next
    # case 4: goes at the end
    pointer.next = new_node
    return head


def find_rank(head, rank):
    pointer = head
    while pointer is not None:
        if pointer.card.rank == rank:
            return pointer
        elif pointer.card.rank > rank:
            return None  # went past it
        else:
            pointer = pointer.next
    return None


def remove_rank(head, rank):
    # case 1: empty list
    if head is None:
        return None, None
    # case 2: it is the first one
    if head.card.rank == rank:
        new_head = head.next
        head.next = None
        return new_head, head.card
    # case 3: it is somewhere else
    previous = head
    current = head.next
    while current is not None:
        if current.card.rank == rank:
            previous.next = current.next
            current.next = None
            return head, current.card
        previous = current
        current = current.next
    return head, None


def clean_up(head):
    if head is not None:
        clean_up(head.next)
        head.next = None


def lay_down(player, first_card, second_card):
    player.pairs = insert_sorted(player.pairs, first_card)
    player.pairs = insert_sorted(player.pairs, second_card)
    player.pair_count += 1


def take_from_hand(player, rank):
    new_hand, removed = remove_rank(player.hand, rank)
    player.hand = new_hand
    player.hand_count -= 1
    return removed


def add_card(player, card):
    same_rank = find_rank(player.hand, card.rank)
    if same_rank is not None:
        held_card = take_from_hand(player, card.rank)
        lay_down(player, held_card, card)
        return True
    else:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count += 1
        return False


def draw_cards(player, deck, count):
    cards_taken = 0
    for x in range(0, count):
        if deck != []:
            next_card = deck.pop(-1)
            add_card(player, next_card)
            cards_taken += 1
    return cards_taken


def is_number(text):
    try:
        int(text)
        return True
    except ValueError:
        return False


def ask_int(prompt, low, high):
    while True:
        answer = read_line(prompt)
        if not is_number(answer):
            print(NOT_A_NUMBER)
        elif int(answer) < low:
            print(OUT_OF_RANGE.format(low=low, high=high))
        elif int(answer) > high:
            print(OUT_OF_RANGE.format(low=low, high=high))
        else:
            return int(answer)


def create_players():
    num_opponents = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    human = Player(read_line(ASK_YOUR_NAME))
    everyone = [human]
    seat_number = 1
    while seat_number <= num_opponents:
        computer = Player(read_line(ASK_OPPONENT_NAME.format(seat=seat_number)))
        everyone.append(computer)
        seat_number += 1
    return everyone


def show_table(players):
    print(TABLE)
    seat_number = 0
    for person in players:
        ranks = []
        pointer = person.pairs
        while pointer is not None:
            ranks.append(rank_name(pointer.card.rank))
            pointer = pointer.next.next  # skip the other half of the pair
        if len(ranks) == 0:
            shown = NO_PAIRS
        else:
            shown = ", ".join(ranks)
        print(SEAT.format(seat=seat_number, name=person.name, count=person.hand_count, pairs=shown))
        seat_number += 1


def human_request(players, me):
    human = players[me]
    card_names = []
    pointer = human.hand
    while pointer is not None:
        card_names.append(str(pointer.card))
        pointer = pointer.next
    print(YOUR_HAND.format(cards=", ".join(card_names)))
    chosen_seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    have_it = False
    while not have_it:
        chosen_rank = ask_int(ASK_RANK, LOWEST_RANK, HIGHEST_RANK)
        if find_rank(human.hand, chosen_rank) is None:
            print(NOT_IN_HAND)
        else:
            have_it = True
    return chosen_seat, chosen_rank


def computer_request(players, me):
    computer = players[me]
    # pick who to ask, and jump over my own seat
    chosen_seat = random.randrange(len(players) - 1)
    if chosen_seat >= me:
        chosen_seat += 1
    # pick a card
    steps = random.randrange(computer.hand_count)
    pointer = computer.hand
    while steps > 0:
        pointer = pointer.next
        steps -= 1
    return chosen_seat, pointer.card.rank


def take_turn(players, me, deck):
    player = players[me]
    first_request = True
    while True:
        if me == 0:
            if first_request:
                show_table(players)
            seat, rank = human_request(players, me)
        else:
            seat, rank = computer_request(players, me)
        first_request = False
        other = players[seat]
        print(ASKS.format(asker=player.name, asked=other.name, rank=rank_name(rank)))

        if find_rank(other.hand, rank) is not None:
            # case 1: they have it
            won_card = take_from_hand(other, rank)
            print(HANDS_OVER.format(name=other.name, card=str(won_card)))
            add_card(player, won_card)
            if player.hand is None:
                draw_cards(player, deck, HAND_SIZE)
            if other.hand is None:
                draw_cards(other, deck, HAND_SIZE)
            if player.hand is None or other.hand is None:
                return False
        else:
            # case 2: go fish
            print(GO_FISH.format(name=other.name))
            if deck == []:
                return False
            top_card = deck[-1]
            pairs_before = player.pair_count
            draw_cards(player, deck, 1)
            got_pair = player.pair_count > pairs_before
            if me == 0:
                print(YOU_DRAW.format(card=str(top_card)))
                if got_pair:
                    print(LUCKY_DRAW)
            if player.hand_count == 0:
                draw_cards(player, deck, HAND_SIZE)
            if other.hand_count == 0:
                draw_cards(other, deck, HAND_SIZE)
            if player.hand_count == 0 or other.hand_count == 0:
                return False
            if not (got_pair and LUCKY_DRAW_GOES_AGAIN):
                return True


def find_winners(players):
    best_so_far = -1
    best_seats = []
    for seat in range(0, len(players)):
        score = players[seat].pair_count
        if score > best_so_far:
            best_so_far = score
            best_seats = [seat]
        elif score == best_so_far:
            best_seats.append(seat)
    return best_seats


def play_game(players, deck):
    # deal
    for person in players:
        draw_cards(person, deck, HAND_SIZE)

    # play
    game_over = False
    while not game_over:
        for seat in range(0, len(players)):
            if not take_turn(players, seat, deck):
                game_over = True
                break

    # scores
    print(GAME_OVER)
    for person in players:
        if person.pair_count != 1:
            print(HAS_PAIRS.format(name=person.name, count=person.pair_count))
        else:
            print(HAS_ONE_PAIR.format(name=person.name))
        clean_up(person.hand)
        person.hand = None
        clean_up(person.pairs)
        person.pairs = None

    # who won
    winning_seats = find_winners(players)
    winner_names = []
    for seat in winning_seats:
        winner_names.append(players[seat].name)
        top_score = players[seat].pair_count
    if len(winning_seats) == 1:
        print(WINNER.format(name=winner_names[0], count=top_score))
    else:
        together = join_names(winner_names)
        print(TIE.format(ways=len(winning_seats), names=together, count=top_score))
    return winning_seats
