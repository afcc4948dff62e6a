# fmt: off
# I took Java in high school so sorry about the variable names

LOWEST_RANK = 1
HIGHEST_RANK = 13


def list_size(head):
    numNodes = 0
    currNode = head
    while (currNode != None):
        numNodes = numNodes + 1
        currNode = currNode.next
    return numNodes


def insert_sorted(head, card):
    newNode = Node(card)
    # case 1: goes in the front
    if (head == None or card.rank < head.card.rank):
        newNode.next = head
        return newNode
    # case 2: middle or end
    currNode = head
    while (currNode.next != None and currNode.next.card.rank <= card.rank):
        currNode = currNode.next
    newNode.next = currNode.next
    currNode.next = newNode
    return head


def find_rank(head, rank):
    currNode = head
    while (currNode != None):
        if (currNode.card.rank == rank):
            return currNode
        currNode = currNode.next
    return None


def remove_rank(head, rank):
    prevNode = None
    currNode = head
    while (currNode != None and currNode.card.rank != rank):
        prevNode = currNode
        currNode = currNode.next
    if (currNode == None):
        return (head, None)
    if (prevNode == None):
        head = currNode.next
    else:
        prevNode.next = currNode.next
    currNode.next = None
    return (head, currNode.card)


def clean_up(head):
    while (head != None):
        tempNode = head.next
        head.next = None
        head = tempNode


def add_card(player, card):
    madePair = False
    if (find_rank(player.hand, card.rank) == None):
        player.hand = insert_sorted(player.hand, card)
        player.hand_count = player.hand_count + 1
    else:
        result = remove_rank(player.hand, card.rank)
        player.hand = result[0]
        player.pairs = insert_sorted(player.pairs, result[1])
        player.pairs = insert_sorted(player.pairs, card)
        player.hand_count = player.hand_count - 1
        player.pair_count = player.pair_count + 1
        madePair = True
    return madePair


def draw_cards(player, deck, count):
    numDrawn = 0
    while (numDrawn < count and len(deck) > 0):
        add_card(player, deck.pop())
        numDrawn = numDrawn + 1
    return numDrawn


def ask_int(prompt, low, high):
    isValid = False
    while (isValid == False):
        userInput = read_line(prompt)
        try:
            userNum = int(userInput)
            if (userNum < low or userNum > high):
                print(OUT_OF_RANGE.format(low=low, high=high))
            else:
                isValid = True
        except ValueError:
            print(NOT_A_NUMBER)
    return userNum


def create_players():
    numOpponents = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    playerArray = [None] * (numOpponents + 1)
    playerArray[0] = Player(read_line(ASK_YOUR_NAME))
    for i in range(1, len(playerArray)):
        playerArray[i] = Player(read_line(ASK_OPPONENT_NAME.format(seat=i)))
    return playerArray


def pairsToString(player):
    if (player.pairs == None):
        return NO_PAIRS
    pairString = ""
    currNode = player.pairs
    while (currNode != None):
        pairString = pairString + rank_name(currNode.card.rank) + ", "
        currNode = currNode.next.next
    return pairString[:-2]


def show_table(players):
    print()
    print(TABLE)
    for i in range(0, len(players)):
        p = players[i]
        print(SEAT.format(seat=i, name=p.name, count=p.hand_count, pairs=pairsToString(p)))


def human_request(players, me):
    handString = ""
    currNode = players[me].hand
    while (currNode != None):
        handString = handString + str(currNode.card)
        if (currNode.next != None):
            handString = handString + ", "
        currNode = currNode.next
    print(YOUR_HAND.format(cards=handString))
    seatNum = ask_int(ASK_SEAT, 1, len(players) - 1)
    rankNum = ask_int(ASK_RANK, LOWEST_RANK, HIGHEST_RANK)
    while (find_rank(players[me].hand, rankNum) == None):
        print(NOT_IN_HAND)
        rankNum = ask_int(ASK_RANK, LOWEST_RANK, HIGHEST_RANK)
    return (seatNum, rankNum)


def computer_request(players, me):
    otherSeats = []
    for i in range(0, len(players)):
        if (i != me):
            otherSeats.append(i)
    seatNum = otherSeats[random.randrange(len(otherSeats))]
    cardIndex = random.randrange(players[me].hand_count)
    currNode = players[me].hand
    for i in range(0, cardIndex):
        currNode = currNode.next
    return (seatNum, currNode.card.rank)


def isHandEmpty(player):
    return player.hand_count == 0


def take_turn(players, me, deck):
    currPlayer = players[me]
    isHuman = (me == HUMAN)
    if (isHuman):
        show_table(players)
    stillMyTurn = True
    while (stillMyTurn):
        if (isHuman):
            request = human_request(players, me)
        else:
            request = computer_request(players, me)
        otherPlayer = players[request[0]]
        wantedRank = request[1]
        print(ASKS.format(asker=currPlayer.name, asked=otherPlayer.name,
                          rank=rank_name(wantedRank)))
        if (find_rank(otherPlayer.hand, wantedRank) != None):
            result = remove_rank(otherPlayer.hand, wantedRank)
            otherPlayer.hand = result[0]
            otherPlayer.hand_count = otherPlayer.hand_count - 1
            print(HANDS_OVER.format(name=otherPlayer.name, card=result[1]))
            add_card(currPlayer, result[1])
        else:
            print(GO_FISH.format(name=otherPlayer.name))
            if (len(deck) == 0):
                return False
            topCard = deck[len(deck) - 1]
            pairsBefore = currPlayer.pair_count
            draw_cards(currPlayer, deck, 1)
            if (isHuman):
                print(YOU_DRAW.format(card=topCard))
                if (currPlayer.pair_count > pairsBefore):
                    print(LUCKY_DRAW)
            stillMyTurn = False
        # refills
        if (isHandEmpty(currPlayer)):
            draw_cards(currPlayer, deck, HAND_SIZE)
        if (isHandEmpty(otherPlayer)):
            draw_cards(otherPlayer, deck, HAND_SIZE)
        if (isHandEmpty(currPlayer) or isHandEmpty(otherPlayer)):
            return False
    # end while
    return True


def find_winners(players):
    maxPairs = 0
    for i in range(0, len(players)):
        if (players[i].pair_count > maxPairs):
            maxPairs = players[i].pair_count
    winnerSeats = []
    for i in range(0, len(players)):
        if (players[i].pair_count == maxPairs):
            winnerSeats.append(i)
    return winnerSeats


def play_game(players, deck):
    numPlayers = len(players)
    for i in range(0, numPlayers):
        draw_cards(players[i], deck, HAND_SIZE)

    whoseTurn = 0
    while (take_turn(players, whoseTurn, deck) == True):
        whoseTurn = whoseTurn + 1
        if (whoseTurn >= numPlayers):
            whoseTurn = 0

    print(GAME_OVER)
    for j in range(0, numPlayers):
        if (players[j].pair_count == 1):
            print(HAS_ONE_PAIR.format(name=players[j].name))
        else:
            print(HAS_PAIRS.format(name=players[j].name, count=players[j].pair_count))

    winners = find_winners(players)
    highScore = players[winners[0]].pair_count
    winnerNames = []
    for w in range(0, len(winners)):
        winnerNames.append(players[winners[w]].name)
    if (len(winners) == 1):
        print(WINNER.format(name=winnerNames[0], count=highScore))
    else:
        print(TIE.format(ways=len(winners), names=join_names(winnerNames), count=highScore))

    # no garbage collector allowed :(
    for k in range(0, numPlayers):
        clean_up(players[k].hand)
        clean_up(players[k].pairs)
        players[k].hand = None
        players[k].pairs = None
    return winners
