"""Model-written: counters that run down, bare pointer moves, and two Python lists on the table."""


def deck_size(head):
    n = 0
    while head != None:
        n = n + 1
        head = head.nextptr
    return n


def search(head, spot):
    if spot < 0:
        return None
    while spot > 0 and head != None:
        head = head.nextptr
        spot = spot - 1
    return head


def copy_card(card):
    new = Card(card.rank, card.type)
    return new


def remove_deck(head, spot):
    gone = search(head, spot)
    if gone == None:
        return head
    if spot == 0:
        head = gone.nextptr
    else:
        prev = search(head, spot - 1)
        prev.nextptr = gone.nextptr
    gone.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    temp = head
    while temp.nextptr != None:
        temp = temp.nextptr
    temp.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head == None:
        return None
    first = head
    head = head.nextptr
    first.nextptr = None
    return insert_back_deck(head, first)


def clean_up(head):
    while head != None:
        temp = head.nextptr
        head.nextptr = None
        head = temp


def play_round():
    deck = open_card_deck()
    cards_left = deck_size(deck)
    print(DECK_HAS.format(count=cards_left))

    hand1 = None
    hand2 = None
    turn = 1
    while cards_left > 0:
        r = random.randrange(cards_left)
        c = search(deck, r)
        deck = remove_deck(deck, r)
        if turn == 1:
            hand1 = insert_back_deck(hand1, c)
            turn = 2
        else:
            hand2 = insert_back_deck(hand2, c)
            turn = 1
        cards_left = cards_left - 1

    tricks_left = TRICK_LIMIT
    while hand1 != None and hand2 != None:
        if tricks_left == 0:
            print(LIMIT_REACHED)
            break
        down1 = []
        down2 = []
        to_lay = 1
        result = 0
        while result == 0:
            while to_lay > 0:
                a = hand1
                hand1 = hand1.nextptr
                a.nextptr = None
                down1.append(a)
                b = hand2
                hand2 = hand2.nextptr
                b.nextptr = None
                down2.append(b)
                to_lay = to_lay - 1
            print(PLAYS.format(card1=a.type, card2=b.type))
            result = compare_card(a, b)
            if result == 0:
                print(TIE)
                to_lay = 4
                if deck_size(hand1) < to_lay or deck_size(hand2) < to_lay:
                    result = -1  # cant do the war

        if result == -1:
            if deck_size(hand1) < deck_size(hand2):
                print(CANNOT_FINISH.format(loser=1))
            else:
                print(CANNOT_FINISH.format(loser=2))
            break

        for won in down1 + down2:
            if result == 1:
                hand1 = insert_back_deck(hand1, won)
            else:
                hand2 = insert_back_deck(hand2, won)
        if len(down1) == 1:
            print(WINS_TRICK.format(winner=result))
        else:
            print(WINS_WAR.format(winner=result))
        print(PILES.format(count1=deck_size(hand1), count2=deck_size(hand2)))
        tricks_left = tricks_left - 1

    answer = 1
    if deck_size(hand2) > deck_size(hand1):
        answer = 2
    clean_up(hand1)
    clean_up(hand2)
    return answer
