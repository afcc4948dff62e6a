"""Model-written: as few lines as the student could get to run."""


def remove_rank(head, rank):
    before = None
    x = head
    while x:
        if x.card.rank == rank:
            if before:
                before.next = x.next
            else:
                head = x.next
            x.next = None
            return head, x.card
        before = x
        x = x.next


def clean_up(head):
    while head:
        head = head.next


def add_card(player, card):
    if find_rank(player.hand, card.rank):
        player.hand, card2 = remove_rank(player.hand, card.rank)
        player.pairs = insert_sorted(player.pairs, card2)
        player.pairs = insert_sorted(player.pairs, card)
        player.pair_count += 1
        return True
    player.hand = insert_sorted(player.hand, card)
    player.hand_count += 1
    return False


def human_request(players, me):
    x = players[me].hand
    s = ""
    while x:
        s += str(x.card) + ", "
        x = x.next
    print(YOUR_HAND.format(cards=s[:-2]))
    a = ask_int(ASK_SEAT, 1, len(players) - 1)
    b = ask_int(ASK_RANK, 1, 13)
    return a, b


def take_turn(players, me, deck):
    if me == 0:
        a, b = human_request(players, me)
    else:
        a, b = computer_request(players, me)
    print(ASKS.format(asker=players[me].name, asked=players[a].name, rank=rank_name(b)))
    x = find_rank(players[a].hand, b)
    if x:
        print(HANDS_OVER.format(name=players[a].name, card=x.card))
        add_card(players[me], x.card)
    else:
        print(GO_FISH.format(name=players[a].name))
        if draw_cards(players[me], deck, 1) == 0:
            return False
    if players[me].hand == None or players[a].hand == None:
        return False
    return True


def play_game(players, deck):
    for x in players:
        draw_cards(x, deck, 5)
    turn = 0
    while take_turn(players, turn, deck):
        if turn == 0:
            turn = 1
        else:
            turn = 0
    print(GAME_OVER)
    for x in players:
        if x.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=x.name))
        else:
            print(HAS_PAIRS.format(name=x.name, count=x.pair_count))
    w = find_winners(players)
    print(WINNER.format(name=players[w[0]].name, count=players[w[0]].pair_count))
    return w
