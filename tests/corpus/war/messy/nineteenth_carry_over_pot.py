def deck_size(head):
    howMany = 1
    while head.nextptr is not None:
        howMany += 1
        head = head.nextptr
    return howMany


def search(head, spot):
    currCard = head
    currSpot = 0
    while currCard is not None and currSpot != spot:
        currCard = currCard.nextptr
        currSpot += 1
    return currCard


def copy_card(card):
    newCard = Card(card.rank, card.type)
    newCard.nextptr = None
    return newCard


def remove_deck(head, spot):
    oldCard = search(head, spot)
    if oldCard is not None:
        prevCard = search(head, spot - 1)
        if prevCard is None:
            head = oldCard.nextptr
        else:
            prevCard.nextptr = oldCard.nextptr
        oldCard.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    currCard = head
    while currCard.nextptr is not None:
        currCard = currCard.nextptr
    currCard.nextptr = card
    return head


def compare_card(card1, card2):
    rankOne = card1.rank
    rankTwo = card2.rank
    if rankOne == rankTwo:
        return 0
    if rankOne > rankTwo:
        return 1
    return 2


def move_card_back(head):
    if head is None:
        return head
    topCard = head
    return insert_back_deck(remove_deck(head, 0), topCard)


def clean_up(head):
    while head is not None:
        nextCard = head.nextptr
        head.nextptr = None
        head = nextCard


def handSize(hand):
    if empty(hand):
        return 0
    return deck_size(hand)


def play_round():
    mainDeck = open_card_deck()
    cardsLeft = deck_size(mainDeck)
    print(DECK_HAS.format(count=cardsLeft))
    handOne = None
    handTwo = None
    whoseTurn = FIRST_DEALT
    while cardsLeft > 0:
        randSpot = random.randrange(cardsLeft)
        dealtCard = search(mainDeck, randSpot)
        mainDeck = remove_deck(mainDeck, randSpot)
        if whoseTurn == 1:
            handOne = insert_back_deck(handOne, dealtCard)
        else:
            handTwo = insert_back_deck(handTwo, dealtCard)
        whoseTurn = 3 - whoseTurn
        cardsLeft -= 1

    potOne = []
    potTwo = []
    atWar = False
    trickNum = 0
    while handOne is not None and handTwo is not None:
        if trickNum == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        print(PLAYS.format(card1=handOne.type, card2=handTwo.type))
        outcome = compare_card(handOne, handTwo)
        potOne.append(handOne)
        potTwo.append(handTwo)
        handOne = remove_deck(handOne, 0)
        handTwo = remove_deck(handTwo, 0)

        if outcome == 0:
            print(TIE)
            atWar = True
        else:
            if atWar:
                print(WINS_WAR.format(winner=outcome))
            else:
                print(WINS_TRICK.format(winner=outcome))
            for pot in (potOne, potTwo):
                while len(pot) > 0:
                    if outcome == 1:
                        handOne = insert_back_deck(handOne, pot.pop())
                    else:
                        handTwo = insert_back_deck(handTwo, pot.pop())
        print(PILES.format(count1=handSize(handOne), count2=handSize(handTwo)))
        trickNum += 1

    gameWinner = 1
    if handSize(handTwo) > handSize(handOne):
        gameWinner = 2
    clean_up(mainDeck)
    return gameWinner
