"""Model-written: walks two cursors down the piles during a war."""


def play_round():
    deck = open_card_deck()
    headA = None
    headB = None
    print(DECK_HAS.format(count=deck_size(deck)))
    toA = True
    while deck_size(deck) > 0:
        idx = random.randrange(deck_size(deck))
        cpy = copy_card(search(deck, idx))
        deck = remove_deck(deck, idx)
        if toA:
            headA = insert_back_deck(headA, cpy)
        else:
            headB = insert_back_deck(headB, cpy)
        toA = not toA

    numTricks = 0
    while headA != None and headB != None and numTricks != TRICK_LIMIT:
        curA = headA
        curB = headB
        steps = 0
        print(PLAYS.format(card1=curA.type, card2=curB.type))
        while curA.rank == curB.rank:
            print(TIE)
            for i in range(4):
                if curA.nextptr == None or curB.nextptr == None:
                    if deck_size(headA) >= deck_size(headB):
                        print(CANNOT_FINISH.format(loser=2))
                        return 1
                    print(CANNOT_FINISH.format(loser=1))
                    return 2
                curA = curA.nextptr
                curB = curB.nextptr
                steps += 1
            print(PLAYS.format(card1=headA.type, card2=headB.type))
        best = compare_card(curA, curB)
        if steps == 0:
            print(WINS_TRICK.format(winner=best))
            steps = 1
        else:
            print(WINS_WAR.format(winner=best))
        if best == 1:
            for i in range(steps):
                headA = move_card_back(headA)
            for i in range(steps):
                headA = insert_back_deck(headA, copy_card(headB))
                headB = remove_deck(headB, 0)
        else:
            for i in range(steps):
                headB = insert_back_deck(headB, copy_card(headA))
                headA = remove_deck(headA, 0)
            for i in range(steps):
                headB = move_card_back(headB)
        print(PILES.format(count1=deck_size(headA), count2=deck_size(headB)))
        numTricks += 1

    if headA != None and headB != None:
        print(LIMIT_REACHED)
    best = 2 if deck_size(headB) > deck_size(headA) else 1
    clean_up(headA)
    clean_up(headB)
    return best
