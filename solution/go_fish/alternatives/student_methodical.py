"""Model-written: a methodical student, with long names, comments and small helpers."""

import random


def list_size(head):
    """Count the nodes."""
    number_of_nodes = 0
    current = head
    while current is not None:
        number_of_nodes += 1
        current = current.next
    return number_of_nodes


def insert_sorted(head, card):
    """Put the card in its place and return the head."""
    new_node = Node(card)

    # Case 1: the new node goes at the front.
    if head is None or card.rank < head.card.rank:
        new_node.next = head
        return new_node

    # Case 2: it goes after some other node.
    previous = head
    while previous.next is not None and previous.next.card.rank <= card.rank:
        previous = previous.next
    new_node.next = previous.next
    previous.next = new_node
    return head


def find_rank(head, rank):
    """Return the first node of this rank, or None."""
    current = head
    while current is not None:
        if current.card.rank == rank:
            return current
        current = current.next
    return None


def remove_rank(head, rank):
    """Take out the first node of this rank."""
    previous = None
    current = head
    while current is not None and current.card.rank != rank:
        previous = current
        current = current.next

    # The rank is not in the list.
    if current is None:
        return head, None

    if previous is None:
        head = current.next
    else:
        previous.next = current.next
    current.next = None
    return head, current.card


def clean_up(head):
    """Unlink every node."""
    current = head
    while current is not None:
        following = current.next  # save it before cutting the link
        current.next = None
        current = following


def add_card(player, card):
    """Give the player a card. True means that it made a pair."""
    if find_rank(player.hand, card.rank) is None:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count += 1
        return False

    player.hand, held_card = remove_rank(player.hand, card.rank)
    player.hand_count -= 1
    player.pairs = insert_sorted(player.pairs, held_card)
    player.pairs = insert_sorted(player.pairs, card)
    player.pair_count += 1
    return True


def draw_cards(player, deck, count):
    """Draw up to count cards."""
    cards_drawn = 0
    while cards_drawn < count and len(deck) > 0:
        top_card = deck.pop()
        add_card(player, top_card)
        cards_drawn += 1
    return cards_drawn


def ask_int(prompt, low, high):
    """Keep asking until the number is valid."""
    while True:
        answer = read_line(prompt)
        try:
            number = int(answer)
        except ValueError:
            print(NOT_A_NUMBER)
            continue
        if number < low or number > high:
            print(OUT_OF_RANGE.format(low=low, high=high))
        else:
            return number


def create_players():
    """Ask for the names and make the players."""
    question = ASK_OPPONENTS.format(most=MOST_OPPONENTS)
    number_of_opponents = ask_int(question, 1, MOST_OPPONENTS)
    players = [Player(read_line(ASK_YOUR_NAME))]
    for seat in range(1, number_of_opponents + 1):
        name = read_line(ASK_OPPONENT_NAME.format(seat=seat))
        players.append(Player(name))
    return players


def describe_pairs(player):
    """Helper: the paired ranks as one string."""
    if player.pairs is None:
        return NO_PAIRS
    rank_names = []
    current = player.pairs
    while current is not None:
        rank_names.append(rank_name(current.card.rank))
        current = current.next.next
    return ", ".join(rank_names)


def show_table(players):
    """Print every seat."""
    print()
    print(TABLE)
    for seat, player in enumerate(players):
        pairs_text = describe_pairs(player)
        print(SEAT.format(seat=seat, name=player.name, count=player.hand_count, pairs=pairs_text))


def human_request(players, me):
    """Ask the human for a seat and a rank."""
    hand = players[me].hand
    card_names = []
    current = hand
    while current is not None:
        card_names.append(str(current.card))
        current = current.next
    print(YOUR_HAND.format(cards=", ".join(card_names)))

    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    rank = ask_int(ASK_RANK, 1, 13)
    while find_rank(hand, rank) is None:
        print(NOT_IN_HAND)
        rank = ask_int(ASK_RANK, 1, 13)
    return seat, rank


def computer_request(players, me):
    """Pick a random seat and then a random rank."""
    others = []
    for seat in range(len(players)):
        if seat != me:
            others.append(seat)
    chosen_seat = others[random.randrange(len(others))]

    card_index = random.randrange(players[me].hand_count)
    current = players[me].hand
    for _ in range(card_index):
        current = current.next
    return chosen_seat, current.card.rank


def refill_if_empty(player, deck):
    """Helper: step 4 for one player."""
    if player.hand is None:
        draw_cards(player, deck, HAND_SIZE)


def hand_over(giver, receiver, rank):
    """Helper: a hit."""
    giver.hand, card = remove_rank(giver.hand, rank)
    giver.hand_count -= 1
    print(HANDS_OVER.format(name=giver.name, card=card))
    add_card(receiver, card)


def fish(player, deck, is_human):
    """Helper: draw one card after a miss."""
    fished_card = deck.pop()
    made_pair = add_card(player, fished_card)
    if is_human:
        print(YOU_DRAW.format(card=fished_card))
    if is_human and made_pair:
        print(LUCKY_DRAW)


def take_turn(players, me, deck):
    """Play one turn. False means that the game is over."""
    asker = players[me]
    is_human = me == HUMAN
    if is_human:
        show_table(players)

    turn_goes_on = True
    while turn_goes_on:
        # Step 3: the request
        if is_human:
            seat, rank = human_request(players, me)
        else:
            seat, rank = computer_request(players, me)
        asked = players[seat]
        print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))

        if find_rank(asked.hand, rank) is not None:
            hand_over(asked, asker, rank)
        else:
            print(GO_FISH.format(name=asked.name))
            if len(deck) == 0:
                return False
            fish(asker, deck, is_human)
            turn_goes_on = False

        # Step 4: the refills
        refill_if_empty(asker, deck)
        refill_if_empty(asked, deck)
        if asker.hand is None or asked.hand is None:
            return False
    return True


def find_winners(players):
    """Return the seats with the most pairs."""
    most_pairs = 0
    for player in players:
        if player.pair_count > most_pairs:
            most_pairs = player.pair_count

    winning_seats = []
    for seat in range(len(players)):
        if players[seat].pair_count == most_pairs:
            winning_seats.append(seat)
    return winning_seats


def print_result(players, winners):
    """Helper: step 5."""
    print()
    print(GAME_OVER)
    for player in players:
        if player.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=player.name))
        else:
            print(HAS_PAIRS.format(name=player.name, count=player.pair_count))

    best_count = players[winners[0]].pair_count
    names = [players[seat].name for seat in winners]
    if len(winners) == 1:
        print(WINNER.format(name=names[0], count=best_count))
    else:
        print(TIE.format(ways=len(winners), names=join_names(names), count=best_count))


def play_game(players, deck):
    """Play a whole game."""
    # Step 1: the deal
    for player in players:
        draw_cards(player, deck, HAND_SIZE)

    # Step 2: the turns
    current_seat = 0
    while take_turn(players, current_seat, deck):
        current_seat = (current_seat + 1) % len(players)

    winners = find_winners(players)
    print_result(players, winners)

    # Release the lists
    for player in players:
        clean_up(player.hand)
        clean_up(player.pairs)
        player.hand = None
        player.pairs = None
    return winners
