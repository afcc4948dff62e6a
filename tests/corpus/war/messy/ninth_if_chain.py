"""Model-written: a row of separate ifs inside while True."""


def deck_size(head):
    n = 0
    p = head
    while p != None:
        n = n + 1
        p = p.nextptr
    return n


def search(head, spot):
    if spot > deck_size(head):
        return None
    p = head
    while spot > 0:
        p = p.nextptr
        spot = spot - 1
    return p


def move_card_back(head):
    if head == None:
        return None
    rest = head.nextptr
    head.nextptr = None
    p = rest
    while p.nextptr != None:
        p = p.nextptr
    p.nextptr = head
    return rest


def clean_up(head):
    if head != None:
        head.nextptr = None


def play_round():
    main_deck = open_card_deck()
    first = None
    second = None
    turn = 1
    while main_deck != None:
        z = random.randrange(deck_size(main_deck))
        if turn == 1:
            first = insert_back_deck(first, copy_card(search(main_deck, z)))
        if turn == 2:
            second = insert_back_deck(second, copy_card(search(main_deck, z)))
        main_deck = remove_deck(main_deck, z)
        turn = 3 - turn
    print(DECK_HAS.format(count=deck_size(main_deck)))

    turn = 0
    while True:
        if first == None:
            clean_up(second)
            return 2
        if second == None:
            clean_up(first)
            return 1
        if turn == TRICK_LIMIT:
            print(LIMIT_REACHED)
            if deck_size(first) > deck_size(second):
                return 1
            if deck_size(first) < deck_size(second):
                return 2
            return 0
        print(PLAYS.format(card1=first.type, card2=second.type))
        c = compare_card(first, second)
        if c == 0:
            print(TIE)
            if deck_size(first) < 5:
                print(CANNOT_FINISH.format(loser=1))
                return 2
            if deck_size(second) < 5:
                print(CANNOT_FINISH.format(loser=2))
                return 1
            print(PLAYS.format(card1=search(first, 4).type, card2=search(second, 4).type))
            c = compare_card(search(first, 4), search(second, 4))
            if c != 0:
                print(WINS_WAR.format(winner=c))
            for z in range(4):
                if c == 1:
                    first = insert_back_deck(first, copy_card(second))
                    second = remove_deck(second, 0)
                    first = move_card_back(first)
                if c == 2:
                    second = insert_back_deck(second, copy_card(first))
                    first = remove_deck(first, 0)
                    second = move_card_back(second)
                if c == 0:
                    first = move_card_back(first)
                    second = move_card_back(second)
        if c == 1:
            print(WINS_TRICK.format(winner=1))
            first = insert_back_deck(first, copy_card(second))
            second = remove_deck(second, 0)
            first = move_card_back(first)
        if c == 2:
            print(WINS_TRICK.format(winner=2))
            second = insert_back_deck(second, copy_card(first))
            first = remove_deck(first, 0)
            second = move_card_back(second)
        print(PILES.format(count1=deck_size(first), count2=deck_size(second)))
        turn = turn + 1
