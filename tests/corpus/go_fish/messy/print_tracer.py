"""Model-written: follows its program with prints."""


def peek(head):
    out = []
    while head != None:
        out.append(str(head.card))
        head = head.next
    return out


def take_turn(players, me, deck):
    p1 = players[me]
    if me == 0:
        show_table(players)
    while 1:
        if me == 0:
            num, val = human_request(players, me)
        else:
            print("hand is", peek(p1.hand))
            num, val = computer_request(players, me)
        # print(num, val)
        p2 = players[num]
        print(ASKS.format(asker=p1.name, asked=p2.name, rank=rank_name(val)))
        p2.hand, temp = remove_rank(p2.hand, val)
        if temp == None:
            print(GO_FISH.format(name=p2.name))
            if deck == []:
                return False
            temp = deck[-1]
            flag = add_card(p1, temp)
            if me == 0:
                print(YOU_DRAW.format(card=temp))
                if flag:
                    print(LUCKY_DRAW)
            return True
        # print("here")
        p2.hand_count -= 1
        print(HANDS_OVER.format(name=p2.name, card=temp))
        add_card(p1, temp)
        if p1.hand == None:
            draw_cards(p1, deck, 5)
        if p2.hand == None:
            draw_cards(p2, deck, 5)
        if p1.hand == None or p2.hand == None:
            return False


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, 5)
    count = 0
    ok = True
    while ok:
        count += 1
        # print("turn", count)
        ok = take_turn(players, count % len(players), deck)
    print(GAME_OVER)
    for p in players:
        if p.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=p.name))
        else:
            print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
    ans = find_winners(players)
    m = players[ans[0]].pair_count
    if len(ans) == 1:
        print(WINNER.format(name=players[ans[0]].name, count=m))
    else:
        print(TIE.format(ways=len(ans), names=join_names([players[a].name for a in ans]), count=m))
    for p in players:
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = None
        p.pairs = None
    return ans
