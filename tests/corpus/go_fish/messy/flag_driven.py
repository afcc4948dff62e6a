"""Model-written: loops steered by flags."""


def list_size(head):
    size = 0
    done = head == None
    while not done:
        size += 1
        head = head.next
        if head == None:
            done = True
    return size


def insert_sorted(head, card):
    before = None
    after = head
    found = False
    while after != None and found == False:
        if after.card.rank > card.rank:
            found = True
        else:
            before = after
            after = after.next
    node = Node(card, after)
    if before == None:
        head = node
    else:
        before.next = node
    return head


def find_rank(head, rank):
    found = False
    while head != None and found == False:
        if head.card.rank == rank:
            found = True
        else:
            head = head.next
    return head


def remove_rank(head, rank):
    before = None
    node = head
    found = False
    while node != None and found == False:
        if node.card.rank == rank:
            found = True
        else:
            before = node
            node = node.next
    if found == False:
        return head, None
    if before == None:
        head = node.next
    else:
        before.next = node.next
    node.next = None
    return head, node.card


def clean_up(head):
    while head != None:
        old = head
        head = head.next
        old.next = None


def add_card(player, card):
    is_pair = False
    if find_rank(player.hand, card.rank) != None:
        is_pair = True
    if is_pair == True:
        player.hand, held = remove_rank(player.hand, card.rank)
        player.pairs = insert_sorted(player.pairs, held)
        player.pairs = insert_sorted(player.pairs, card)
        player.pair_count += 1
        player.hand_count -= 1
    else:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count += 1
    return is_pair


def draw_cards(player, deck, count):
    got = 0
    while got < count and len(deck) != 0:
        add_card(player, deck.pop())
        got += 1
    return got


def ask_int(prompt, low, high):
    valid = False
    while valid == False:
        try:
            num = int(read_line(prompt))
            if num >= low and num <= high:
                valid = True
            else:
                print(OUT_OF_RANGE.format(low=low, high=high))
        except ValueError:
            print(NOT_A_NUMBER)
    return num


def create_players():
    num = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    players = [Player(read_line(ASK_YOUR_NAME))]
    while len(players) <= num:
        players.append(Player(read_line(ASK_OPPONENT_NAME.format(seat=len(players)))))
    return players


def show_table(players):
    print(TABLE)
    for i in range(len(players)):
        ranks = []
        skip = False
        node = players[i].pairs
        while node != None:
            if skip == False:
                ranks.append(rank_name(node.card.rank))
            skip = not skip
            node = node.next
        text = ", ".join(ranks)
        if len(ranks) == 0:
            text = NO_PAIRS
        print(SEAT.format(seat=i, name=players[i].name, count=players[i].hand_count, pairs=text))


def human_request(players, me):
    cards = []
    node = players[me].hand
    while node != None:
        cards.append(str(node.card))
        node = node.next
    print(YOUR_HAND.format(cards=", ".join(cards)))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    have_it = False
    while have_it == False:
        rank = ask_int(ASK_RANK, 1, 13)
        if find_rank(players[me].hand, rank) != None:
            have_it = True
        else:
            print(NOT_IN_HAND)
    return seat, rank


def computer_request(players, me):
    others = list(range(len(players)))
    others.remove(me)
    seat = others[random.randrange(len(others))]
    steps = random.randrange(players[me].hand_count)
    node = players[me].hand
    while steps > 0:
        node = node.next
        steps -= 1
    return seat, node.card.rank


def take_turn(players, me, deck):
    is_human = me == HUMAN
    my_turn = True
    game_on = True
    if is_human:
        show_table(players)
    while my_turn == True and game_on == True:
        got_pair = False
        if is_human:
            seat, rank = human_request(players, me)
        else:
            seat, rank = computer_request(players, me)
        print(ASKS.format(asker=players[me].name, asked=players[seat].name, rank=rank_name(rank)))
        if find_rank(players[seat].hand, rank) != None:
            players[seat].hand, card = remove_rank(players[seat].hand, rank)
            players[seat].hand_count -= 1
            print(HANDS_OVER.format(name=players[seat].name, card=card))
            got_pair = add_card(players[me], card)
        else:
            print(GO_FISH.format(name=players[seat].name))
            if len(deck) == 0:
                game_on = False
            else:
                card = deck.pop()
                got_pair = add_card(players[me], card)
                if is_human:
                    print(YOU_DRAW.format(card=card))
                    if got_pair == True:
                        print(LUCKY_DRAW)
        if got_pair == False:
            my_turn = False
        if players[me].hand_count == 0:
            if draw_cards(players[me], deck, HAND_SIZE) == 0 or players[me].hand == None:
                game_on = False
        elif players[seat].hand_count == 0:
            if draw_cards(players[seat], deck, HAND_SIZE) == 0 or players[seat].hand == None:
                game_on = False
    return game_on


def find_winners(players):
    winners = []
    for i in range(len(players)):
        beaten = False
        for other in players:
            if other.pair_count > players[i].pair_count:
                beaten = True
        if beaten == False:
            winners.append(i)
    return winners


def play_game(players, deck):
    for player in players:
        draw_cards(player, deck, HAND_SIZE)
    playing = True
    turn = 0
    while playing == True:
        playing = take_turn(players, turn, deck)
        turn += 1
        if turn == len(players):
            turn = 0
    print(GAME_OVER)
    for player in players:
        if player.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=player.name))
        else:
            print(HAS_PAIRS.format(name=player.name, count=player.pair_count))
    winners = find_winners(players)
    first = players[winners[0]]
    is_tie = False
    if len(winners) == 2:
        is_tie = True
    if is_tie:
        names = []
        for w in winners:
            names.append(players[w].name)
        print(TIE.format(ways=len(names), names=join_names(names), count=first.pair_count))
    else:
        print(WINNER.format(name=first.name, count=first.pair_count))
    for player in players:
        clean_up(player.hand)
        player.hand = None
        player.pairs = None
    return winners
