"""Model-written: looks ahead with search and moves the cards afterwards."""


def search(head, spot):
    ptr = head
    n = 0
    while n < spot:
        ptr = ptr.nextptr
        n = n + 1
    return ptr


def play_round():
    deck = open_card_deck()
    p1 = None
    p2 = None
    print(DECK_HAS.format(count=deck_size(deck)))
    n = 1
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        temp = copy_card(search(deck, spot))
        if n % 2 == 0:
            p1 = insert_back_deck(p1, temp)
        else:
            p2 = insert_back_deck(p2, temp)
        deck = remove_deck(deck, spot)
        n = n + 1

    n = 0
    while not empty(p1) and not empty(p2):
        if n == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        n = n + 1
        depth = 0
        print(PLAYS.format(card1=p1.type, card2=p2.type))
        result = compare_card(p1, p2)
        while result == 0:
            print(TIE)
            depth = depth + FACE_DOWN
            if deck_size(p1) <= depth:
                print(CANNOT_FINISH.format(loser=1))
                return 2
            if deck_size(p2) <= depth:
                print(CANNOT_FINISH.format(loser=2))
                return 1
            print(PLAYS.format(card1=search(p1, depth).type, card2=search(p2, depth).type))
            result = compare_card(search(p1, depth), search(p2, depth))
        if result == 1:
            for i in range(depth + 1):
                p1 = move_card_back(p1)
                p1 = insert_back_deck(p1, copy_card(search(p2, 0)))
                p2 = remove_deck(p2, 0)
        if result == 2:
            for i in range(depth + 1):
                p2 = move_card_back(p2)
                p2 = insert_back_deck(p2, copy_card(search(p1, 0)))
                p1 = remove_deck(p1, 0)
        if depth == 0:
            print(WINS_TRICK.format(winner=result))
        else:
            print(WINS_WAR.format(winner=result))
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))

    if deck_size(p1) >= deck_size(p2):
        result = 1
    else:
        result = 2
    clean_up(p1)
    clean_up(p2)
    return result
