"""Model-written: a variable for every card of a war, one statement at a time."""


def deck_size(head):
    counter = 0
    currentCard = head
    while currentCard is not None:
        counter = counter + 1
        currentCard = currentCard.nextptr
    return counter


def search(head, spot):
    currentCard = head
    for counter in range(0, spot):
        if currentCard is None:
            return None
        currentCard = currentCard.nextptr
    return currentCard


def copy_card(card):
    copiedCard = Card(card.rank, card.type, card.nextptr)
    return copiedCard


def remove_deck(head, spot):
    if head is None:
        return None
    if spot == 0:
        nextCard = head.nextptr
        head.nextptr = None
        return nextCard
    previousCard = search(head, spot - 1)
    currentCard = previousCard.nextptr
    previousCard.nextptr = currentCard.nextptr
    currentCard.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    currentCard = head
    while currentCard.nextptr is not None:
        currentCard = currentCard.nextptr
    currentCard.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    elif card1.rank == card2.rank:
        return 0


def move_card_back(head):
    topCard = head
    head = head.nextptr
    topCard.nextptr = None
    head = insert_back_deck(head, topCard)
    return head


def clean_up(head):
    while head is not None:
        head = remove_deck(head, 0)


def takeTop(pile):
    return pile, remove_deck(pile, 0)


def play_round():
    mainDeck = open_card_deck()
    print("The deck has 52 cards.")
    userPile = None
    compPile = None
    whoseTurn = "user"
    while mainDeck is not None:
        randomSpot = random.randrange(deck_size(mainDeck))
        dealtCard = search(mainDeck, randomSpot)
        mainDeck = remove_deck(mainDeck, randomSpot)
        if whoseTurn == "user":
            userPile = insert_back_deck(userPile, dealtCard)
            whoseTurn = "comp"
        else:
            compPile = insert_back_deck(compPile, dealtCard)
            whoseTurn = "user"

    trickNumber = 0
    while userPile is not None and compPile is not None:
        userCard, userPile = takeTop(userPile)
        compCard, compPile = takeTop(compPile)
        print(PLAYS.format(card1=userCard.type, card2=compCard.type))
        if compare_card(userCard, compCard) == 1:
            userPile = insert_back_deck(userPile, userCard)
            userPile = insert_back_deck(userPile, compCard)
            print(WINS_TRICK.format(winner=1))
        elif compare_card(userCard, compCard) == 2:
            compPile = insert_back_deck(compPile, compCard)
            compPile = insert_back_deck(compPile, userCard)
            print(WINS_TRICK.format(winner=2))
        else:
            print(TIE)
            userDown1, userPile = takeTop(userPile)
            userDown2, userPile = takeTop(userPile)
            userDown3, userPile = takeTop(userPile)
            userUp, userPile = takeTop(userPile)
            compDown1, compPile = takeTop(compPile)
            compDown2, compPile = takeTop(compPile)
            compDown3, compPile = takeTop(compPile)
            compUp, compPile = takeTop(compPile)
            print(PLAYS.format(card1=userUp.type, card2=compUp.type))
            userCards = [userCard, userDown1, userDown2, userDown3, userUp]
            compCards = [compCard, compDown1, compDown2, compDown3, compUp]
            if compare_card(userUp, compUp) == 1:
                for eachCard in userCards + compCards:
                    userPile = insert_back_deck(userPile, eachCard)
                print(WINS_WAR.format(winner=1))
            else:
                for eachCard in compCards + userCards:
                    compPile = insert_back_deck(compPile, eachCard)
                print(WINS_WAR.format(winner=2))
        print(PILES.format(count1=deck_size(userPile), count2=deck_size(compPile)))
        trickNumber = trickNumber + 1
        if trickNumber == TRICK_LIMIT and userPile is not None and compPile is not None:
            print(LIMIT_REACHED)
            break

    if deck_size(userPile) >= deck_size(compPile):
        print("Player 1 wins the game!")
    else:
        print("Player 2 wins the game!")
    clean_up(userPile)
    clean_up(compPile)
