"""Model-written: a comment above every step."""


def list_size(head):
    # count the nodes
    counter = 0
    while head is not None:
        counter += 1
        head = head.next
    return counter


def insert_sorted(head, card):
    # case 1: goes at the front
    if head is None or card.rank < head.card.rank:
        return Node(card, head)
    # case 2: goes somewhere else
    place = head
    while place.next is not None:
        if card.rank < place.next.card.rank:
            break
        place = place.next
    place.next = Node(card, place.next)
    return head


def find_rank(head, rank):
    # look at every node
    while head is not None:
        if head.card.rank == rank:
            return head
        head = head.next
    # not there
    return None


def remove_rank(head, rank):
    # case 1: not there
    node = find_rank(head, rank)
    if node is None:
        return head, None
    rest = node.next
    node.next = None
    # case 2: first node
    if node is head:
        return rest, node.card
    # case 3: later node
    place = head
    while place.next is not node:
        place = place.next
    place.next = rest
    return head, node.card


def clean_up(head):
    # unlink them one at a time
    while head is not None:
        saved = head.next
        head.next = None
        head = saved


def add_card(player, card):
    # no match
    if find_rank(player.hand, card.rank) is None:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count += 1
        return False
    # match
    player.hand, held_card = remove_rank(player.hand, card.rank)
    player.hand_count -= 1
    player.pairs = insert_sorted(player.pairs, held_card)
    player.pairs = insert_sorted(player.pairs, card)
    player.pair_count += 1
    return True


def draw_cards(player, deck, count):
    counter = 0
    # stop when the deck runs out
    while deck and counter < count:
        top_card = deck.pop()
        add_card(player, top_card)
        counter += 1
    return counter


def ask_int(prompt, low, high):
    while True:
        # 1. is it a number
        try:
            answer = int(read_line(prompt))
        except ValueError:
            print(NOT_A_NUMBER)
            continue
        # 2. is it in range
        if answer >= low and answer <= high:
            return answer
        print(OUT_OF_RANGE.format(low=low, high=high))


def create_players():
    opponents = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    # me
    everyone = [Player(read_line(ASK_YOUR_NAME))]
    # the computers
    for seat in range(1, opponents + 1):
        their_name = read_line(ASK_OPPONENT_NAME.format(seat=seat))
        everyone.append(Player(their_name))
    return everyone


def show_table(players):
    print(TABLE)
    seat = 0
    for player in players:
        # get the pairs
        paired = []
        place = player.pairs
        while place is not None:
            paired.append(rank_name(place.card.rank))
            place = place.next.next
        if len(paired) == 0:
            paired.append(NO_PAIRS)
        # print the line
        print(SEAT.format(seat=seat, name=player.name, count=player.hand_count, pairs=", ".join(paired)))
        seat += 1


def human_request(players, me):
    # 1. show the hand
    my_cards = []
    place = players[me].hand
    while place is not None:
        my_cards.append(str(place.card))
        place = place.next
    print(YOUR_HAND.format(cards=", ".join(my_cards)))
    # 2. seat
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    # 3. rank
    rank = ask_int(ASK_RANK, 1, 13)
    while find_rank(players[me].hand, rank) is None:
        print(NOT_IN_HAND)
        rank = ask_int(ASK_RANK, 1, 13)
    return seat, rank


def computer_request(players, me):
    others = [seat for seat in range(len(players)) if seat != me]
    # pick a card
    place = players[me].hand
    for step in range(random.randrange(players[me].hand_count)):
        place = place.next
    # pick a player
    seat = others[random.randrange(len(others))]
    return seat, place.card.rank


def take_turn(players, me, deck):
    asker = players[me]
    # Step 2: the table
    show_table(players)
    while True:
        # Step 3: the request
        if me == HUMAN:
            seat, rank = human_request(players, me)
        else:
            seat, rank = computer_request(players, me)
        asked = players[seat]
        print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))
        asked.hand, their_card = remove_rank(asked.hand, rank)
        if their_card is not None:
            # a hit
            asked.hand_count -= 1
            print(HANDS_OVER.format(name=asked.name, card=their_card))
            add_card(asker, their_card)
        else:
            # a miss
            print(GO_FISH.format(name=asked.name))
            top_card = deck.pop()
            made_pair = add_card(asker, top_card)
            if me == HUMAN:
                print(YOU_DRAW.format(card=top_card))
                if made_pair:
                    print(LUCKY_DRAW)
        # Step 4: refills
        if asker.hand is None:
            draw_cards(asker, deck, HAND_SIZE)
        if asked.hand is None:
            draw_cards(asked, deck, HAND_SIZE)
        if asker.hand is None or asked.hand is None:
            return False
        if their_card is None:
            return True


def find_winners(players):
    # 1. the most pairs
    most = sorted([player.pair_count for player in players])[-1]
    # 2. who has that many
    winners = []
    for seat in range(len(players)):
        if players[seat].pair_count == most:
            winners.append(seat)
    return winners


def play_game(players, deck):
    # Step 1: deal
    for player in players:
        if len(players) == 2:
            draw_cards(player, deck, 7)
        else:
            draw_cards(player, deck, HAND_SIZE)
    # Step 2: turns
    seat = 0
    while take_turn(players, seat, deck):
        seat = (seat + 1) % len(players)
    # Step 5: the result
    print(GAME_OVER)
    for player in players:
        if player.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=player.name))
        else:
            print(HAS_PAIRS.format(name=player.name, count=player.pair_count))
    winners = find_winners(players)
    for seat in winners:
        print(WINNER.format(name=players[seat].name, count=players[seat].pair_count))
    return winners
