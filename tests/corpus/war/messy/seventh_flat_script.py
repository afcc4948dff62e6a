"""Model-written: one long function with numbered variables and a pot list."""


def search(head, spot):
    temp = head
    n = 0
    while n < spot:
        temp = temp.nextptr
        n = n + 1
    return temp


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    p1 = None
    p2 = None
    n = 1
    while deck != None:
        r = random.randrange(deck_size(deck))
        c = search(deck, r)
        deck = remove_deck(deck, r)
        if n % 2 == 0:
            p1 = insert_back_deck(p1, c)
        else:
            p2 = insert_back_deck(p2, c)
        n = n + 1

    n = 0
    while p1 != None and p2 != None and n < 1000:
        n = n + 1
        c1 = p1
        p1 = remove_deck(p1, 0)
        c2 = p2
        p2 = remove_deck(p2, 0)
        pot1 = [c1]
        pot2 = [c2]
        print(PLAYS.format(card1=c1.type, card2=c2.type))
        while c1.rank == c2.rank:
            print(TIE)
            if deck_size(p1) < 4:
                ans = 1
                if deck_size(p2) > deck_size(p1):
                    ans = 2
                print(CANNOT_FINISH.format(loser=3 - ans))
                return ans
            for i in range(4):
                c1 = p1
                p1 = p1.nextptr
                c1.nextptr = None
                pot1.append(c1)
                c2 = p2
                p2 = p2.nextptr
                c2.nextptr = None
                pot2.append(c2)
            print(PLAYS.format(card1=c1.type, card2=c2.type))
        if c1.rank > c2.rank:
            w = 1
            for c in pot1 + pot2:
                p1 = insert_back_deck(p1, c)
        else:
            w = 2
            for c in pot2 + pot1:
                p2 = insert_back_deck(p2, c)
        if len(pot1) == 1:
            print(WINS_TRICK.format(winner=w))
        else:
            print(WINS_WAR.format(winner=w))
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))

    if p1 != None and p2 != None:
        print(LIMIT_REACHED)
    ans = 1
    if deck_size(p2) > deck_size(p1):
        ans = 2
    clean_up(p1)
    clean_up(p2)
    return ans
