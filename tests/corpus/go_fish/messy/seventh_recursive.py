"""Model-written: recursion wherever it fits."""


def insert_sorted(head, card):
    if head is None or card.rank <= head.card.rank:
        return Node(card, head)
    head.next = insert_sorted(head.next, card)
    return head


def take_turn(players, me, deck):
    if me == HUMAN:
        show_table(players)
        who, what = human_request(players, me)
    else:
        who, what = computer_request(players, me)
    a = players[me]
    b = players[who]
    print(ASKS.format(asker=a.name, asked=b.name, rank=rank_name(what)))
    b.hand, got = remove_rank(b.hand, what)
    if got:
        b.hand_count -= 1
        print(HANDS_OVER.format(name=b.name, card=got))
        add_card(a, got)
    else:
        print(GO_FISH.format(name=b.name))
        if deck == []:
            return False
        top = deck.pop()
        lucky = add_card(a, top)
        if me == HUMAN:
            print(YOU_DRAW.format(card=top))
            if lucky:
                print(LUCKY_DRAW)
    if not a.hand:
        draw_cards(a, deck, HAND_SIZE)
    if not b.hand:
        draw_cards(b, deck, HAND_SIZE)
    if not a.hand or not b.hand:
        return False
    if got:
        take_turn(players, me, deck)
    return True


def deal(rest, deck):
    if rest:
        draw_cards(rest[0], deck, HAND_SIZE)
        deal(rest[1:], deck)


def go_round(players, seat, deck):
    if take_turn(players, seat, deck):
        go_round(players, (seat + 1) % len(players), deck)


def finish(rest):
    if rest:
        p = rest[0]
        print(HAS_PAIRS.format(name=p.name, count=p.pair_count))
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = None
        p.pairs = None
        finish(rest[1:])


def play_game(players, deck):
    deal(players, deck)
    go_round(players, 0, deck)
    print(GAME_OVER)
    finish(players)
    w = find_winners(players)
    n = players[w[0]].pair_count
    if w[1:]:
        print(TIE.format(ways=len(w), names=join_names([players[i].name for i in w]), count=n))
    else:
        print(WINNER.format(name=players[w[0]].name, count=n))
    return w
