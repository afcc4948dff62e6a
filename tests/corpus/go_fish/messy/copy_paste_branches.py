"""Model-written: one block for the human and a copy of it for the computers."""


def list_size(head):
    if head == None:
        return 0
    n = 1
    while head.next != None:
        n = n + 1
        head = head.next
    return n


def insert_sorted(head, card):
    if head == None:
        return Node(card)
    elif head.card.rank > card.rank:
        return Node(card, head)
    else:
        temp = head
        while temp.next != None:
            if temp.next.card.rank > card.rank:
                temp.next = Node(card, temp.next)
                return head
            temp = temp.next
        temp.next = Node(card)
        return head


def find_rank(head, rank):
    temp = head
    while temp != None:
        if temp.card.rank == rank:
            return temp
        temp = temp.next
    return None


def remove_rank(head, rank):
    if head == None:
        return (None, None)
    elif head.card.rank == rank:
        temp = head
        head = head.next
        temp.next = None
        return (head, temp.card)
    else:
        temp = head
        while temp.next != None:
            if temp.next.card.rank == rank:
                temp2 = temp.next
                temp.next = temp2.next
                temp2.next = None
                return (head, temp2.card)
            temp = temp.next
        return (head, None)


def clean_up(head):
    temp = head
    while temp != None:
        temp2 = temp.next
        temp.next = None
        temp = temp2


def add_card(player, card):
    if find_rank(player.hand, card.rank) == None:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count = player.hand_count + 1
        return False
    else:
        player.hand, card2 = remove_rank(player.hand, card.rank)
        player.hand_count = player.hand_count - 1
        player.pairs = insert_sorted(player.pairs, card2)
        player.pairs = insert_sorted(player.pairs, card)
        player.pair_count = player.pair_count + 1
        return True


def draw_cards(player, deck, count):
    if len(deck) < count:
        count = len(deck)
    for i in range(count):
        add_card(player, deck.pop())
    return count


def ask_int(prompt, low, high):
    while True:
        x = read_line(prompt)
        if x.isdigit() == False:
            print(NOT_A_NUMBER)
        elif int(x) < low:
            print(OUT_OF_RANGE.format(low=low, high=high))
        elif int(x) > high:
            print(OUT_OF_RANGE.format(low=low, high=high))
        else:
            return int(x)


def create_players():
    n = ask_int(ASK_OPPONENTS.format(most=3), 1, 3)
    players = [Player(read_line(ASK_YOUR_NAME))]
    players.append(Player(read_line(ASK_OPPONENT_NAME.format(seat=1))))
    if n >= 2:
        players.append(Player(read_line(ASK_OPPONENT_NAME.format(seat=2))))
    if n >= 3:
        players.append(Player(read_line(ASK_OPPONENT_NAME.format(seat=3))))
    return players


def show_table(players):
    print(TABLE)
    n = 0
    for p in players:
        if p.pairs == None:
            print(SEAT.format(seat=n, name=p.name, count=p.hand_count, pairs=NO_PAIRS))
        else:
            s = ""
            temp = p.pairs
            while temp != None:
                s = s + rank_name(temp.card.rank) + ", "
                temp = temp.next.next
            print(SEAT.format(seat=n, name=p.name, count=p.hand_count, pairs=s[:-2]))
        n = n + 1


def human_request(players, me):
    s = ""
    temp = players[me].hand
    while temp != None:
        s = s + str(temp.card) + ", "
        temp = temp.next
    print(YOUR_HAND.format(cards=s[:-2]))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    rank = ask_int(ASK_RANK, 1, 13)
    while find_rank(players[me].hand, rank) == None:
        print(NOT_IN_HAND)
        rank = ask_int(ASK_RANK, 1, 13)
    return (seat, rank)


def computer_request(players, me):
    others = []
    for i in range(0, me):
        others.append(i)
    for i in range(me + 1, len(players)):
        others.append(i)
    seat = others[random.randrange(len(others))]
    temp = players[me].hand
    for i in range(random.randrange(players[me].hand_count)):
        temp = temp.next
    return (seat, temp.card.rank)


def take_turn(players, me, deck):
    # human
    if me == 0:
        show_table(players)
        you = players[0]
        while True:
            seat, rank = human_request(players, 0)
            them = players[seat]
            print(ASKS.format(asker=you.name, asked=them.name, rank=rank))
            them.hand, card = remove_rank(them.hand, rank)
            if card != None:
                print(HANDS_OVER.format(name=them.name, card=card))
                them.hand_count = them.hand_count - 1
                add_card(you, card)
                if you.hand == None:
                    draw_cards(you, deck, 5)
                if them.hand == None:
                    draw_cards(them, deck, 5)
                if you.hand == None or them.hand == None:
                    return False
            else:
                print(GO_FISH.format(name=them.name))
                if deck == []:
                    return False
                card = deck.pop()
                print(YOU_DRAW.format(card=card))
                if add_card(you, card) == True:
                    print(LUCKY_DRAW)
                if you.hand == None:
                    draw_cards(you, deck, 5)
                if you.hand == None:
                    return False
                return True
    # computer
    else:
        cpu = players[me]
        seat, rank = computer_request(players, me)
        them = players[seat]
        print(ASKS.format(asker=cpu.name, asked=them.name, rank=rank))
        them.hand, card = remove_rank(them.hand, rank)
        if card != None:
            print(HANDS_OVER.format(name=them.name, card=card))
            them.hand_count = them.hand_count - 1
            add_card(cpu, card)
            if cpu.hand == None:
                draw_cards(cpu, deck, 5)
            if them.hand == None:
                draw_cards(them, deck, 5)
            if cpu.hand == None or them.hand == None:
                return False
            return True
        else:
            print(GO_FISH.format(name=them.name))
            if deck == []:
                return False
            card = deck.pop()
            print(YOU_DRAW.format(card=card))
            if add_card(cpu, card) == True:
                print(LUCKY_DRAW)
            if cpu.hand == None:
                draw_cards(cpu, deck, 5)
            if cpu.hand == None:
                return False
            return True


def find_winners(players):
    scores = []
    for p in players:
        scores.append(p.pair_count)
    winners = []
    for i in range(len(scores)):
        if scores[i] == max(scores):
            winners.append(i)
    return winners


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, 5)
    while True:
        if take_turn(players, 0, deck) == False:
            break
        if take_turn(players, 1, deck) == False:
            break
        if len(players) > 2:
            if take_turn(players, 2, deck) == False:
                break
        if len(players) > 3:
            if take_turn(players, 3, deck) == False:
                break
    print(GAME_OVER)
    for p in players:
        print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
    w = find_winners(players)
    if len(w) == 1:
        print(WINNER.format(name=players[w[0]].name, count=players[w[0]].pair_count))
    else:
        names = []
        for i in w:
            names.append(players[i].name)
        print(TIE.format(ways=len(w), names=join_names(names), count=players[w[0]].pair_count))
    for p in players:
        clean_up(p.hand)
        p.hand = None
        clean_up(p.pairs)
        p.pairs = None
    return w
