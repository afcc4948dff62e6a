"""Model-written: a switch on a state number, with the war kept as an offset."""


def move_card_back(head):
    if head.nextptr is None:
        return head
    top = head
    head = remove_deck(head, 0)
    return insert_back_deck(head, top)


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    left = None
    right = None
    side = 1
    while deck_size(deck) != 0:
        place = random.randrange(deck_size(deck))
        card = search(deck, place)
        deck = remove_deck(deck, place)
        if side == 1:
            left = insert_back_deck(left, card)
        else:
            right = insert_back_deck(right, card)
        side = -side

    state = 3
    off = 0
    tricks = 0
    ret = 1
    while state != 9:
        if state == 3:  # look at the cards
            c1 = search(left, off)
            c2 = search(right, off)
            print(PLAYS.format(card1=c1.type, card2=c2.type))
            state = compare_card(c1, c2)
        elif state == 0:  # tie
            print(TIE)
            off += 4
            state = 3
            if deck_size(left) < 5 or deck_size(right) < 5:
                ret = 1 if deck_size(left) >= deck_size(right) else 2
                print(CANNOT_FINISH.format(loser=3 - ret))
                state = 4
        elif state == 1:
            print((WINS_WAR if off else WINS_TRICK).format(winner=1))
            for i in range(off + 1):
                left = move_card_back(left)
            for i in range(off + 1):
                left = insert_back_deck(left, copy_card(right))
                right = remove_deck(right, 0)
            state = 5
        elif state == 2:
            print((WINS_WAR if off else WINS_TRICK).format(winner=2))
            for i in range(off + 1):
                right = insert_back_deck(right, copy_card(search(left, i)))
            for i in range(off + 1):
                left = remove_deck(left, i)
                right = move_card_back(right)
            state = 5
        elif state == 5:  # after a trick
            print(PILES.format(count1=deck_size(left), count2=deck_size(right)))
            off = 0
            tricks += 1
            state = 3
            if tricks == TRICK_LIMIT:
                print(LIMIT_REACHED)
                ret = 1 if deck_size(left) >= deck_size(right) else 2
                state = 4
            elif left is None or right is None:
                ret = 1 if right is None else 2
                state = 9
        elif state == 4:
            clean_up(left)
            clean_up(right)
            state = 9
    return ret
