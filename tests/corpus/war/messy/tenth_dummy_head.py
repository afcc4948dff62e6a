"""Model-written: every list hangs from a dummy node."""


def remove_deck(head, spot):
    dummy = Card(0, "dummy", head)
    walk = dummy
    for step in range(spot):
        if walk.nextptr is None:
            return head
        walk = walk.nextptr
    target = walk.nextptr
    if target is not None:
        walk.nextptr = target.nextptr
        target.nextptr = None
    return dummy.nextptr


def transfer(source, spot, dest):
    node = search(source.nextptr, spot)
    source.nextptr = remove_deck(source.nextptr, spot)
    insert_back_deck(dest, node)
    return node


def play_round():
    stock = Card(0, "dummy", open_card_deck())
    north = Card(0, "dummy")
    south = Card(0, "dummy")
    centre = Card(0, "dummy")
    print(DECK_HAS.format(count=deck_size(stock)))

    while stock.nextptr is not None:
        if deck_size(north) == deck_size(south):
            transfer(stock, random.randrange(deck_size(stock.nextptr)), north)
        else:
            transfer(stock, random.randrange(deck_size(stock.nextptr)), south)

    done = 0
    while north.nextptr is not None and south.nextptr is not None:
        n = transfer(north, 0, centre)
        s = transfer(south, 0, centre)
        print(PLAYS.format(card1=n.type, card2=s.type))
        side = compare_card(n, s)
        if side == 0:
            while side == 0:
                print(TIE)
                if deck_size(north) < 5 or deck_size(south) < 5:
                    if deck_size(north) >= deck_size(south):
                        print(CANNOT_FINISH.format(loser=2))
                        return 1
                    print(CANNOT_FINISH.format(loser=1))
                    return 2
                for step in range(4):
                    up_n = transfer(north, 0, centre)
                for step in range(4):
                    up_s = transfer(south, 0, centre)
                print(PLAYS.format(card1=n.type, card2=s.type))
                side = compare_card(up_n, up_s)
            print(WINS_WAR.format(winner=side))
        else:
            print(WINS_TRICK.format(winner=side))
            done += 1
        print(PILES.format(count1=deck_size(north.nextptr), count2=deck_size(south.nextptr)))
        while centre.nextptr is not None:
            transfer(centre, 0, north if side == 1 else south)
        if done == TRICK_LIMIT and north.nextptr is not None and south.nextptr is not None:
            print(LIMIT_REACHED)
            break

    champion = 1 if deck_size(north) >= deck_size(south) else 2
    north.nextptr = None
    south.nextptr = None
    return champion
