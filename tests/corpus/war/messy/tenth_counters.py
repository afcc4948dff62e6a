"""Model-written: keeps the pile sizes in counters beside the lists."""


def move_card_back(head):
    last = head
    while last.nextptr != None:
        last = last.nextptr
    last.nextptr = Card(head.rank, head.type)
    second = head.nextptr
    head.nextptr = None
    return second


def play_round():
    deck = open_card_deck()
    n = deck_size(deck)
    print(DECK_HAS.format(count=n))
    one = None
    two = None
    n1 = 0
    n2 = 0
    while n > 1:
        r = random.randrange(n)
        c = copy_card(search(deck, r))
        deck = remove_deck(deck, r)
        n -= 1
        if n1 == n2:
            one = insert_back_deck(one, c)
            n1 += 1
        else:
            two = insert_back_deck(two, c)
            n2 += 1
    # only one card left now
    two = insert_back_deck(two, deck)
    n2 += 1

    t = 0
    while n1 > 0 and n2 > 0 and t <= TRICK_LIMIT:
        t += 1
        print(PLAYS.format(card1=one.type, card2=two.type))
        if one.rank > two.rank:
            one = move_card_back(one)
            one = insert_back_deck(one, copy_card(two))
            two = remove_deck(two, 0)
            n1 += 1
            n2 -= 1
            print(WINS_TRICK.format(winner=1))
        elif one.rank < two.rank:
            two = insert_back_deck(two, copy_card(one))
            one = remove_deck(one, 0)
            two = move_card_back(two)
            n1 -= 1
            n2 += 1
            print(WINS_TRICK.format(winner=2))
        else:
            stake = 1
            while search(one, stake - 1).rank == search(two, stake - 1).rank:
                print(TIE)
                if n1 < 5 or n2 < 5:
                    if n1 < n2:
                        print(CANNOT_FINISH.format(loser=1))
                        return 2
                    else:
                        print(CANNOT_FINISH.format(loser=2))
                        return 1
                stake += 4
                print(PLAYS.format(card1=search(one, stake - 1).type, card2=search(two, stake - 1).type))
            if search(one, stake - 1).rank > search(two, stake - 1).rank:
                for i in range(stake):
                    one = move_card_back(one)
                for i in range(stake):
                    one = insert_back_deck(one, copy_card(two))
                    two = remove_deck(two, 0)
                n1 += 5
                n2 -= 5
                print(WINS_WAR.format(winner=1))
            else:
                for i in range(stake):
                    two = insert_back_deck(two, copy_card(one))
                    one = remove_deck(one, 0)
                for i in range(stake):
                    two = move_card_back(two)
                n1 -= 5
                n2 += 5
                print(WINS_WAR.format(winner=2))
        print(PILES.format(count1=n1, count2=n2))

    if n1 > 0 and n2 > 0:
        print(LIMIT_REACHED)
    clean_up(one)
    clean_up(two)
    if n1 >= n2:
        return 1
    return 2
