"""Model-written: one block for the human and a pasted copy for the computer."""


def find_rank(head, rank):
    if head == None:
        return None
    cur = head
    while cur.next != None:
        if cur.card.rank == rank:
            return cur
        cur = cur.next
    return None


def take_turn(players, me, deck):
    # HUMAN
    if me == 0:
        show_table(players)
        again = True
        while again:
            seat, rank = human_request(players, 0)
            print(ASKS.format(asker=players[0].name, asked=players[seat].name, rank=rank_name(rank)))
            players[seat].hand, card = remove_rank(players[seat].hand, rank)
            if card != None:
                players[seat].hand_count -= 1
                print(HANDS_OVER.format(name=players[seat].name, card=card))
                add_card(players[0], card)
            else:
                print(GO_FISH.format(name=players[seat].name))
                if len(deck) == 0:
                    return False
                card = deck.pop()
                print(YOU_DRAW.format(card=card))
                add_card(players[0], card)
                if card.rank == rank:
                    print(LUCKY_DRAW)
                again = False
            if players[0].hand == None:
                draw_cards(players[0], deck, 5)
            if players[seat].hand == None:
                draw_cards(players[seat], deck, 5)
            if players[0].hand == None or players[seat].hand == None:
                return False
        return True
    # COMPUTER
    if me != 0:
        again2 = True
        while again2:
            seat2, rank2 = computer_request(players, me)
            print(ASKS.format(asker=players[me].name, asked=players[seat2].name, rank=rank_name(rank2)))
            players[seat2].hand, card2 = remove_rank(players[seat2].hand, rank2)
            if card2 != None:
                players[seat2].hand_count -= 1
                print(HANDS_OVER.format(name=players[seat2].name, card=card2))
                add_card(players[me], card2)
            else:
                print(GO_FISH.format(name=players[me].name))
                if len(deck) == 0:
                    return False
                card2 = deck.pop()
                add_card(players[me], card2)
            again2 = False
            if players[me].hand == None:
                draw_cards(players[me], deck, 5)
            if players[me].hand == None or players[seat2].hand == None:
                return False
        return True


def play_game(players, deck):
    draw_cards(players[0], deck, 5)
    draw_cards(players[1], deck, 5)
    if len(players) > 2:
        draw_cards(players[2], deck, 5)
    if len(players) > 3:
        draw_cards(players[3], deck, 5)
    while True:
        if take_turn(players, 0, deck) == False:
            break
        if take_turn(players, 1, deck) == False:
            break
        if len(players) > 2 and take_turn(players, 2, deck) == False:
            break
        if len(players) > 3 and take_turn(players, 3, deck) == False:
            break
    print(GAME_OVER)
    for p in players:
        if p.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=p.name))
        if p.pair_count != 1:
            print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
    w = find_winners(players)
    if len(w) == 1:
        print(WINNER.format(name=players[w[0]].name, count=players[w[0]].pair_count))
    if len(w) > 1:
        both = [players[w[0]].name, players[w[1]].name]
        print(TIE.format(ways=len(both), names=join_names(both), count=players[w[0]].pair_count))
    for p in players:
        clean_up(p.hand)
        p.hand = None
    for p in players:
        clean_up(p.pairs)
        p.pairs = None
    return w
