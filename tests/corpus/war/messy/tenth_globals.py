"""Model-written: piles and counters in globals, with one helper for each step."""

pile1 = None
pile2 = None
table = None
turns = 0


def search(head, spot):
    if head == None:
        return None
    n = 0
    while n < spot and head.nextptr != None:
        head = head.nextptr
        n = n + 1
    return head


def hand_out():
    global pile1, pile2
    pile1 = None
    pile2 = None
    d = open_card_deck()
    print(DECK_HAS.format(count=deck_size(d)))
    while d != None:
        left = deck_size(d)
        r = random.randrange(left)
        c = search(d, r)
        d = remove_deck(d, r)
        if left % 2 == 1:
            pile1 = insert_back_deck(pile1, c)
        else:
            pile2 = insert_back_deck(pile2, c)


def put_down():
    global pile1, pile2, table
    a = pile1
    b = pile2
    pile1 = remove_deck(pile1, 0)
    pile2 = remove_deck(pile2, 0)
    table = insert_back_deck(table, a)
    table = insert_back_deck(table, b)
    return a, b


def pick_up(who):
    global pile1, pile2, table
    while table != None:
        c = table
        table = remove_deck(table, 0)
        if who == 1:
            pile1 = insert_back_deck(pile1, c)
        else:
            pile2 = insert_back_deck(pile2, c)
    print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))


def play_round():
    global turns
    hand_out()
    while pile1 != None and pile2 != None:
        a, b = put_down()
        print(PLAYS.format(card1=a, card2=b))
        w = compare_card(a, b)
        if w != 0:
            print(WINS_TRICK.format(winner=w))
            pick_up(w)
        while w == 0:
            print(TIE)
            if deck_size(pile1) < 4:
                print(CANNOT_FINISH.format(loser=1))
                return 2
            if deck_size(pile2) < 4:
                print(CANNOT_FINISH.format(loser=2))
                return 1
            put_down()
            put_down()
            put_down()
            a, b = put_down()
            print(PLAYS.format(card1=a, card2=b))
            w = compare_card(a, b)
            if w != 0:
                print(WINS_WAR.format(winner=w))
                pick_up(w)
        turns = turns + 1
        if turns >= TRICK_LIMIT and pile1 != None and pile2 != None:
            print(LIMIT_REACHED)
            break
    if deck_size(pile1) >= deck_size(pile2):
        clean_up(pile1)
        clean_up(pile2)
        return 1
    clean_up(pile1)
    clean_up(pile2)
    return 2
