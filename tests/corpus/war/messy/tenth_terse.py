"""Model-written: one-letter names and several statements to a line."""


def search(h, s):
    while h and s > 0: h = h.nextptr; s -= 1
    return h


def move_card_back(h):
    if not h: return h
    return insert_back_deck(h.nextptr, copy_card(h))


def play_round():
    d = open_card_deck(); a = b = None; z = deck_size(d)
    print(DECK_HAS.format(count=z))
    for i in range(z):
        r = random.randrange(z) % deck_size(d)
        c = copy_card(search(d, r)); d = remove_deck(d, r)
        if i % 2: b = insert_back_deck(b, c)
        else: a = insert_back_deck(a, c)
    t = 0; s = [0, 0, 0]
    while a and b and t < TRICK_LIMIT:
        t += 1; k = 0; x = a; y = b
        print(PLAYS.format(card1=x, card2=y))
        while x.rank == y.rank:
            k += 4; x = search(a, k); y = search(b, k)
            if not x: print(CANNOT_FINISH.format(loser=1)); return 2
            if not y: print(CANNOT_FINISH.format(loser=2)); return 1
            print(TIE); print(PLAYS.format(card1=x, card2=y))
        w = compare_card(x, y); s[w] += 1
        for i in range(k or 1):
            if w == 1: a = move_card_back(a); a = insert_back_deck(a, copy_card(b)); b = remove_deck(b, 0)
            else: b = move_card_back(b); b = insert_back_deck(b, copy_card(a)); a = remove_deck(a, 0)
        print((WINS_WAR if k else WINS_TRICK).format(winner=w))
        print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
    if not a: return 2
    if not b: return 1
    print(LIMIT_REACHED)
    return 1 if s[1] >= s[2] else 2
