"""Model-written: more at home with Python lists than with nodes."""


def to_array(head):
    arr = []
    while head:
        arr.append(head.card)
        head = head.next
    return arr


def from_array(arr):
    head = None
    for c in arr:
        head = insert_sorted(head, c)
    return head


def take_turn(players, me, deck):
    a = players[me]
    if me == 0:
        show_table(players)
    while True:
        if me == 0:
            idx, rk = human_request(players, me)
        else:
            idx, rk = computer_request(players, me)
        b = players[idx]
        print(ASKS.format(asker=a.name, asked=b.name, rank=rank_name(rk)))
        arr = to_array(b.hand)
        matches = [c for c in arr if c.rank == rk]
        if len(matches) > 0:
            arr.remove(matches[0])
            b.hand = from_array(arr)
            b.hand_count = len(arr)
            print(HANDS_OVER.format(name=b.name, card=matches[0]))
            add_card(a, matches[0])
        else:
            print(GO_FISH.format(name=b.name))
            if deck == []:
                return False
            c = deck.pop(0)
            made = add_card(a, c)
            if me == 0:
                print(YOU_DRAW.format(card=c))
                if made:
                    print(LUCKY_DRAW)
        for p in [a, b]:
            if to_array(p.hand) == []:
                draw_cards(p, deck, 5)
        if 0 in [a.hand_count, b.hand_count]:
            return False
        if len(matches) == 0:
            return True


def play_game(players, deck):
    for p in players:
        for c in deck[:5]:
            add_card(p, c)
        del deck[:5]
    queue = list(range(len(players)))
    while take_turn(players, queue[0], deck):
        queue.append(queue.pop(0))
    print(GAME_OVER)
    counts = [p.pair_count for p in players]
    names = [p.name for p in players]
    for i in range(len(players)):
        if counts[i] == 1:
            print(HAS_ONE_PAIR.format(name=names[i]))
        else:
            print(HAS_PAIRS.format(name=names[i], count=counts[i]))
    ws = find_winners(players)
    if len(ws) == 1:
        print(WINNER.format(name=names[ws[0]], count=max(counts)))
    else:
        print(TIE.format(ways=len(ws), names=join_names([names[i] for i in ws]), count=max(counts)))
    for p in players:
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = []
        p.pairs = []
    return ws
