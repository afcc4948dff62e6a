"""Model-written: helpers that take the piles as if they were pointers."""


def give(winner, loser, n):
    for i in range(n):
        winner = move_card_back(winner)
    for i in range(n):
        winner = insert_back_deck(winner, copy_card(loser))
        loser = remove_deck(loser, 0)
    return winner, loser


def do_war(x, y, n):
    print(TIE)
    if deck_size(x) <= n and deck_size(y) <= n:
        return -1
    print(PLAYS.format(card1=search(x, n).type, card2=search(y, n).type))
    status = compare_card(search(x, n), search(y, n))
    if status == 0:
        status = do_war(x, y, n + 4)
    return status


def play_round():
    deck = open_card_deck()
    x = None
    y = None
    print(DECK_HAS.format(count=deck_size(deck)))
    while deck is not None:
        where = random.randrange(deck_size(deck))
        if deck_size(x) <= deck_size(y):
            x = insert_back_deck(x, copy_card(search(deck, where)))
        else:
            y = insert_back_deck(y, copy_card(search(deck, where)))
        deck = remove_deck(deck, where)

    for trick in range(1, TRICK_LIMIT):
        print(PLAYS.format(card1=x.type, card2=y.type))
        status = compare_card(x, y)
        n = 1
        if status == 0:
            n = 5
            status = do_war(x, y, 4)
            if status == -1:
                if deck_size(x) < deck_size(y):
                    print(CANNOT_FINISH.format(loser=1))
                else:
                    print(CANNOT_FINISH.format(loser=2))
                break
            print(WINS_WAR.format(winner=status))
        else:
            print(WINS_TRICK.format(winner=status))
        if status == 1:
            x, y = give(x, y, n)
        else:
            y, x = give(y, x, n)
        print(PILES.format(count1=deck_size(x), count2=deck_size(y)))
        if x is None or y is None:
            break
    else:
        print(LIMIT_REACHED)

    clean_up(x)
    clean_up(y)
    if deck_size(x) >= deck_size(y):
        return 1
    return 2
