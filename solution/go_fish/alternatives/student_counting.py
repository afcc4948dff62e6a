"""Model-written: walks lists by counting steps, builds strings with +, and tests == None."""


def list_size(head):
    n = 0
    temp = head
    while temp != None:
        n = n + 1
        temp = temp.next
    return n


def get_node(head, steps):
    temp = head
    for i in range(steps):
        temp = temp.next
    return temp


def insert_sorted(head, card):
    # count how many cards go in front of the new one
    place = 0
    for i in range(list_size(head)):
        if get_node(head, i).card.rank <= card.rank:
            place = place + 1
    newNode = Node(card)
    if place == 0:
        newNode.next = head
        head = newNode
    else:
        left = get_node(head, place - 1)
        newNode.next = left.next
        left.next = newNode
    return head


def find_rank(head, rank):
    for i in range(list_size(head)):
        n = get_node(head, i)
        if n.card.rank == rank:
            return n
    return None


def remove_rank(head, rank):
    target = find_rank(head, rank)
    if target == None:
        return head, None
    if target == head:
        head = head.next
    else:
        before = head
        while before.next != target:
            before = before.next
        before.next = target.next
    target.next = None
    return head, target.card


def clean_up(head):
    # start at the back so nothing gets lost
    i = list_size(head) - 1
    while i >= 0:
        get_node(head, i).next = None
        i = i - 1


def add_card(player, card):
    madePair = False
    if find_rank(player.hand, card.rank) == None:
        player.hand = insert_sorted(player.hand, card)
    else:
        result = remove_rank(player.hand, card.rank)
        player.hand = result[0]
        player.pairs = insert_sorted(player.pairs, result[1])
        player.pairs = insert_sorted(player.pairs, card)
        madePair = True
    player.hand_count = list_size(player.hand)
    player.pair_count = list_size(player.pairs) // 2
    return madePair


def draw_cards(player, deck, count):
    if count > len(deck):
        count = len(deck)
    for i in range(count):
        top = deck[len(deck) - 1]
        del deck[len(deck) - 1]
        add_card(player, top)
    return count


def ask_int(prompt, low, high):
    good = False
    while good == False:
        text = read_line(prompt)
        try:
            num = int(text)
            if num < low or num > high:
                print(OUT_OF_RANGE.format(low=low, high=high))
            else:
                good = True
        except ValueError:
            print(NOT_A_NUMBER)
    return num


def create_players():
    howMany = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    playerList = []
    myName = read_line(ASK_YOUR_NAME)
    playerList.append(Player(myName))
    for i in range(howMany):
        botName = read_line(ASK_OPPONENT_NAME.format(seat=i + 1))
        playerList.append(Player(botName))
    return playerList


def show_table(players):
    print()
    print(TABLE)
    for i in range(len(players)):
        p = players[i]
        s = ""
        for j in range(p.pair_count):
            if j > 0:
                s = s + ", "
            s = s + rank_name(get_node(p.pairs, j * 2).card.rank)
        if s == "":
            s = NO_PAIRS
        print(SEAT.format(seat=i, name=p.name, count=p.hand_count, pairs=s))


def human_request(players, me):
    myHand = players[me].hand
    s = ""
    for i in range(list_size(myHand)):
        s = s + str(get_node(myHand, i).card) + ", "
    s = s[:-2]
    print(YOUR_HAND.format(cards=s))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    rank = ask_int(ASK_RANK, 1, 13)
    while find_rank(myHand, rank) == None:
        print(NOT_IN_HAND)
        rank = ask_int(ASK_RANK, 1, 13)
    return seat, rank


def computer_request(players, me):
    others = []
    for i in range(len(players)):
        if i != me:
            others.append(i)
    seat = others[random.randrange(len(others))]
    spot = random.randrange(players[me].hand_count)
    picked = get_node(players[me].hand, spot)
    return seat, picked.card.rank


def take_turn(players, me, deck):
    if me == HUMAN:
        show_table(players)
    myTurn = True
    while myTurn == True:
        if me == HUMAN:
            request = human_request(players, me)
        else:
            request = computer_request(players, me)
        you = request[0]
        rank = request[1]
        print(ASKS.format(asker=players[me].name, asked=players[you].name, rank=rank_name(rank)))
        if find_rank(players[you].hand, rank) != None:
            players[you].hand, given = remove_rank(players[you].hand, rank)
            players[you].hand_count = players[you].hand_count - 1
            print(HANDS_OVER.format(name=players[you].name, card=given))
            add_card(players[me], given)
        else:
            print(GO_FISH.format(name=players[you].name))
            if len(deck) == 0:
                return False
            fish = deck.pop()
            lucky = add_card(players[me], fish)
            if me == HUMAN:
                print(YOU_DRAW.format(card=fish))
                if lucky == True:
                    print(LUCKY_DRAW)
            myTurn = lucky and LUCKY_DRAW_GOES_AGAIN
        if players[me].hand_count == 0:
            draw_cards(players[me], deck, HAND_SIZE)
        if players[you].hand_count == 0:
            draw_cards(players[you], deck, HAND_SIZE)
        if players[me].hand_count == 0 or players[you].hand_count == 0:
            return False
    return True


def find_winners(players):
    most = 0
    for i in range(len(players)):
        if players[i].pair_count > most:
            most = players[i].pair_count
    winners = []
    for i in range(len(players)):
        if players[i].pair_count == most:
            winners.append(i)
    return winners


def play_game(players, deck):
    for i in range(len(players)):
        draw_cards(players[i], deck, HAND_SIZE)
    turn = 0
    keepGoing = True
    while keepGoing == True:
        keepGoing = take_turn(players, turn, deck)
        turn = turn + 1
        if turn == len(players):
            turn = 0
    print()
    print(GAME_OVER)
    for i in range(len(players)):
        if players[i].pair_count == 1:
            print(HAS_ONE_PAIR.format(name=players[i].name))
        else:
            print(HAS_PAIRS.format(name=players[i].name, count=players[i].pair_count))
    winners = find_winners(players)
    score = players[winners[0]].pair_count
    if len(winners) == 1:
        print(WINNER.format(name=players[winners[0]].name, count=score))
    else:
        names = []
        for i in range(len(winners)):
            names.append(players[winners[i]].name)
        print(TIE.format(ways=len(winners), names=join_names(names), count=score))
    for i in range(len(players)):
        clean_up(players[i].hand)
        clean_up(players[i].pairs)
        players[i].hand = None
        players[i].pairs = None
    return winners
