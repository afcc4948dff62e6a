"""Model-written: C habits, with every pointer moved by hand."""


def find_rank(head, rank):
    if head is None:
        return None
    ptr = head
    while ptr.next is not None:
        if ptr.card.rank == rank:
            return ptr
        ptr = ptr.next
    return None


def draw_cards(player, deck, count):
    n = 0
    while n < count and len(deck) > 0:
        add_card(player, deck[0])
        del deck[0]
        n += 1
    return n


def computer_request(players, me):
    k = random.randrange(len(players) - 1)
    if k >= me:
        k += 1
    idx = random.randrange(players[me].hand_count)
    ptr = players[me].hand
    i = 1
    while i < idx:
        ptr = ptr.next
        i += 1
    return k, ptr.card.rank


def take_turn(players, me, deck):
    src = players[me]
    if me == 0:
        show_table(players)
    done = 0
    while done == 0:
        if me == 0:
            k, rank = human_request(players, me)
        else:
            k, rank = computer_request(players, me)
        dst = players[k]
        print(ASKS.format(asker=src.name, asked=dst.name, rank=FACES[rank - 1]))
        prev = None
        ptr = dst.hand
        while ptr is not None and ptr.card.rank != rank:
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
        else:
            print(GO_FISH.format(name=dst.name))
            done = 1
            if len(deck) > 0:
                c = deck.pop()
                if me == 0:
                    print(YOU_DRAW.format(card=c))
                    if find_rank(src.hand, c.rank) is not None:
                        print(LUCKY_DRAW)
                src.hand = insert_sorted(src.hand, c)
                src.hand_count += 1
        if src.hand is None:
            draw_cards(src, deck, 5)
        if dst.hand is None:
            draw_cards(dst, deck, 5)
        if src.hand is None or dst.hand is None:
            return False
    return True


def play_game(players, deck):
    n = len(players)
    for i in range(n):
        j = 0
        while j < 5 and len(deck) > 0:
            players[i].hand = insert_sorted(players[i].hand, deck.pop())
            players[i].hand_count += 1
            j += 1
    i = 0
    while take_turn(players, i, deck):
        i += 1
        if i >= n:
            i = 0
    print(GAME_OVER)
    best = 0
    for i in range(n):
        if players[i].pair_count == 1:
            print(HAS_ONE_PAIR.format(name=players[i].name))
        else:
            print(HAS_PAIRS.format(name=players[i].name, count=players[i].pair_count))
        if players[i].pair_count > players[best].pair_count:
            best = i
    print(WINNER.format(name=players[best].name, count=players[best].pair_count))
    for i in range(n):
        clean_up(players[i].hand)
        players[i].hand = None
    return [best]
