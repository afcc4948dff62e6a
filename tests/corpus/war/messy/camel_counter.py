"""Model-written: camelCase names, brackets round conditions and one long game loop."""
import random


def deck_size(head):
    numCards = 0
    currNode = head
    while (currNode != None):
        numCards = numCards + 1
        currNode = currNode.nextptr
    return numCards


def search(head, spot):
    currNode = head
    for i in range(0, spot):
        currNode = currNode.nextptr
    return currNode


def copy_card(card):
    newCard = Card(card.rank, card.type)
    return newCard


def remove_deck(head, spot):
    if (spot < 0 or spot >= deck_size(head)):
        return head
    if (spot == 0):
        newHead = head.nextptr
        head.nextptr = None
        return newHead
    prevNode = search(head, spot - 1)
    currNode = prevNode.nextptr
    prevNode.nextptr = currNode.nextptr
    currNode.nextptr = None
    return head


def insert_back_deck(head, card):
    if (head == None):
        return card
    currNode = head
    while (currNode.nextptr != None):
        currNode = currNode.nextptr
    currNode.nextptr = card
    return head


def compare_card(card1, card2):
    if (card1.rank > card2.rank):
        return 1
    elif (card1.rank < card2.rank):
        return 2
    else:
        return 0


def move_card_back(head):
    newHead = head.nextptr
    head.nextptr = None
    return insert_back_deck(newHead, head)


def clean_up(head):
    while (head != None):
        nextNode = head.nextptr
        head.nextptr = None
        head = nextNode


def play_round():
    theDeck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(theDeck)))
    playerOne = None
    playerTwo = None
    cardNum = 0
    while (theDeck != None):
        cardNum = cardNum + 1
        randSpot = random.randrange(deck_size(theDeck))
        theCard = search(theDeck, randSpot)
        theDeck = remove_deck(theDeck, randSpot)
        if (cardNum % 2 == 0):
            playerOne = insert_back_deck(playerOne, theCard)
        else:
            playerTwo = insert_back_deck(playerTwo, theCard)

    numTricks = 0
    while (playerOne != None and playerTwo != None):
        if (numTricks == TRICK_LIMIT):
            print(LIMIT_REACHED)
            break
        numTricks = numTricks + 1
        oneCards = [playerOne]
        twoCards = [playerTwo]
        playerOne = remove_deck(playerOne, 0)
        playerTwo = remove_deck(playerTwo, 0)
        print(PLAYS.format(card1=oneCards[-1].type, card2=twoCards[-1].type))
        theResult = compare_card(oneCards[-1], twoCards[-1])
        wasWar = False
        while (theResult == 0):
            wasWar = True
            print(TIE)
            for i in range(0, 4):
                oneCards.append(playerOne)
                twoCards.append(playerTwo)
                playerOne = remove_deck(playerOne, 0)
                playerTwo = remove_deck(playerTwo, 0)
            print(PLAYS.format(card1=oneCards[-1].type, card2=twoCards[-1].type))
            theResult = compare_card(oneCards[-1], twoCards[-1])
        if (theResult == 1):
            for theCard in oneCards + twoCards:
                playerOne = insert_back_deck(playerOne, theCard)
        else:
            for theCard in twoCards + oneCards:
                playerTwo = insert_back_deck(playerTwo, theCard)
        if (wasWar == True):
            print(WINS_WAR.format(winner=theResult))
        else:
            print(WINS_TRICK.format(winner=theResult))
        print(PILES.format(count1=deck_size(playerOne), count2=deck_size(playerTwo)))

    if (deck_size(playerOne) >= deck_size(playerTwo)):
        return 1
    else:
        return 2
