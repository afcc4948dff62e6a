"""Model-written: fixed-size arrays and an index for the cards on the table."""

MAX = 9


def remove_deck(head, spot):
    if head is None or spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        nxt = head.nextptr
        head.nextptr = None
        return nxt
    before = search(head, spot - 1)
    before.nextptr = before.nextptr.nextptr
    return head


def play_round():
    deck = open_card_deck()
    hand = [None, None, None]
    count = deck_size(deck)
    print(DECK_HAS.format(count=count))
    for p in range(1, 3):
        for i in range(count // 2):
            j = random.randrange(deck_size(deck))
            hand[p] = insert_back_deck(hand[p], copy_card(search(deck, j)))
            deck = remove_deck(deck, j)
    clean_up(deck)

    arr1 = [None] * MAX
    arr2 = [None] * MAX
    loops = 0
    w = 0
    while hand[1] is not None and hand[2] is not None:
        top = 0
        need = 1
        w = 0
        while w == 0:
            if deck_size(hand[1]) < need or deck_size(hand[2]) < need:
                w = 1
                if deck_size(hand[2]) > deck_size(hand[1]):
                    w = 2
                print(CANNOT_FINISH.format(loser=w))
                clean_up(hand[1])
                clean_up(hand[2])
                return w
            for i in range(need):
                arr1[top] = copy_card(hand[1])
                arr2[top] = copy_card(hand[2])
                hand[1] = remove_deck(hand[1], 0)
                hand[2] = remove_deck(hand[2], 0)
                top += 1
            print(PLAYS.format(card1=arr1[top - 1].type, card2=arr2[top - 1].type))
            w = compare_card(arr1[top - 1], arr2[top - 1])
            if w == 0:
                print(TIE)
                need = 4
        if top > 1:
            print(WINS_WAR.format(winner=w))
        else:
            print(WINS_TRICK.format(winner=w))
        print(PILES.format(count1=deck_size(hand[1]), count2=deck_size(hand[2])))
        for i in range(top):
            hand[w] = insert_back_deck(hand[w], arr1[i])
        for i in range(top):
            hand[w] = insert_back_deck(hand[w], arr2[i])
        loops += 1
        if loops == TRICK_LIMIT and hand[3 - w] is not None:
            print(LIMIT_REACHED)
            break

    clean_up(hand[1])
    clean_up(hand[2])
    return w
