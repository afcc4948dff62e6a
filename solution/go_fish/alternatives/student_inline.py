"""Model-written: step by step with while loops and flags, everything inline, and many comments."""


def list_size(head):
    size = 0
    curr = head
    while curr != None:
        size = size + 1
        curr = curr.next
    return size


def insert_sorted(head, card):
    newNode = Node(card)
    # goes in front
    if head == None or card.rank < head.card.rank:
        newNode.next = head
        return newNode
    curr = head
    while curr.next != None and curr.next.card.rank <= card.rank:
        curr = curr.next
    newNode.next = curr.next
    curr.next = newNode
    return head


def find_rank(head, rank):
    looking = head
    while looking != None:
        if looking.card.rank == rank:
            return looking
        looking = looking.next
    return None


def remove_rank(head, rank):
    prev = None
    curr = head
    while curr != None and curr.card.rank != rank:
        prev = curr
        curr = curr.next
    if curr == None:
        return head, None
    if prev == None:
        head = curr.next
    else:
        prev.next = curr.next
    curr.next = None
    return head, curr.card


def clean_up(head):
    while head != None:
        nextOne = head.next
        head.next = None
        head = nextOne


def add_card(player, card):
    if find_rank(player.hand, card.rank) == None:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count = player.hand_count + 1
        return False
    # its a pair
    player.hand, oldCard = remove_rank(player.hand, card.rank)
    player.hand_count = player.hand_count - 1
    player.pairs = insert_sorted(player.pairs, oldCard)
    player.pairs = insert_sorted(player.pairs, card)
    player.pair_count = player.pair_count + 1
    return True


def draw_cards(player, deck, count):
    drawn = 0
    while drawn < count and len(deck) > 0:
        add_card(player, deck.pop())
        drawn = drawn + 1
    return drawn


def ask_int(prompt, low, high):
    good = False
    while not good:
        text = read_line(prompt)
        try:
            number = int(text)
            if number < low or number > high:
                print(OUT_OF_RANGE.format(low=low, high=high))
            else:
                good = True
        except ValueError:
            print(NOT_A_NUMBER)
    return number


def create_players():
    howMany = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    players = []
    players.append(Player(read_line(ASK_YOUR_NAME)))
    for i in range(howMany):
        name = read_line(ASK_OPPONENT_NAME.format(seat=i + 1))
        players.append(Player(name))
    return players


def show_table(players):
    print(TABLE)
    for i in range(len(players)):
        p = players[i]
        words = ""
        node = p.pairs
        while node != None:
            if words != "":
                words = words + ", "
            words = words + rank_name(node.card.rank)
            node = node.next.next  # skip the other half of the pair
        if words == "":
            words = NO_PAIRS
        print(SEAT.format(seat=i, name=p.name, count=p.hand_count, pairs=words))


def human_request(players, me):
    names = []
    node = players[me].hand
    while node != None:
        names.append(str(node.card))
        node = node.next
    print(YOUR_HAND.format(cards=", ".join(names)))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    rank = ask_int(ASK_RANK, 1, 13)
    while find_rank(players[me].hand, rank) == None:
        print(NOT_IN_HAND)
        rank = ask_int(ASK_RANK, 1, 13)
    return seat, rank


def computer_request(players, me):
    others = []
    for i in range(len(players)):
        if i != me:
            others.append(i)
    seat = others[random.randrange(len(others))]
    index = random.randrange(players[me].hand_count)
    node = players[me].hand
    for i in range(index):
        node = node.next
    return seat, node.card.rank


def take_turn(players, me, deck):
    asker = players[me]
    print()
    if me == HUMAN:
        show_table(players)
    myTurn = True
    while myTurn:
        if me == HUMAN:
            seat, rank = human_request(players, me)
        else:
            seat, rank = computer_request(players, me)
        other = players[seat]
        print(ASKS.format(asker=asker.name, asked=other.name, rank=rank_name(rank)))

        if find_rank(other.hand, rank) != None:
            # they have it
            other.hand, given = remove_rank(other.hand, rank)
            other.hand_count = other.hand_count - 1
            print(HANDS_OVER.format(name=other.name, card=given))
            add_card(asker, given)
        else:
            # go fish
            print(GO_FISH.format(name=other.name))
            if len(deck) == 0:
                return False
            fished = deck.pop()
            gotPair = add_card(asker, fished)
            if me == HUMAN:
                print(YOU_DRAW.format(card=fished))
                if gotPair:
                    print(LUCKY_DRAW)
            myTurn = False

        # refill the empty hands
        if asker.hand_count == 0:
            draw_cards(asker, deck, HAND_SIZE)
        if other.hand_count == 0:
            draw_cards(other, deck, HAND_SIZE)
        if asker.hand == None or other.hand == None:
            return False
    return True


def find_winners(players):
    most = 0
    for p in players:
        if p.pair_count > most:
            most = p.pair_count
    winners = []
    for i in range(len(players)):
        if players[i].pair_count == most:
            winners.append(i)
    return winners


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, HAND_SIZE)

    whoseTurn = 0
    playing = True
    while playing:
        playing = take_turn(players, whoseTurn, deck)
        whoseTurn = whoseTurn + 1
        if whoseTurn == len(players):
            whoseTurn = 0

    print()
    print(GAME_OVER)
    for p in players:
        if p.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=p.name))
        else:
            print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
    winners = find_winners(players)
    best = players[winners[0]].pair_count
    if len(winners) == 1:
        print(WINNER.format(name=players[winners[0]].name, count=best))
    else:
        tied = []
        for w in winners:
            tied.append(players[w].name)
        print(TIE.format(ways=len(winners), names=join_names(tied), count=best))

    # free everything
    for p in players:
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = None
        p.pairs = None
    return winners
