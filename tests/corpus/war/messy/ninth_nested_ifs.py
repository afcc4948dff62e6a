"""Model-written: each war is a further level of if and else."""


def search(head, spot):
    if head is None:
        return None
    count = 0
    while head.nextptr is not None and count != spot:
        head = head.nextptr
        count += 1
    return head


def remove_deck(head, spot):
    if spot == 0:
        return head.nextptr
    before = search(head, spot - 1)
    gone = before.nextptr
    before.nextptr = gone.nextptr
    gone.nextptr = None
    return head


def play_round():
    deck = open_card_deck()
    a = None
    b = None
    print(DECK_HAS.format(count=deck_size(deck)))
    for i in range(deck_size(deck)):
        pick = random.randrange(deck_size(deck))
        if i % 2:
            a = insert_back_deck(a, copy_card(search(deck, pick)))
        else:
            b = insert_back_deck(b, copy_card(search(deck, pick)))
        deck = remove_deck(deck, pick)

    tricks = 0
    while deck_size(a) > 0 and deck_size(b) > 0 and tricks < TRICK_LIMIT:
        tricks += 1
        print(PLAYS.format(card1=a.type, card2=b.type))
        if compare_card(a, b) == 1:
            print(WINS_TRICK.format(winner=1))
            a = move_card_back(a)
            a = insert_back_deck(a, copy_card(b))
            b = remove_deck(b, 0)
        elif compare_card(a, b) == 2:
            print(WINS_TRICK.format(winner=2))
            b = move_card_back(b)
            b = insert_back_deck(b, copy_card(a))
            a = remove_deck(a, 0)
        else:
            print(TIE)
            a4 = search(a, 4)
            b4 = search(b, 4)
            print(PLAYS.format(card1=a4.type, card2=b4.type))
            if compare_card(a4, b4) == 1:
                print(WINS_WAR.format(winner=1))
                for i in range(5):
                    a = move_card_back(a)
                for i in range(5):
                    a = insert_back_deck(a, copy_card(b))
                    b = remove_deck(b, 0)
            elif compare_card(a4, b4) == 2:
                print(WINS_WAR.format(winner=2))
                for i in range(5):
                    b = move_card_back(b)
                for i in range(5):
                    b = insert_back_deck(b, copy_card(a))
                    a = remove_deck(a, 0)
            else:
                print(TIE)
                a8 = search(a, 8)
                b8 = search(b, 8)
                print(PLAYS.format(card1=a8.type, card2=b8.type))
                if compare_card(a8, b8) == 1:
                    print(WINS_WAR.format(winner=1))
                    for i in range(9):
                        a = move_card_back(a)
                    for i in range(9):
                        a = insert_back_deck(a, copy_card(b))
                        b = remove_deck(b, 0)
                else:
                    print(WINS_WAR.format(winner=2))
                    for i in range(9):
                        b = move_card_back(b)
                    for i in range(9):
                        b = insert_back_deck(b, copy_card(a))
                        a = remove_deck(a, 0)
        print(PILES.format(count1=deck_size(a), count2=deck_size(b)))

    if deck_size(a) == 0:
        return 2
    if deck_size(b) == 0:
        return 1
    print(LIMIT_REACHED)
    if deck_size(a) >= deck_size(b):
        return 1
    return 2
