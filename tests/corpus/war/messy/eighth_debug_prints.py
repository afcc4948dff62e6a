"""Model-written: a draft with step comments and its own size counters."""


def remove_deck(head, spot):
    # first card
    if spot == 0:
        old = head
        head = head.nextptr
        old.nextptr = None
        return head
    # any other card
    before = search(head, spot - 1)
    if before is None or before.nextptr is None:
        return head
    before.nextptr = before.nextptr.nextptr
    return head


def play_round():
    # step 1
    deck = open_card_deck()
    total = deck_size(deck)
    print(DECK_HAS.format(count=total))

    # step 2
    p1 = None
    p2 = None
    for i in range(total):
        pos = random.randrange(deck_size(deck) - 1) if i < total - 1 else 0
        new = copy_card(search(deck, pos))
        deck = remove_deck(deck, pos)
        if i % 2 == 0:
            p1 = insert_back_deck(p1, new)
        else:
            p2 = insert_back_deck(p2, new)
    n1 = deck_size(p1)
    n2 = deck_size(p2)
    print("dealt", n1, n2)

    t = 0
    while n1 > 0 and n2 > 0 and t <= TRICK_LIMIT:
        # step 3
        t += 1
        a = [copy_card(p1)]
        b = [copy_card(p2)]
        p1 = remove_deck(p1, 0)
        p2 = remove_deck(p2, 0)
        print(PLAYS.format(card1=a[0].type, card2=b[0].type))
        res = compare_card(a[0], b[0])
        text = WINS_TRICK

        # step 4
        while res == 0:
            print(TIE)
            print("in war loop, t =", t)
            if n1 < 5 or n2 < 5:
                if n1 >= n2:
                    print(CANNOT_FINISH.format(loser=2))
                    return 1
                print(CANNOT_FINISH.format(loser=1))
                return 2
            for i in range(4):
                a.append(copy_card(p1))
                b.append(copy_card(p2))
                p1 = remove_deck(p1, 0)
                p2 = remove_deck(p2, 0)
            print(PLAYS.format(card1=a[-1].type, card2=b[-1].type))
            res = compare_card(a[-1], b[-1])
            text = WINS_WAR

        # step 5
        print(text.format(winner=res))
        print(PILES.format(count1=n1, count2=n2))
        if res == 1:
            for c in a + b:
                p1 = insert_back_deck(p1, c)
            n1 += len(b)
            n2 -= len(b)
        else:
            for c in b + a:
                p2 = insert_back_deck(p2, c)
            n2 += len(a)
            n1 -= len(a)

    # step 6
    if n1 > 0 and n2 > 0:
        print(LIMIT_REACHED)
    clean_up(p1)
    clean_up(p2)
    if n1 >= n2:
        return 1
    return 2
