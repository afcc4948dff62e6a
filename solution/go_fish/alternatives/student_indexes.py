"""Model-written: indexes and while loops, joined strings, and a request that calls itself."""


def list_size(head):
    size = 0
    while head is not None:
        size = size + 1
        head = head.next
    return size


def insert_sorted(head, card):
    newNode = Node(card)
    if head is None or card.rank < head.card.rank:
        newNode.next = head
        return newNode
    cur = head
    while cur.next is not None and cur.next.card.rank <= card.rank:
        cur = cur.next
    newNode.next = cur.next
    cur.next = newNode
    return head


def find_rank(head, rank):
    cur = head
    while cur is not None and cur.card.rank != rank:
        cur = cur.next
    return cur


def remove_rank(head, rank):
    node = find_rank(head, rank)
    if node is None:
        return (head, None)
    if node is head:
        head = node.next
    else:
        cur = head
        while cur.next is not node:
            cur = cur.next
        cur.next = node.next
    node.next = None
    return (head, node.card)


def clean_up(head):
    while head is not None:
        temp = head.next
        head.next = None
        head = temp


def add_card(player, card):
    isPair = find_rank(player.hand, card.rank) is not None
    if isPair:
        result = remove_rank(player.hand, card.rank)
        player.hand = result[0]
        player.pairs = insert_sorted(player.pairs, result[1])
        player.pairs = insert_sorted(player.pairs, card)
    else:
        player.hand = insert_sorted(player.hand, card)
    player.hand_count = list_size(player.hand)
    player.pair_count = list_size(player.pairs) // 2
    return isPair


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
    players = [Player(read_line(ASK_YOUR_NAME))]
    while len(players) <= howMany:
        name = read_line(ASK_OPPONENT_NAME.format(seat=len(players)))
        players.append(Player(name))
    return players


def show_table(players):
    print(TABLE)
    for i in range(len(players)):
        text = ""
        cur = players[i].pairs
        while cur is not None:
            if text != "":
                text = text + ", "
            text = text + rank_name(cur.card.rank)
            cur = cur.next.next
        if text == "":
            text = NO_PAIRS
        print(SEAT.format(seat=i, name=players[i].name, count=players[i].hand_count, pairs=text))


def human_request(players, me):
    names = []
    cur = players[me].hand
    while cur is not None:
        names.append(str(cur.card))
        cur = cur.next
    print(YOUR_HAND.format(cards=", ".join(names)))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    rank = ask_int(ASK_RANK, 1, 13)
    while find_rank(players[me].hand, rank) is None:
        print(NOT_IN_HAND)
        rank = ask_int(ASK_RANK, 1, 13)
    return (seat, rank)


def computer_request(players, me):
    others = list(range(len(players)))
    others.remove(me)
    seat = others[random.randrange(len(others))]
    cur = players[me].hand
    for _ in range(random.randrange(players[me].hand_count)):
        cur = cur.next
    return (seat, cur.card.rank)


def refill(players, seat, deck):
    # gives back how many cards that seat holds now
    if players[seat].hand_count == 0:
        draw_cards(players[seat], deck, 5)
    return players[seat].hand_count


def keep_asking(players, me, deck):
    request = human_request(players, me) if me == 0 else computer_request(players, me)
    you = request[0]
    number = request[1]
    myName = players[me].name
    yourName = players[you].name
    print(myName + " asks " + yourName + ': "Any ' + rank_name(number) + 's?"')

    gotIt = find_rank(players[you].hand, number) is not None
    if gotIt:
        removed = remove_rank(players[you].hand, number)
        players[you].hand = removed[0]
        players[you].hand_count = list_size(players[you].hand)
        print(yourName + " hands over the " + str(removed[1]) + ".")
        add_card(players[me], removed[1])
    else:
        print(yourName + ' says: "Go fish!"')
        if len(deck) == 0:
            return False
        topCard = deck[-1]
        pairsBefore = players[me].pair_count
        draw_cards(players[me], deck, 1)
        if me == 0:
            print("You draw the " + str(topCard) + ".")
        if me == 0 and players[me].pair_count > pairsBefore:
            print("It makes a pair!")

    myCards = refill(players, me, deck)
    yourCards = refill(players, you, deck)
    if myCards == 0 or yourCards == 0:
        return False
    if gotIt:
        return keep_asking(players, me, deck)
    return True


def take_turn(players, me, deck):
    print()
    if me == 0:
        show_table(players)
    return keep_asking(players, me, deck)


def find_winners(players):
    best = -1
    seats = []
    for i in range(len(players)):
        if players[i].pair_count > best:
            best = players[i].pair_count
            seats = [i]
        elif players[i].pair_count == best:
            seats.append(i)
    return seats


def play_game(players, deck):
    n = len(players)
    for i in range(n):
        draw_cards(players[i], deck, 5)

    whoseTurn = 0
    playing = True
    while playing:
        playing = take_turn(players, whoseTurn, deck)
        whoseTurn = whoseTurn + 1
        if whoseTurn == n:
            whoseTurn = 0

    print("--- The game is over ---")
    j = 0
    while j < n:
        if players[j].pair_count == 1:
            print(players[j].name + " has 1 pair.")
        else:
            print(players[j].name + " has " + str(players[j].pair_count) + " pairs.")
        clean_up(players[j].hand)
        clean_up(players[j].pairs)
        players[j].hand = None
        players[j].pairs = None
        j = j + 1

    top = find_winners(players)
    topNames = []
    for k in top:
        topNames.append(players[k].name)
        topScore = players[k].pair_count
    if len(top) == 1:
        print(WINNER.format(name=topNames[0], count=topScore))
    else:
        print(TIE.format(ways=len(top), names=join_names(topNames), count=topScore))
    return top
