"""Model-written: walks and relinks the nodes in place instead of calling the list functions."""


def insert_sorted(head, card):
    prev = None
    ptr = head
    while ptr is not None and ptr.card.rank < card.rank:
        prev = ptr
        ptr = ptr.next
    temp = Node(card, ptr)
    if prev is None:
        return temp
    prev.next = temp
    return head


def take_turn(players, me, deck):
    src = players[me]
    if me == 0:
        show_table(players)
    flag = 1
    while flag == 1:
        if me == 0:
            idx, val = human_request(players, me)
        else:
            idx, val = computer_request(players, me)
        dst = players[idx]
        print(ASKS.format(asker=src.name, asked=dst.name, rank=FACES[val - 1]))
        prev = None
        ptr = dst.hand
        while ptr is not None and ptr.card.rank != val:
            prev = ptr
            ptr = ptr.next
        if ptr is not None:
            if prev is None:
                dst.hand = ptr.next
            else:
                prev.next = ptr.next
            dst.hand_count -= 1
            print(HANDS_OVER.format(name=dst.name, card=ptr.card))
            add_card(src, ptr.card)
            src.pair_count += 1
        else:
            flag = 0
            print(GO_FISH.format(name=dst.name))
            if len(deck) == 0:
                return False
            top = deck[-1]
            ret = add_card(src, top)
            if me == 0:
                print(YOU_DRAW.format(card=top))
                if ret:
                    print(LUCKY_DRAW)
        if src.hand is None:
            draw_cards(src, deck, HAND_SIZE)
        if dst.hand is None:
            draw_cards(dst, deck, HAND_SIZE)
        if src.hand is None or dst.hand is None:
            return False
    return True


def free_list(ptr):
    while ptr is not None:
        temp = ptr.next
        ptr.next = None
        ptr = temp


def play_game(players, deck):
    n = len(players)
    for i in range(n):
        draw_cards(players[i], deck, HAND_SIZE)
    i = 0
    while take_turn(players, i, deck):
        i = (i + 1) % n
    print(GAME_OVER)
    for i in range(n):
        if players[i].pair_count == 1:
            print(HAS_ONE_PAIR.format(name=players[i].name))
        else:
            print(HAS_PAIRS.format(name=players[i].name, count=players[i].pair_count))
    mx = -1
    arr = []
    for i in range(1, n):
        if players[i].pair_count > mx:
            mx = players[i].pair_count
            arr = [i]
        elif players[i].pair_count == mx:
            arr.append(i)
    if len(arr) == 1:
        print(WINNER.format(name=players[arr[0]].name, count=mx))
    else:
        print(TIE.format(ways=len(arr), names=join_names([players[i].name for i in arr]), count=mx))
    for i in range(n):
        free_list(players[i].hand)
        free_list(players[i].pairs)
        players[i].hand = None
        players[i].pairs = None
    return arr
