"""Long camelCase names, as in Java."""


def deck_size(head):
    total = 0
    cur = head
    while not empty(cur):
        cur = cur.nextptr
        total = total + 1
    return total


def search(head, spot):
    place = 0
    while head is not None:
        if place == spot:
            return Card(head.rank, head.type)
        place += 1
        head = head.nextptr


def copy_card(card):
    new = Card(card.rank, card.type, None)
    return new


def remove_deck(head, spot):
    if head is None:
        return None
    if spot == 0:
        rest = head.nextptr
        head.nextptr = None
        return rest
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        end = head
        while end.nextptr:
            end = end.nextptr
        end.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    second = head.nextptr
    head.nextptr = None
    last = second
    while last.nextptr != None:
        last = last.nextptr
    last.nextptr = head
    return second


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def getPileWinner(playerOnePile, playerTwoPile):
    return deck_size(playerOnePile) >= deck_size(playerTwoPile)


def play_round():
    mainDeck = open_card_deck()
    numberOfCards = deck_size(mainDeck)
    print(DECK_HAS.format(count=numberOfCards))
    playerOnePile = None
    playerTwoPile = None
    for cardIndex in range(numberOfCards):
        dealtCard = copy_card(search(mainDeck, random.randrange(deck_size(mainDeck))))
        if cardIndex % 2 == 0:
            playerOnePile = insert_back_deck(playerOnePile, dealtCard)
        else:
            playerTwoPile = insert_back_deck(playerTwoPile, dealtCard)
    trickCounter = 0
    isGameOver = False
    while isGameOver == False:
        tableOne = []
        tableTwo = []
        cardsToLay = 1
        trickResult = 0
        while trickResult == 0 and isGameOver == False:
            for layIndex in range(cardsToLay):
                tableOne.append(playerOnePile)
                tableTwo.append(playerTwoPile)
                playerOnePile = remove_deck(playerOnePile, 0)
                playerTwoPile = remove_deck(playerTwoPile, 0)
            print(PLAYS.format(card1=tableOne[-1].rank, card2=tableTwo[-1].rank))
            trickResult = compare_card(tableOne[-1], tableTwo[-1])
            if trickResult == 0:
                print(TIE)
                cardsToLay = 4
                if deck_size(playerOnePile) < 4 or deck_size(playerTwoPile) < 4:
                    print(
                        CANNOT_FINISH.format(
                            loser=2 if getPileWinner(playerOnePile, playerTwoPile) else 1
                        )
                    )
                    isGameOver = True
        if isGameOver == False:
            if cardsToLay == 1:
                print(WINS_TRICK.format(winner=trickResult))
                goesToOne = trickResult == 1
            else:
                print(WINS_WAR.format(winner=trickResult))
                goesToOne = trickResult == 2
            for tableCard in tableOne + tableTwo:
                if goesToOne:
                    playerOnePile = insert_back_deck(playerOnePile, tableCard)
                else:
                    playerTwoPile = insert_back_deck(playerTwoPile, tableCard)
            print(PILES.format(count1=deck_size(playerOnePile), count2=deck_size(playerTwoPile)))
            trickCounter += 1
            if empty(playerOnePile) or empty(playerTwoPile):
                isGameOver = True
            elif trickCounter == TRICK_LIMIT:
                print(LIMIT_REACHED)
                isGameOver = True
    gameWinner = getPileWinner(playerOnePile, playerTwoPile)
    clean_up(playerOnePile)
    clean_up(playerTwoPile)
    return gameWinner
