"""Model-written: f-strings and camelCase."""


def list_size(head):
    numNodes = 0
    while head:
        numNodes += 1
        head = head.next
    return numNodes


def insert_sorted(head, card):
    newNode = Node(card)
    if not head or head.card.rank > card.rank:
        newNode.next = head
        return newNode
    currNode = head
    while currNode.next and not currNode.next.card.rank > card.rank:
        currNode = currNode.next
    newNode.next = currNode.next
    currNode.next = newNode
    return head


def find_rank(head, rank):
    currNode = head
    while currNode and currNode.card.rank != rank:
        currNode = currNode.next
    return currNode


def remove_rank(head, rank):
    prevNode = None
    currNode = head
    while currNode:
        if currNode.card.rank == rank:
            if prevNode:
                prevNode.next = currNode.next
            else:
                head = currNode.next
            currNode.next = None
            return head, currNode.card
        prevNode = currNode
        currNode = currNode.next
    return head, None


def clean_up(head):
    while head:
        nextNode = head.next
        head.next = None
        head = nextNode


def add_card(player, card):
    if find_rank(player.hand, card.rank):
        player.hand, myCard = remove_rank(player.hand, card.rank)
        for c in [myCard, card]:
            player.pairs = insert_sorted(player.pairs, c)
        player.hand_count -= 1
        player.pair_count += 1
        return True
    player.hand = insert_sorted(player.hand, card)
    player.hand_count += 1
    return False


def draw_cards(player, deck, count):
    numDrawn = 0
    for i in range(count):
        if not deck:
            break
        add_card(player, deck.pop())
        numDrawn += 1
    return numDrawn


def ask_int(prompt, low, high):
    while True:
        userInput = read_line(prompt)
        try:
            userNum = int(userInput)
        except ValueError:
            print("That is not a whole number.")
            continue
        if low <= userNum <= high:
            return userNum
        print(f"Please pick a number from {low} to {high}.")


def create_players():
    numOpp = ask_int(f"How many opponents (1 to {MOST_OPPONENTS})? ", 1, MOST_OPPONENTS)
    playerList = [Player(read_line("What is your name? "))]
    for i in range(numOpp):
        playerList.append(Player(read_line(f"Who sits in seat {i + 1}? ")))
    return playerList


def show_table(players):
    print("--- The table ---")
    for i, p in enumerate(players):
        pairList = []
        currNode = p.pairs
        while currNode:
            pairList.append(rank_name(currNode.card.rank))
            currNode = currNode.next
        pairStr = ", ".join(pairList) if pairList else "none"
        print(f"Seat {i}: {p.name}, {p.hand_count} in hand. Ranks paired: {pairStr}.")


def handString(player):
    cardList = []
    currNode = player.hand
    while currNode:
        cardList.append(f"{currNode.card}")
        currNode = currNode.next
    return ", ".join(cardList)


def human_request(players, me):
    print(f"Your hand: {handString(players[me])}.")
    seatNum = ask_int(ASK_SEAT, 1, len(players) - 1)
    rankNum = ask_int(ASK_RANK, 1, 13)
    while not find_rank(players[me].hand, rankNum):
        print("You must ask for a rank that you hold.")
        rankNum = ask_int(ASK_RANK, 1, 13)
    return seatNum, rankNum


def computer_request(players, me):
    others = [i for i in range(len(players)) if i != me]
    seatNum = others[random.randint(0, len(others) - 1)]
    cardNum = random.randint(0, players[me].hand_count - 1)
    currNode = players[me].hand
    for i in range(cardNum):
        currNode = currNode.next
    return seatNum, currNode.card.rank


def take_turn(players, me, deck):
    currPlayer = players[me]
    if me == 0:
        show_table(players)
    while True:
        if me == 0:
            seatNum, rankNum = human_request(players, me)
        else:
            print(f"DEBUG {currPlayer.name} hand: {handString(currPlayer)}")
            seatNum, rankNum = computer_request(players, me)
        oppPlayer = players[seatNum]
        print(f'{currPlayer.name} asks {oppPlayer.name}: "Do you have any {rank_name(rankNum)}s?"')
        oppPlayer.hand, theCard = remove_rank(oppPlayer.hand, rankNum)
        if theCard:
            oppPlayer.hand_count -= 1
            print(f"{oppPlayer.name} gives the {theCard}.")
            add_card(currPlayer, theCard)
            if not currPlayer.hand:
                draw_cards(currPlayer, deck, 5)
            if not oppPlayer.hand:
                draw_cards(oppPlayer, deck, 5)
            if not currPlayer.hand or not oppPlayer.hand:
                return False
        else:
            print(f"{oppPlayer.name} says: Go Fish!")
            if not deck:
                return False
            newCard = deck.pop()
            madePair = add_card(currPlayer, newCard)
            if me == 0:
                print(f"You drew the {newCard}.")
                if madePair:
                    print("It makes a pair!")
            if not currPlayer.hand:
                draw_cards(currPlayer, deck, 5)
            return currPlayer.hand is not None


def find_winners(players):
    highScore = -1
    winnerList = []
    for i, p in enumerate(players):
        if p.pair_count > highScore:
            highScore = p.pair_count
            winnerList = [i]
        elif p.pair_count == highScore:
            winnerList.append(i)
    return winnerList


def play_game(players, deck):
    print("Dealing the cards...")
    for p in players:
        draw_cards(p, deck, 5)
    turnNum = 0
    while take_turn(players, turnNum % len(players), deck):
        turnNum += 1
    print("--- GAME OVER ---")
    for p in players:
        if p.pair_count == 1:
            print(f"{p.name} has 1 pair.")
        else:
            print(f"{p.name} has {p.pair_count} pairs.")
    winnerList = find_winners(players)
    nameStr = join_names([players[i].name for i in winnerList])
    highScore = players[winnerList[0]].pair_count
    if len(winnerList) == 1:
        print(f"{nameStr} wins with {highScore} pairs!")
    else:
        print(f"A {len(winnerList)}-way tie! {nameStr} win with {highScore} pairs each.")
    for p in players:
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = None
        p.pairs = None
