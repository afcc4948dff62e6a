"""Model-written: C habits, with declarations at the top and flags."""


def search(head, spot):
    tempptr = head
    i = 0
    if (head == None or spot < 0):
        return None
    while (i < spot and tempptr.nextptr != None):
        tempptr = tempptr.nextptr
        i = i + 1
    return tempptr


def move_card_back(head):
    tempptr = head
    newhead = head.nextptr
    while (tempptr.nextptr != None):
        tempptr = tempptr.nextptr
    tempptr.nextptr = head
    head.nextptr = None
    return newhead


def play_round():
    deckptr = None
    p1ptr = None
    p2ptr = None
    size = 0
    i = 0
    rounds = 0
    flag = 0

    deckptr = open_card_deck()
    size = deck_size(deckptr)
    print(DECK_HAS.format(count=52))

    i = size
    while (i > 0):
        r = random.randrange(i)
        temp = copy_card(search(deckptr, r))
        if ((size - i) % 2 == 1):
            p1ptr = insert_back_deck(p1ptr, temp)
        else:
            p2ptr = insert_back_deck(p2ptr, temp)
        deckptr = remove_deck(deckptr, r)
        i = i - 1

    while (empty(p1ptr) == False and empty(p2ptr) == False and rounds < TRICK_LIMIT):
        n = 0
        print(PLAYS.format(card1=p1ptr.type, card2=p2ptr.type))
        flag = compare_card(p1ptr, p2ptr)
        while (flag == 0):
            print(TIE)
            n = n + 4
            up1 = search(p1ptr, n)
            up2 = search(p2ptr, n)
            print(PLAYS.format(card1=up1.type, card2=up2.type))
            flag = compare_card(up1, up2)

        if (flag == 1):
            for i in range(n + 1):
                p1ptr = move_card_back(p1ptr)
            for i in range(n + 1):
                p1ptr = insert_back_deck(p1ptr, copy_card(p2ptr))
                p2ptr = remove_deck(p2ptr, 0)
        if (flag == 2):
            for i in range(n + 1):
                p2ptr = move_card_back(p2ptr)
            for i in range(n + 1):
                p2ptr = insert_back_deck(p2ptr, copy_card(p1ptr))
                p1ptr = remove_deck(p1ptr, 0)

        if (n == 0):
            print(WINS_TRICK.format(winner=flag))
        else:
            print(WINS_WAR.format(winner=flag))
        print(PILES.format(count1=deck_size(p1ptr), count2=deck_size(p2ptr)))
        rounds = rounds + 1

    if (empty(p1ptr) == False and empty(p2ptr) == False):
        print(LIMIT_REACHED)
    if (deck_size(p1ptr) >= deck_size(p2ptr)):
        flag = 1
    else:
        flag = 2
    clean_up(deckptr)
    return flag
