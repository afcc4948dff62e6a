"""Model-written: a draft with trial lines still in it."""


def insert_sorted(head, card):
    new = Node(card)
    if head == None:
        return new
    n = head
    while n.next != None and n.next.card.rank <= card.rank:
        # print("at", n)
        n = n.next
    new.next = n.next
    n.next = new
    return head


def to_list(n):
    stuff = []
    while n != None:
        stuff.append(n.card)
        n = n.next
    return stuff


def show_table(players):
    print(TABLE)
    for i in range(len(players)):
        p = players[i]
        ranks = [rank_name(c.rank) for c in to_list(p.pairs)[::2]]
        print(SEAT.format(seat=i, name=p.name, count=p.hand_count, pairs=", ".join(ranks)))


def take_turn(players, me, deck):
    p1 = players[me]
    if me == 0:
        show_table(players)
        req = human_request(players, me)
    else:
        print(YOUR_HAND.format(cards=", ".join([str(c) for c in to_list(p1.hand)])))
        req = computer_request(players, me)
    going = True
    while going:
        p2 = players[req[0]]
        print("deck:", len(deck))
        print(ASKS.format(asker=p1.name, asked=p2.name, rank=rank_name(req[1])))
        res = remove_rank(p2.hand, req[1])
        # print(res)
        p2.hand = res[0]
        if res[1] != None:
            print(HANDS_OVER.format(name=p2.name, card=res[1]))
            p2.hand_count -= 1
            add_card(p1, res[1])
            p1.pair_count += 1
        else:
            print(GO_FISH.format(name=p2.name))
            going = False
            if len(deck) < 1:
                return False
            card2 = deck.pop()
            test = add_card(p1, card2)
            if me == 0:
                print(YOU_DRAW.format(card=card2))
            if me == 0 and test:
                print(LUCKY_DRAW)
        for p in [p1, p2]:
            if p.hand == None:
                draw_cards(p, deck, 5)
        if p1.hand == None or p2.hand == None:
            # print("HERE")
            return False
    return True


def find_winners(players):
    nums = [p.hand_count for p in players]
    return [i for i in range(len(nums)) if nums[i] == max(nums)]


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, 7)
        # print(to_list(p.hand))
    i = 0
    ok = True
    while ok and len(deck) > 0:
        ok = take_turn(players, i, deck)
        i = (i + 1) % len(players)
    print(GAME_OVER)
    for p in players:
        msg = HAS_PAIRS
        if p.pair_count == 1:
            msg = HAS_ONE_PAIR
        print(msg.format(name=p.name, count=p.pair_count))
    res = find_winners(players)
    p = players[res[0]]
    if len(res) == 1:
        print(WINNER.format(name=p.name, count=p.pair_count))
    else:
        print(TIE.format(ways=len(res), names=join_names([players[i].name for i in res]), count=p.pair_count))
    for p in players:
        p.hand = None
        p.pairs = None
        clean_up(p.hand)
        clean_up(p.pairs)
    return res
