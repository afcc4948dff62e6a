"""Model-written: terse, with one-letter names and piles in a pair."""


def pop(p, i, k=0):
    c = search(p[i], k)
    p[i] = remove_deck(p[i], k)
    return c


def play_round():
    p = [None, None, open_card_deck()]
    s = lambda i: deck_size(p[i])
    print(DECK_HAS.format(count=s(2)))
    for j in range(s(2)):
        p[j % 2] = insert_back_deck(p[j % 2], pop(p, 2, random.randrange(s(2))))
    for _ in range(TRICK_LIMIT):
        t, n, w = [[], []], 1, 0
        while not w:
            for i in (0, 1):
                for _ in range(n): t[i].insert(0, pop(p, i))
            print(PLAYS.format(card1=t[0][0].type, card2=t[1][0].type))
            w = compare_card(t[0][0], t[1][0])
            if not w:
                print(TIE)
                n = 4
                if max(s(0), s(1)) < n: break
        if not w:
            print(CANNOT_FINISH.format(loser=1 if s(0) < s(1) else 2))
            break
        for c in t[0] + t[1]: p[w - 1] = insert_back_deck(p[w - 1], c)
        print([WINS_TRICK, WINS_WAR][n > 1].format(winner=w))
        print(PILES.format(count1=s(0), count2=s(1)))
        if not (p[0] and p[1]): break
    else:
        print(LIMIT_REACHED)
    w = int(s(1) > s(0))
    for h in p: clean_up(h)
    return w
