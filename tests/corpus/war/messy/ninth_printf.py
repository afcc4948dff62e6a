"""Model-written: long and flat, with the prints of a working session."""


def search(head, spot):
    node = head
    for i in range(spot):
        if node is None:
            print("search: out of cards")
            return None
        node = node.nextptr
    return node


def remove_deck(head, spot):
    target = search(head, spot)
    if target is head:
        head = head.nextptr
    else:
        search(head, spot - 1).nextptr = target.nextptr
    target.nextptr = None
    return head


def play_round():
    d = open_card_deck()
    d1 = None
    d2 = None
    warpile = None
    print(DECK_HAS.format(count=deck_size(d)))
    while deck_size(d) >= 2:
        r = random.randrange(deck_size(d))
        d2 = insert_back_deck(d2, copy_card(search(d, r)))
        d = remove_deck(d, r)
        r = random.randrange(deck_size(d))
        d1 = insert_back_deck(d1, copy_card(search(d, r)))
        d = remove_deck(d, r)
    print("dealt", deck_size(d1), deck_size(d2))

    while deck_size(d1) != 0 and deck_size(d2) != 0:
        print(PLAYS.format(card1=d1.type, card2=d2.type))
        ans = compare_card(d1, d2)
        if ans == 1:
            print(WINS_TRICK.format(winner=1))
            d1 = move_card_back(d1)
            d1 = insert_back_deck(d1, copy_card(d2))
            d2 = remove_deck(d2, 0)
            print(PILES.format(count1=deck_size(d1), count2=deck_size(d2)))
        elif ans == 2:
            print(WINS_TRICK.format(winner=2))
            d2 = move_card_back(d2)
            d2 = insert_back_deck(d2, copy_card(d1))
            d1 = remove_deck(d1, 0)
            print(PILES.format(count1=deck_size(d1), count2=deck_size(d2)))
        else:
            while ans == 0:
                print(TIE)
                if deck_size(d1) < 5 or deck_size(d2) < 5:
                    break
                for i in range(4):
                    warpile = insert_back_deck(warpile, copy_card(d1))
                    warpile = insert_back_deck(warpile, copy_card(d2))
                    d1 = remove_deck(d1, 0)
                    d2 = remove_deck(d2, 0)
                print(PLAYS.format(card1=d1.type, card2=d2.type))
                ans = compare_card(d1, d2)
            if ans == 0:
                break
            warpile = insert_back_deck(warpile, copy_card(d1))
            warpile = insert_back_deck(warpile, copy_card(d2))
            d1 = remove_deck(d1, 0)
            d2 = remove_deck(d2, 0)
            print(WINS_WAR.format(winner=ans))
            while warpile is not None:
                if ans == 1:
                    d1 = insert_back_deck(d1, copy_card(warpile))
                else:
                    d2 = insert_back_deck(d2, copy_card(warpile))
                warpile = remove_deck(warpile, 0)
            print(PILES.format(count1=deck_size(d1), count2=deck_size(d2)))

    if deck_size(d1) >= deck_size(d2):
        return 1
    else:
        return 2
