"""Model-written: a quick student, with recursion, comprehensions and short names."""

import random


def cards(n):
    return [n.card] + cards(n.next) if n else []


def list_size(head):
    return 1 + list_size(head.next) if head else 0


def insert_sorted(head, card):
    if not head or card.rank < head.card.rank:
        return Node(card, head)
    head.next = insert_sorted(head.next, card)
    return head


def find_rank(head, rank):
    if not head or head.card.rank == rank:
        return head
    return find_rank(head.next, rank)


def remove_rank(head, rank):
    if not head:
        return None, None
    if head.card.rank == rank:
        rest, head.next = head.next, None
        return rest, head.card
    head.next, c = remove_rank(head.next, rank)
    return head, c


def clean_up(head):
    if head:
        clean_up(head.next)
        head.next = None


def add_card(player, card):
    player.hand, old = remove_rank(player.hand, card.rank)
    if old:
        for c in (old, card):
            player.pairs = insert_sorted(player.pairs, c)
        player.pair_count += 1
    else:
        player.hand = insert_sorted(player.hand, card)
    player.hand_count += -1 if old else 1
    return old is not None


def draw_cards(player, deck, count):
    drawn = min(count, len(deck))
    for _ in range(drawn):
        add_card(player, deck.pop())
    return drawn


def ask_int(prompt, low, high):
    while True:
        try:
            n = int(read_line(prompt))
            if low <= n <= high:
                return n
            print(OUT_OF_RANGE.format(low=low, high=high))
        except ValueError:
            print(NOT_A_NUMBER)


def create_players():
    n = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    qs = [ASK_YOUR_NAME] + [ASK_OPPONENT_NAME.format(seat=i + 1) for i in range(n)]
    return [Player(read_line(q)) for q in qs]


def show_table(players):
    print(TABLE)
    for i, p in enumerate(players):
        s = ", ".join(rank_name(c.rank) for c in cards(p.pairs)[::2])
        print(SEAT.format(seat=i, name=p.name, count=p.hand_count, pairs=s or NO_PAIRS))


def human_request(players, me):
    h = players[me].hand
    print(YOUR_HAND.format(cards=", ".join(map(str, cards(h)))))
    s = ask_int(ASK_SEAT, 1, len(players) - 1)
    while True:
        r = ask_int(ASK_RANK, 1, 13)
        if find_rank(h, r):
            return s, r
        print(NOT_IN_HAND)


def computer_request(players, me):
    others = [i for i in range(len(players)) if i != me]
    s = others[random.randrange(len(others))]
    cs = cards(players[me].hand)
    return s, cs[random.randrange(len(cs))].rank


def take_turn(players, me, deck):
    p, human = players[me], me == HUMAN
    if human:
        show_table(players)
    while True:
        s, r = (human_request if human else computer_request)(players, me)
        q = players[s]
        print(ASKS.format(asker=p.name, asked=q.name, rank=rank_name(r)))
        q.hand, got = remove_rank(q.hand, r)
        if got:
            q.hand_count -= 1
            print(HANDS_OVER.format(name=q.name, card=got))
            add_card(p, got)
        else:
            print(GO_FISH.format(name=q.name))
            if not deck:
                return False
            c = deck.pop()
            lucky = add_card(p, c)
            if human:
                print(YOU_DRAW.format(card=c))
            if human and lucky:
                print(LUCKY_DRAW)
        for x in (p, q):
            if not x.hand:
                draw_cards(x, deck, HAND_SIZE)
        if not (p.hand and q.hand):
            return False
        if not got:
            return True


def find_winners(players):
    top = max(p.pair_count for p in players)
    return [i for i, p in enumerate(players) if p.pair_count == top]


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, HAND_SIZE)
    t = 0
    while take_turn(players, t % len(players), deck):
        t += 1
    print(GAME_OVER)
    for p in players:
        msg = HAS_ONE_PAIR if p.pair_count == 1 else HAS_PAIRS
        print(msg.format(name=p.name, count=p.pair_count))
        clean_up(p.hand)
        clean_up(p.pairs)
        p.hand = p.pairs = None
    w = find_winners(players)
    who = join_names([players[i].name for i in w])
    top = players[w[0]].pair_count
    if len(w) > 1:
        print(TIE.format(ways=len(w), names=who, count=top))
    else:
        print(WINNER.format(name=who, count=top))
    return w
