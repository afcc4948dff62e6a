"""Model-written: a rushed student, with short names, shortcuts and some pasted code."""

from random import randrange


def list_size(head):
    return 1 + list_size(head.next) if head else 0


def insert_sorted(head, card):
    d = Node(None, head)  # dummy
    p = d
    while p.next and p.next.card.rank <= card.rank:
        p = p.next
    p.next = Node(card, p.next)
    return d.next


def find_rank(head, rank):
    while head and head.card.rank != rank:
        head = head.next
    return head


def remove_rank(head, rank):
    n = find_rank(head, rank)
    if not n:
        return head, None
    if n is head:
        head = n.next
    else:
        p = head
        while p.next is not n:
            p = p.next
        p.next = n.next
    n.next = None
    return head, n.card


def clean_up(head):
    while head:
        t = head
        head = head.next
        t.next = None


def add_card(player, card):
    player.hand, c = remove_rank(player.hand, card.rank)
    if c:
        for x in (c, card):
            player.pairs = insert_sorted(player.pairs, x)
    else:
        player.hand = insert_sorted(player.hand, card)
    player.hand_count = list_size(player.hand)
    player.pair_count = list_size(player.pairs) // 2
    return c is not None


def draw_cards(player, deck, count):
    n = min(count, len(deck))
    for i in range(n):
        add_card(player, deck.pop())
    return n


def ask_int(prompt, low, high):
    while True:
        try:
            x = int(read_line(prompt))
            if low <= x <= high:
                return x
            print(f"Please pick a number from {low} to {high}.")
        except ValueError:
            print("That is not a whole number.")


def create_players():
    n = ask_int("How many opponents (1 to 3)? ", 1, 3)
    ps = [Player(read_line(ASK_YOUR_NAME))]
    for i in range(n):
        ps.append(Player(read_line(f"Who sits in seat {i + 1}? ")))
    return ps


def tolist(h):
    l = []
    while h:
        l.append(h.card)
        h = h.next
    return l


def show_table(players):
    print(TABLE)
    for i, p in enumerate(players):
        s = ", ".join(rank_name(c.rank) for c in tolist(p.pairs)[::2])
        print(SEAT.format(seat=i, name=p.name, count=p.hand_count, pairs=s or NO_PAIRS))


def human_request(players, me):
    h = players[me].hand
    print(YOUR_HAND.format(cards=", ".join(str(c) for c in tolist(h))))
    s = ask_int(ASK_SEAT, 1, len(players) - 1)
    while True:
        r = ask_int(ASK_RANK, 1, 13)
        if find_rank(h, r):
            return s, r
        print(NOT_IN_HAND)


def computer_request(players, me):
    o = [i for i in range(len(players)) if i != me]
    s = o[randrange(len(o))]
    cs = tolist(players[me].hand)
    return s, cs[randrange(len(cs))].rank


def take_turn(players, me, deck):
    p = players[me]
    if me == 0:
        show_table(players)
    while True:
        s, r = human_request(players, me) if me == 0 else computer_request(players, me)
        q = players[s]
        print(f'{p.name} asks {q.name}: "Any {rank_name(r)}s?"')
        q.hand, got = remove_rank(q.hand, r)
        if got:
            q.hand_count -= 1
            print(f"{q.name} hands over the {got}.")
            add_card(p, got)
        else:
            print(f'{q.name} says: "Go fish!"')
            if not deck:
                return False
            c = deck.pop()
            lucky = add_card(p, c)
            if me == 0:
                print(f"You draw the {c}.")
                if lucky:
                    print(LUCKY_DRAW)
        # refill
        for x in (p, q):
            if x.hand_count == 0:
                draw_cards(x, deck, 5)
        if not p.hand or not q.hand:
            return False
        if not got:
            return True


def find_winners(players):
    m = max(p.pair_count for p in players)
    return [i for i, p in enumerate(players) if p.pair_count == m]


def play_game(players, deck):
    for p in players:
        draw_cards(p, deck, 5)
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
    top = players[w[0]]
    if len(w) > 1:
        ns = join_names([players[i].name for i in w])
        print(f"A {len(w)}-way tie! {ns} win with {top.pair_count} pairs each.")
    else:
        print(f"{top.name} wins with {top.pair_count} pairs!")
    return w
