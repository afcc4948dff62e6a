"""Model-written: a class for each player, with camel-case methods."""
import random


class Seat:
    def __init__(self, number):
        self.number = number
        self.pile = None

    def howMany(self):
        return deck_size(self.pile)

    def giveCard(self, card):
        self.pile = insert_back_deck(self.pile, card)

    def takeTop(self):
        topCard = self.pile
        self.pile = remove_deck(self.pile, 0)
        return topCard


def deck_size(head):
    numCards = 0
    currentNode = head
    while not empty(currentNode):
        numCards += 1
        currentNode = currentNode.nextptr
    return numCards


def search(head, spot):
    currentIndex = 0
    currentNode = head
    while not empty(currentNode):
        if currentIndex == spot:
            return currentNode
        currentIndex += 1
        currentNode = currentNode.nextptr
    return None


def copy_card(card):
    return Card(card.rank, card.type, card.nextptr)


def remove_deck(head, spot):
    targetNode = search(head, spot)
    if targetNode is None:
        return head
    if targetNode is head:
        head = head.nextptr
    else:
        search(head, spot - 1).nextptr = targetNode.nextptr
    targetNode.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    search(head, deck_size(head) - 1).nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    newHead = remove_deck(head, 0)
    return insert_back_deck(newHead, head)


def clean_up(head):
    while not empty(head):
        head = remove_deck(head, 0)


def play_round():
    theDeck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(theDeck)))
    playerOne, playerTwo = Seat(1), Seat(2)
    for cardNumber in range(1, deck_size(theDeck) + 1):
        randomSpot = random.randrange(deck_size(theDeck))
        dealtCard = search(theDeck, randomSpot)
        theDeck = remove_deck(theDeck, randomSpot)
        if cardNumber % 2 == 0:
            playerOne.giveCard(dealtCard)
        else:
            playerTwo.giveCard(dealtCard)

    for trickNumber in range(TRICK_LIMIT):
        thePot = [playerOne.takeTop(), playerTwo.takeTop()]
        print(PLAYS.format(card1=thePot[-2].type, card2=thePot[-1].type))
        message = WINS_TRICK
        while compare_card(thePot[-2], thePot[-1]) == 0:
            print(TIE)
            message = WINS_WAR
            if playerOne.howMany() <= 4 or playerTwo.howMany() <= 4:
                winnerNumber = 1 if playerOne.howMany() > playerTwo.howMany() else 2
                print(CANNOT_FINISH.format(loser=3 - winnerNumber))
                clean_up(playerOne.pile)
                clean_up(playerTwo.pile)
                return winnerNumber
            for _ in range(FACE_DOWN + 1):
                thePot.append(playerOne.takeTop())
                thePot.append(playerTwo.takeTop())
            print(PLAYS.format(card1=thePot[-2].type, card2=thePot[-1].type))
        taker = playerOne if compare_card(thePot[-2], thePot[-1]) == 1 else playerTwo
        for potCard in thePot:
            taker.giveCard(potCard)
        print(message.format(winner=taker.number))
        print(PILES.format(count1=playerOne.howMany(), count2=playerTwo.howMany()))
        if playerOne.howMany() == 0 or playerTwo.howMany() == 0:
            break
    else:
        print(LIMIT_REACHED)
    winnerNumber = 1 if playerOne.howMany() > playerTwo.howMany() else 2
    clean_up(playerOne.pile)
    clean_up(playerTwo.pile)
    return winnerNumber
