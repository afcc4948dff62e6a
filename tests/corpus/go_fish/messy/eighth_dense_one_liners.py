from itertools import cycle


def nodes(head):
    out = []
    while head:
        out.append(head)
        head = head.next
    return out


def list_size(head):
    return len(nodes(head))


def insert_sorted(head, card):
    before = [n for n in nodes(head) if n.card.rank <= card.rank]
    if not before:
        return Node(card, head)
    before[-1].next = Node(card, before[-1].next)
    return head


def find_rank(head, rank):
    hits = [n for n in nodes(head) if n.card.rank == rank]
    return hits[0] if hits else None


def remove_rank(head, rank):
    dummy = Node(None, head)
    for n in nodes(dummy):
        if n.next and n.next.card.rank == rank:
            hit = n.next
            n.next = hit.next
            hit.next = None
            head, dummy.next = dummy.next, None
            return head, hit.card
    dummy.next = None
    return head, None


def clean_up(head):
    for n in nodes(head):
        n.next = None


def add_card(player, card):
    player.hand, held = remove_rank(player.hand, card.rank)
    if held:
        for c in (held, card):
            player.pairs = insert_sorted(player.pairs, c)
    else:
        player.hand = insert_sorted(player.hand, card)
    player.hand_count += -1 if held else 1
    player.pair_count = list_size(player.pairs) // 2
    return bool(held)


def draw_cards(player, deck, count):
    return len([add_card(player, deck.pop()) for _ in range(min(count, len(deck)))])


def ask_int(prompt, low, high):
    while True:
        try:
            x = int(read_line(prompt))
            if x in range(low, high + 1):
                return x
        except ValueError:
            print(NOT_A_NUMBER)


def create_players():
    k = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    prompts = [ASK_YOUR_NAME] + [ASK_OPPONENT_NAME.format(seat=s + 1) for s in range(k)]
    return [Player(read_line(q).title()) for q in prompts]


def show_table(players):
    print(TABLE)
    for s, p in enumerate(players):
        ranks = [rank_name(n.card.rank) for n in nodes(p.pairs)[::2]]
        print(SEAT.format(seat=s, name=p.name, count=p.hand_count, pairs=", ".join(sorted(ranks)) or NO_PAIRS))


def human_request(players, me):
    print(YOUR_HAND.format(cards=", ".join(str(n.card) for n in nodes(players[me].hand))))
    s = ask_int(ASK_SEAT, 1, len(players) - 1)
    while not find_rank(players[me].hand, r := ask_int(ASK_RANK, 1, 13)):
        print(NOT_IN_HAND)
    return s, r


def computer_request(players, me):
    s = random.choice([i for i, p in enumerate(players) if i != me])
    return s, random.choice(nodes(players[me].hand)).card.rank


def find_winners(players):
    scores = [p.pair_count for p in players]
    return [scores.index(x) for x in scores if x == max(scores)]


def take_turn(players, me, deck):
    a, you = players[me], me == HUMAN
    if you: show_table(players)
    while True:
        s, r = (human_request if you else computer_request)(players, me)
        b = players[s]; print(ASKS.format(asker=a, asked=b, rank=rank_name(r)))
        b.hand, c = remove_rank(b.hand, r); b.hand_count -= bool(c)
        print(HANDS_OVER.format(name=b, card=c) if c else GO_FISH.format(name=b))
        if not (c or deck): return False
        if you and not c: print(YOU_DRAW.format(card=deck[-1]))
        if add_card(a, c or deck.pop(0)) and you and not c: print(LUCKY_DRAW)
        if not all([p.hand or draw_cards(p, deck, HAND_SIZE) for p in (a, b)]): return False
        if not c: return True


def play_game(players, deck):
    [draw_cards(p, deck, HAND_SIZE) for p in players]
    for s in cycle(range(len(players))):
        if not take_turn(players, s, deck): break
    print(GAME_OVER, *[(HAS_PAIRS, HAS_ONE_PAIR)[p.pair_count == 1].format(name=p, count=p.pair_count) for p in sorted(players, key=lambda p: -p.pair_count)], sep="\n")
    w = find_winners(players); who, top = [players[s].name for s in w], players[w[0]].pair_count
    print(TIE.format(ways=len(w), names=", ".join(who), count=top) if w[1:] else WINNER.format(name=who[0], count=top))
    for p in players: p.hand, p.pairs = clean_up(p.hand), clean_up(p.pairs)
    return w
