"""Model-written: a late, plain draft with short names."""


def remove_deck(head, spot):
    if spot == 0:
        return head.nextptr
    x = head
    for i in range(spot - 1):
        x = x.nextptr
    x.nextptr = x.nextptr.nextptr
    return head


def insert_back_deck(head, card):
    return insert_back_setup(head, card.type, card.rank)


def move_card_back(head):
    x = head
    head = head.nextptr
    x.nextptr = None
    return head


def play_round():
    d = open_card_deck()
    print(DECK_HAS.format(count=52))
    a = None
    b = None
    for i in range(deck_size(d)):
        c = copy_card(d)
        d = remove_deck(d, 0)
        if i % 2 == 0:
            a = insert_back_deck(a, c)
        else:
            b = insert_back_deck(b, c)

    for i in range(1000):
        x = copy_card(a)
        y = copy_card(b)
        a = remove_deck(a, 0)
        b = remove_deck(b, 0)
        print(PLAYS.format(card1=x.type, card2=y.type))
        if x.rank > y.rank:
            print(WINS_TRICK.format(winner=1))
            a = insert_back_deck(a, x)
            a = insert_back_deck(a, y)
        elif y.rank > x.rank:
            print(WINS_TRICK.format(winner=2))
            b = insert_back_deck(b, y)
            b = insert_back_deck(b, x)
        else:
            print(TIE)
            a = insert_back_deck(a, x)
            b = insert_back_deck(b, y)
        print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
        if a == None or b == None:
            break

    if deck_size(a) >= deck_size(b):
        print("Player 1 wins the game!")
    else:
        print("Player 2 wins the game!")
