"""Model-written: a patient student, with plain while loops and one step on each line."""

import random


def list_size(head):
    size = 0
    current = head
    while current is not None:
        size = size + 1
        current = current.next
    return size


def insert_sorted(head, card):
    new_node = Node(card)
    # it might belong at the very front
    if head is None or card.rank < head.card.rank:
        new_node.next = head
        return new_node
    current = head
    while current.next is not None and current.next.card.rank <= card.rank:
        current = current.next
    new_node.next = current.next
    current.next = new_node
    return head


def find_rank(head, rank):
    current = head
    while current is not None:
        if current.card.rank == rank:
            return current
        current = current.next
    return None


def remove_rank(head, rank):
    previous = None
    current = head
    while current is not None and current.card.rank != rank:
        previous = current
        current = current.next
    if current is None:
        return head, None
    if previous is None:
        head = current.next
    else:
        previous.next = current.next
    current.next = None
    return head, current.card


def clean_up(head):
    current = head
    while current is not None:
        following = current.next
        current.next = None
        current = following


def add_card(player, card):
    if find_rank(player.hand, card.rank) is None:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count = player.hand_count + 1
        return False
    player.hand, old_card = remove_rank(player.hand, card.rank)
    player.hand_count = player.hand_count - 1
    player.pairs = insert_sorted(player.pairs, old_card)
    player.pairs = insert_sorted(player.pairs, card)
    player.pair_count = player.pair_count + 1
    return True


def draw_cards(player, deck, count):
    drawn = 0
    while drawn < count and len(deck) > 0:
        top_card = deck.pop()
        add_card(player, top_card)
        drawn = drawn + 1
    return drawn


def ask_int(prompt, low, high):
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
    question = ASK_OPPONENTS.format(most=MOST_OPPONENTS)
    opponents = ask_int(question, 1, MOST_OPPONENTS)
    players = []
    my_name = read_line(ASK_YOUR_NAME)
    players.append(Player(my_name))
    for seat in range(1, opponents + 1):
        name = read_line(ASK_OPPONENT_NAME.format(seat=seat))
        players.append(Player(name))
    return players


def show_table(players):
    print()
    print(TABLE)
    for seat in range(len(players)):
        player = players[seat]
        text = ""
        current = player.pairs
        while current is not None:
            if text != "":
                text = text + ", "
            text = text + rank_name(current.card.rank)
            current = current.next.next  # jump over the other half of the pair
        if text == "":
            text = NO_PAIRS
        print(SEAT.format(seat=seat, name=player.name, count=player.hand_count, pairs=text))


def human_request(players, me):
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
    others = []
    for seat in range(len(players)):
        if seat != me:
            others.append(seat)
    chosen = others[random.randrange(len(others))]
    index = random.randrange(players[me].hand_count)
    current = players[me].hand
    for step in range(index):
        current = current.next
    return chosen, current.card.rank


def take_turn(players, me, deck):
    asker = players[me]
    if me == HUMAN:
        show_table(players)
    my_turn = True
    while my_turn:
        if me == HUMAN:
            seat, rank = human_request(players, me)
        else:
            seat, rank = computer_request(players, me)
        asked = players[seat]
        print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))

        if find_rank(asked.hand, rank) is not None:
            # a hit
            asked.hand, card = remove_rank(asked.hand, rank)
            asked.hand_count = asked.hand_count - 1
            print(HANDS_OVER.format(name=asked.name, card=card))
            add_card(asker, card)
        else:
            # a miss
            print(GO_FISH.format(name=asked.name))
            if len(deck) == 0:
                return False
            card = deck.pop()
            made_pair = add_card(asker, card)
            if me == HUMAN:
                print(YOU_DRAW.format(card=card))
                if made_pair:
                    print(LUCKY_DRAW)
            my_turn = False

        # refills
        if asker.hand_count == 0:
            draw_cards(asker, deck, HAND_SIZE)
        if asked.hand_count == 0:
            draw_cards(asked, deck, HAND_SIZE)
        if asker.hand is None or asked.hand is None:
            return False
    return True


def find_winners(players):
    most = 0
    for player in players:
        if player.pair_count > most:
            most = player.pair_count
    winners = []
    for seat in range(len(players)):
        if players[seat].pair_count == most:
            winners.append(seat)
    return winners


def play_game(players, deck):
    for player in players:
        draw_cards(player, deck, HAND_SIZE)

    turn = 0
    while take_turn(players, turn, deck):
        turn = turn + 1
        if turn == len(players):
            turn = 0

    print()
    print(GAME_OVER)
    for player in players:
        if player.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=player.name))
        else:
            print(HAS_PAIRS.format(name=player.name, count=player.pair_count))

    winners = find_winners(players)
    names = []
    for seat in winners:
        names.append(players[seat].name)
    best = players[winners[0]].pair_count
    if len(winners) == 1:
        print(WINNER.format(name=names[0], count=best))
    else:
        print(TIE.format(ways=len(winners), names=join_names(names), count=best))

    for player in players:
        clean_up(player.hand)
        clean_up(player.pairs)
        player.hand = None
        player.pairs = None
    return winners
