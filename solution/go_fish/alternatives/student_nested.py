"""Model-written: a student who nests if and else, uses flags, and returns at the end."""

import random


def list_size(head):
    size = 0
    if head != None:
        size = 1
        temp = head
        while temp.next != None:
            temp = temp.next
            size = size + 1
    return size


def insert_sorted(head, card):
    newNode = Node(card)
    if head == None:
        head = newNode
    else:
        if card.rank < head.card.rank:
            newNode.next = head
            head = newNode
        else:
            temp = head
            placed = False
            while placed == False:
                if temp.next == None:
                    temp.next = newNode
                    placed = True
                else:
                    if temp.next.card.rank > card.rank:
                        newNode.next = temp.next
                        temp.next = newNode
                        placed = True
                    else:
                        temp = temp.next
    return head


def find_rank(head, rank):
    if head == None:
        result = None
    else:
        if head.card.rank == rank:
            result = head
        else:
            result = find_rank(head.next, rank)
    return result


def remove_rank(head, rank):
    theCard = None
    if head != None:
        if head.card.rank == rank:
            oldHead = head
            theCard = oldHead.card
            head = oldHead.next
            oldHead.next = None
        else:
            before = head
            while before.next != None and theCard == None:
                if before.next.card.rank == rank:
                    target = before.next
                    theCard = target.card
                    before.next = target.next
                    target.next = None
                else:
                    before = before.next
    return (head, theCard)


def clean_up(head):
    if head != None:
        if head.next != None:
            clean_up(head.next)
            head.next = None


def add_card(player, card):
    madePair = False
    if find_rank(player.hand, card.rank) != None:
        result = remove_rank(player.hand, card.rank)
        player.hand = result[0]
        player.pairs = insert_sorted(player.pairs, result[1])
        player.pairs = insert_sorted(player.pairs, card)
        player.hand_count = player.hand_count - 1
        player.pair_count = player.pair_count + 1
        madePair = True
    else:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count = player.hand_count + 1
    return madePair


def draw_cards(player, deck, count):
    drawn = 0
    for i in range(0, count):
        if len(deck) > 0:
            card = deck.pop(len(deck) - 1)
            add_card(player, card)
            drawn = drawn + 1
    return drawn


def ask_int(prompt, low, high):
    valid = False
    while valid == False:
        text = read_line(prompt)
        try:
            number = int(text)
            if number >= low:
                if number <= high:
                    valid = True
            if valid == False:
                print(OUT_OF_RANGE.format(low=low, high=high))
        except ValueError:
            print(NOT_A_NUMBER)
    return number


def create_players():
    playerList = []
    howMany = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    for i in range(0, howMany + 1):
        if i == 0:
            name = read_line(ASK_YOUR_NAME)
        else:
            name = read_line(ASK_OPPONENT_NAME.format(seat=i))
        playerList.append(Player(name))
    return playerList


def show_table(players):
    print(TABLE)
    for i in range(0, len(players)):
        text = ""
        if players[i].pair_count == 0:
            text = NO_PAIRS
        else:
            temp = players[i].pairs
            while temp != None:
                if text != "":
                    text = text + ", "
                text = text + rank_name(temp.card.rank)
                temp = temp.next.next
        print(SEAT.format(seat=i, name=players[i].name, count=players[i].hand_count, pairs=text))


def human_request(players, me):
    handText = ""
    temp = players[me].hand
    while temp != None:
        handText = handText + str(temp.card)
        if temp.next != None:
            handText = handText + ", "
        temp = temp.next
    print(YOUR_HAND.format(cards=handText))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    haveIt = False
    while haveIt == False:
        rank = ask_int(ASK_RANK, 1, 13)
        if find_rank(players[me].hand, rank) != None:
            haveIt = True
        else:
            print(NOT_IN_HAND)
    return (seat, rank)


def computer_request(players, me):
    others = []
    for i in range(0, len(players)):
        if i != me:
            others.append(i)
    seat = others[random.randrange(len(others))]
    index = random.randrange(players[me].hand_count)
    position = 0
    temp = players[me].hand
    while temp != None:
        if position == index:
            rank = temp.card.rank
        position = position + 1
        temp = temp.next
    return (seat, rank)


def take_turn(players, me, deck):
    gameOn = True
    myTurn = True
    if me == HUMAN:
        show_table(players)
    while myTurn == True and gameOn == True:
        if me == HUMAN:
            request = human_request(players, me)
        else:
            request = computer_request(players, me)
        other = request[0]
        rank = request[1]
        print(ASKS.format(asker=players[me].name, asked=players[other].name, rank=rank_name(rank)))
        if find_rank(players[other].hand, rank) != None:
            players[other].hand, card = remove_rank(players[other].hand, rank)
            players[other].hand_count = players[other].hand_count - 1
            print(HANDS_OVER.format(name=players[other].name, card=str(card)))
            add_card(players[me], card)
            if players[me].hand_count == 0:
                draw_cards(players[me], deck, HAND_SIZE)
            if players[other].hand_count == 0:
                draw_cards(players[other], deck, HAND_SIZE)
            if players[me].hand == None or players[other].hand == None:
                gameOn = False
        else:
            print(GO_FISH.format(name=players[other].name))
            myTurn = False
            if len(deck) >= 1:
                newCard = deck.pop()
                gotPair = add_card(players[me], newCard)
                if me == HUMAN:
                    print(YOU_DRAW.format(card=str(newCard)))
                    if gotPair == True:
                        print(LUCKY_DRAW)
                if players[me].hand == None:
                    draw_cards(players[me], deck, HAND_SIZE)  # the pair used my last card
                if players[other].hand == None:
                    draw_cards(players[other], deck, HAND_SIZE)
                if players[me].hand_count == 0 or players[other].hand_count == 0:
                    gameOn = False
            else:
                gameOn = False
    return gameOn


def find_winners(players):
    best = -1
    seats = []
    for i in range(0, len(players)):
        if players[i].pair_count > best:
            best = players[i].pair_count
            seats = [i]
        else:
            if players[i].pair_count == best:
                seats.append(i)
    return seats


def play_game(players, deck):
    for i in range(0, len(players)):
        draw_cards(players[i], deck, HAND_SIZE)
    turn = 0
    playing = True
    while playing == True:
        playing = take_turn(players, turn, deck)
        if playing == True:
            if turn == len(players) - 1:
                turn = 0
            else:
                turn = turn + 1
    print(GAME_OVER)
    for j in range(0, len(players)):
        if players[j].pair_count != 1:
            print(HAS_PAIRS.format(name=players[j].name, count=players[j].pair_count))
        else:
            print(HAS_ONE_PAIR.format(name=players[j].name))
    winners = find_winners(players)
    score = players[winners[0]].pair_count
    if len(winners) == 1:
        print(WINNER.format(name=players[winners[0]].name, count=score))
    else:
        names = []
        for k in range(0, len(winners)):
            names.append(players[winners[k]].name)
        print(TIE.format(ways=len(winners), names=join_names(names), count=score))
    for n in range(0, len(players)):
        if players[n].hand != None:
            clean_up(players[n].hand)
            players[n].hand = None
        if players[n].pairs != None:
            clean_up(players[n].pairs)
            players[n].pairs = None
    return winners
