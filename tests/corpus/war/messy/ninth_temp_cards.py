"""Model-written: a named temporary for every card on the table."""


def remove_deck(head, spot):
    prev = None
    cur = head
    for i in range(spot):
        prev = cur
        cur = cur.nextptr
    if prev is None:
        head = cur.nextptr
    else:
        prev.nextptr = cur.nextptr
    cur.nextptr = None
    return head


def play_round():
    deck = open_card_deck()
    size = deck_size(deck)
    print(DECK_HAS.format(count=size))
    p1 = p2 = None
    for i in range(size):
        num = random.randrange(size - i)
        temp = search(deck, num)
        deck = remove_deck(deck, num)
        if i % 2 == 0:
            p1 = insert_back_deck(p1, temp)
        else:
            p2 = insert_back_deck(p2, temp)

    count = 0
    while p1 and p2 and count < TRICK_LIMIT:
        count += 1
        t1 = copy_card(p1)
        t2 = copy_card(p2)
        p1 = remove_deck(p1, 0)
        p2 = remove_deck(p2, 0)
        print(PLAYS.format(card1=t1.type, card2=t2.type))
        if compare_card(t1, t2) == 1:
            p1 = insert_back_deck(insert_back_deck(p1, t1), t2)
            print(WINS_TRICK.format(winner=1))
        elif compare_card(t1, t2) == 2:
            p2 = insert_back_deck(insert_back_deck(p2, t1), t2)
            print(WINS_TRICK.format(winner=2))
        else:
            res = 0
            while res == 0:
                print(TIE)
                if deck_size(p1) <= 4 or deck_size(p2) <= 4:
                    lost = 2
                    if deck_size(p1) < deck_size(p2):
                        lost = 1
                    print(CANNOT_FINISH.format(loser=lost))
                    clean_up(p1)
                    clean_up(p2)
                    return lost
                a1 = copy_card(search(p1, 0))
                a2 = copy_card(search(p1, 1))
                a3 = copy_card(search(p1, 2))
                a4 = copy_card(search(p1, 3))
                b1 = copy_card(search(p2, 0))
                b2 = copy_card(search(p2, 1))
                b3 = copy_card(search(p2, 2))
                b4 = copy_card(search(p2, 3))
                for i in range(4):
                    p1 = remove_deck(p1, 0)
                    p2 = remove_deck(p2, 0)
                print(PLAYS.format(card1=a4.type, card2=b4.type))
                res = compare_card(a4, b4)
            if res == 1:
                for temp in (t1, a1, a2, a3, a4, t2, b1, b2, b3, b4):
                    p1 = insert_back_deck(p1, temp)
            else:
                for temp in (t2, b1, b2, b3, b4, t1, a1, a2, a3, a4):
                    p2 = insert_back_deck(p2, temp)
            print(WINS_WAR.format(winner=res))
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))

    if not p1:
        clean_up(p2)
        return 2
    if not p2:
        clean_up(p1)
        return 1
    print(LIMIT_REACHED)
    res = 1 if deck_size(p1) >= deck_size(p2) else 2
    clean_up(p1)
    clean_up(p2)
    return res
