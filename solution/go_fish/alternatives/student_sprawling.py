"""Model-written: sprawling, with flags, index loops and the turn written out twice."""


def list_size(head):
    howMany = 0
    temp = head
    while temp != None:
        howMany = howMany + 1
        temp = temp.next
    return howMany


def insert_sorted(head, card):
    newNode = Node(card)
    # case 1 nothing in the list
    if head == None:
        head = newNode
    # case 2 it goes in front
    elif card.rank < head.card.rank:
        newNode.next = head
        head = newNode
    # case 3 middle or end
    else:
        prev = head
        curr = head.next
        while curr != None and curr.card.rank <= card.rank:
            prev = curr
            curr = curr.next
        prev.next = newNode
        newNode.next = curr
    return head


def find_rank(head, rank):
    answer = None
    temp = head
    while temp != None and answer == None:
        if temp.card.rank == rank:
            answer = temp
        temp = temp.next
    return answer


def remove_rank(head, rank):
    if head == None:
        return (None, None)
    # its the first one
    if head.card.rank == rank:
        oldHead = head
        head = head.next
        oldHead.next = None
        return (head, oldHead.card)
    # its somewhere else
    prev = head
    curr = head.next
    while curr != None:
        if curr.card.rank == rank:
            prev.next = curr.next
            curr.next = None
            return (head, curr.card)
        prev = prev.next
        curr = curr.next
    return (head, None)


def clean_up(head):
    temp = head
    while temp != None:
        saved = temp.next
        temp.next = None
        temp = saved


def add_card(player, card):
    madePair = False
    if find_rank(player.hand, card.rank) == None:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count = player.hand_count + 1
    else:
        result = remove_rank(player.hand, card.rank)
        player.hand = result[0]
        oldCard = result[1]
        player.hand_count = player.hand_count - 1
        player.pairs = insert_sorted(player.pairs, oldCard)
        player.pairs = insert_sorted(player.pairs, card)
        player.pair_count = player.pair_count + 1
        madePair = True
    return madePair


def draw_cards(player, deck, count):
    drawn = 0
    while drawn < count and len(deck) > 0:
        topCard = deck.pop()
        add_card(player, topCard)
        drawn = drawn + 1
    return drawn


def ask_int(prompt, low, high):
    good = False
    while good == False:
        typed = read_line(prompt)
        try:
            num = int(typed)
            if num < low or num > high:
                print(OUT_OF_RANGE.format(low=low, high=high))
            else:
                good = True
        except ValueError:
            print(NOT_A_NUMBER)
    return num


def create_players():
    everyone = []
    question = ASK_OPPONENTS.format(most=MOST_OPPONENTS)
    n = ask_int(question, 1, MOST_OPPONENTS)
    myName = read_line(ASK_YOUR_NAME)
    everyone.append(Player(myName))
    for i in range(n):
        theirName = read_line(ASK_OPPONENT_NAME.format(seat=i + 1))
        everyone.append(Player(theirName))
    return everyone


def show_table(players):
    print()
    print(TABLE)
    for i in range(len(players)):
        p = players[i]
        words = ""
        temp = p.pairs
        while temp != None:
            if words != "":
                words = words + ", "
            words = words + rank_name(temp.card.rank)
            temp = temp.next.next  # skip the other half
        if words == "":
            words = NO_PAIRS
        print(SEAT.format(seat=i, name=p.name, count=p.hand_count, pairs=words))


def human_request(players, me):
    words = ""
    temp = players[me].hand
    while temp != None:
        words = words + str(temp.card)
        if temp.next != None:
            words = words + ", "
        temp = temp.next
    print(YOUR_HAND.format(cards=words))
    who = ask_int(ASK_SEAT, 1, len(players) - 1)
    haveIt = False
    while haveIt == False:
        what = ask_int(ASK_RANK, 1, 13)
        if find_rank(players[me].hand, what) != None:
            haveIt = True
        else:
            print(NOT_IN_HAND)
    return (who, what)


def computer_request(players, me):
    others = []
    for i in range(len(players)):
        if i != me:
            others.append(i)
    who = others[random.randrange(len(others))]
    steps = random.randrange(players[me].hand_count)
    temp = players[me].hand
    for i in range(steps):
        temp = temp.next
    return (who, temp.card.rank)


def take_turn(players, me, deck):
    p = players[me]
    gameOn = True
    myTurn = True
    if me == 0:
        show_table(players)
    else:
        print()
    while myTurn == True and gameOn == True:
        if me == 0:
            # ---------- the human ----------
            who, what = human_request(players, me)
            other = players[who]
            print(ASKS.format(asker=p.name, asked=other.name, rank=rank_name(what)))
            if find_rank(other.hand, what) != None:
                other.hand, gotCard = remove_rank(other.hand, what)
                other.hand_count = other.hand_count - 1
                print(HANDS_OVER.format(name=other.name, card=str(gotCard)))
                add_card(p, gotCard)
            else:
                print(GO_FISH.format(name=other.name))
                if len(deck) == 0:
                    gameOn = False
                else:
                    fished = deck.pop()
                    print(YOU_DRAW.format(card=str(fished)))
                    lucky = add_card(p, fished)
                    if lucky == True:
                        print(LUCKY_DRAW)
                myTurn = False
        else:
            # ---------- the computer ----------
            who, what = computer_request(players, me)
            other = players[who]
            word = rank_name(what)
            print(ASKS.format(asker=p.name, asked=other.name, rank=word))
            if find_rank(other.hand, what) != None:
                other.hand, taken = remove_rank(other.hand, what)
                other.hand_count -= 1
                print(HANDS_OVER.format(name=other.name, card=str(taken)))
                add_card(p, taken)
            else:
                print(GO_FISH.format(name=other.name))
                got = draw_cards(p, deck, 1)
                if got == 0:
                    gameOn = False
                myTurn = False
        # new cards if somebody ran out
        if p.hand_count == 0:
            draw_cards(p, deck, 5)
        if other.hand_count == 0:
            draw_cards(other, deck, 5)
        if p.hand_count == 0 or other.hand_count == 0:
            gameOn = False
    return gameOn


def find_winners(players):
    highest = 0
    winnerList = []
    for i in range(len(players)):
        if players[i].pair_count > highest:
            highest = players[i].pair_count
            winnerList = [i]
        elif players[i].pair_count == highest:
            winnerList.append(i)
    return winnerList


def play_game(players, deck):
    # deal
    for i in range(len(players)):
        draw_cards(players[i], deck, 5)

    # play
    whoseTurn = 0
    keepGoing = True
    while keepGoing == True:
        keepGoing = take_turn(players, whoseTurn, deck)
        whoseTurn = whoseTurn + 1
        if whoseTurn == len(players):
            whoseTurn = 0

    # scores
    print()
    print(GAME_OVER)
    for i in range(len(players)):
        if players[i].pair_count == 1:
            print(HAS_ONE_PAIR.format(name=players[i].name))
        else:
            print(HAS_PAIRS.format(name=players[i].name, count=players[i].pair_count))
    winnerList = find_winners(players)
    first = players[winnerList[0]]
    if len(winnerList) > 1:
        nameList = []
        for i in range(len(winnerList)):
            nameList.append(players[winnerList[i]].name)
        joined = join_names(nameList)
        print(TIE.format(ways=len(nameList), names=joined, count=first.pair_count))
    else:
        print(WINNER.format(name=first.name, count=first.pair_count))

    # free everything
    for i in range(len(players)):
        clean_up(players[i].hand)
        players[i].hand = None
        clean_up(players[i].pairs)
        players[i].pairs = None
    return winnerList
