def deck_size(head):
    count = 0
    done = False
    while done == False:
        if head == None:
            done = True
        else:
            count = count + 1
            head = head.nextptr
    return count


def search(head, spot):
    found = False
    answer = None
    i = 0
    while found == False and head != None:
        answer = head
        if i == spot:
            found = True
        head = head.nextptr
        i = i + 1
    return answer


def copy_card(card):
    newCard = Card(card.rank, card.type, None)
    return newCard


def remove_deck(head, spot):
    isValid = spot >= 0 and spot < deck_size(head)
    isFirst = spot == 0
    if isValid == True:
        gone = search(head, spot)
        if isFirst == True:
            head = gone.nextptr
        if isFirst == False:
            before = search(head, spot - 1)
            before.nextptr = gone.nextptr
        gone.nextptr = None
    return head


def insert_back_deck(head, card):
    added = False
    if head == None:
        head = card
        added = True
    cur = head
    while added == False:
        if cur.nextptr == None:
            cur.nextptr = card
            added = True
        cur = cur.nextptr
    return head


def compare_card(card1, card2):
    oneHigher = card1.rank > card2.rank
    twoHigher = card2.rank > card1.rank
    if oneHigher == True:
        return 1
    elif twoHigher == True:
        return 2
    else:
        return 0


def move_card_back(head):
    canMove = deck_size(head) > 1
    if canMove == True:
        top = head
        head = remove_deck(head, 0)
        head = insert_back_deck(head, top)
    return head


def clean_up(head):
    more = head != None
    while more == True:
        head = remove_deck(head, 0)
        more = head != None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    p1 = None
    p2 = None
    p1Turn = True
    while empty(deck) == False:
        r = random.randrange(deck_size(deck))
        c = copy_card(search(deck, r))
        deck = remove_deck(deck, r)
        if p1Turn == True:
            p1 = insert_back_deck(p1, c)
            p1Turn = False
        else:
            p2 = insert_back_deck(p2, c)
            p1Turn = True

    gameOver = False
    hasAll = False
    p1Won = False
    hadWar = False
    tricks = 0
    while gameOver == False:
        laid1 = []
        laid2 = []
        trickOver = False
        stuck = False
        while trickOver == False:
            laid1.append(p1)
            laid2.append(p2)
            print(PLAYS.format(card1=p1.type, card2=p2.type))
            result = compare_card(p1, p2)
            p1 = remove_deck(p1, 0)
            p2 = remove_deck(p2, 0)
            if result != 0:
                trickOver = True
            else:
                print(TIE)
                hadWar = True
                p1Ready = deck_size(p1) >= 4
                p2Ready = deck_size(p2) >= 4
                if p1Ready == True and p2Ready == True:
                    for i in range(1, FACE_DOWN):
                        laid1.append(p1)
                        laid2.append(p2)
                        p1 = remove_deck(p1, 0)
                        p2 = remove_deck(p2, 0)
                else:
                    stuck = True
                    trickOver = True
        if stuck == True:
            gameOver = True
            p1Won = deck_size(p1) > deck_size(p2)
            if p1Won == True:
                print(CANNOT_FINISH.format(loser=2))
            else:
                print(CANNOT_FINISH.format(loser=1))
        if stuck == False:
            if hadWar == True:
                print(WINS_WAR.format(winner=result))
            if hadWar == False:
                print(WINS_TRICK.format(winner=result))
            print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))
            for c in laid1 + laid2:
                if result == 1:
                    p1 = insert_back_deck(p1, c)
                else:
                    p2 = insert_back_deck(p2, c)
            tricks = tricks + 1
            if deck_size(p1) == 52 or deck_size(p2) == 52:
                hasAll = True
            if hasAll == True or tricks == TRICK_LIMIT:
                gameOver = True
                p1Won = deck_size(p1) >= deck_size(p2)

    if hasAll == False:
        print(LIMIT_REACHED)
    clean_up(p1)
    clean_up(p2)
    if p1Won == True:
        return 1
    return 2
