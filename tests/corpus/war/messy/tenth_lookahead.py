"""Model-written: looks ahead with search and moves the cards afterwards."""


def play_round():
    cards = open_card_deck()
    total = deck_size(cards)
    print(DECK_HAS.format(count=total))
    p1 = p2 = None
    for k in range(total):
        where = random.randrange(total - k)
        picked = copy_card(search(cards, where))
        cards = remove_deck(cards, where)
        if k % 2 == 0:
            p1 = insert_back_deck(p1, picked)
        else:
            p2 = insert_back_deck(p2, picked)

    rounds = 0
    depth = 0
    while deck_size(p1) != 52 and deck_size(p2) != 52:
        if rounds == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        up1 = search(p1, depth)
        up2 = search(p2, depth)
        if up1 is None or up2 is None:
            if deck_size(p1) < deck_size(p2):
                print(CANNOT_FINISH.format(loser=1))
            else:
                print(CANNOT_FINISH.format(loser=2))
            break
        print(PLAYS.format(card1=up1.type, card2=up2.type))
        rounds += 1
        if compare_card(up1, up2) == 0:
            print(TIE)
            depth += FACE_DOWN
            continue
        if compare_card(up1, up2) == 1:
            for k in range(depth + 1):
                p1 = move_card_back(p1)
            for k in range(depth + 1):
                p1 = insert_back_deck(p1, copy_card(p2))
                p2 = remove_deck(p2, 0)
            if depth > 0:
                print(WINS_WAR.format(winner=1))
            else:
                print(WINS_TRICK.format(winner=1))
        else:
            for k in range(depth + 1):
                p2 = move_card_back(p2)
            for k in range(depth + 1):
                p2 = insert_back_deck(p2, copy_card(p1))
                p1 = remove_deck(p1, 0)
            if depth > 0:
                print(WINS_WAR.format(winner=2))
            else:
                print(WINS_TRICK.format(winner=2))
        depth = 0
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))

    best = 1 if deck_size(p1) >= deck_size(p2) else 2
    clean_up(p1)
    clean_up(p2)
    return best
