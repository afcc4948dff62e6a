"""Model-written: a student who runs the game as one loop over named states, with linked pots."""


def deck_size(head):
    numberOfCards = 0
    currentCard = head
    while empty(currentCard) == False:
        numberOfCards = numberOfCards + 1
        currentCard = currentCard.nextptr
    return numberOfCards


def search(head, spot):
    if spot < 0:
        return None
    stepsLeft = spot
    pointer = head
    while stepsLeft > 0 and pointer is not None:
        pointer = pointer.nextptr
        stepsLeft = stepsLeft - 1
    return pointer


def copy_card(card):
    newCard = Card(0, "")
    newCard.rank = card.rank
    newCard.type = card.type
    return newCard


def remove_deck(head, spot):
    behind = None
    here = head
    counter = 0
    while here is not None and counter != spot:
        behind = here
        here = here.nextptr
        counter = counter + 1
    if here is not None:
        if behind is None:
            head = here.nextptr
        else:
            behind.nextptr = here.nextptr
        here.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    lastCard = head
    while lastCard.nextptr is not None:
        lastCard = lastCard.nextptr
    lastCard.nextptr = card
    return head


def compare_card(card1, card2):
    answer = 0
    if card1.rank > card2.rank:
        answer = 1
    if card2.rank > card1.rank:
        answer = 2
    return answer


def move_card_back(head):
    if head is not None:
        oldTop = head
        head = remove_deck(head, 0)
        head = insert_back_deck(head, oldTop)
    return head


def clean_up(head):
    remaining = head
    while remaining is not None:
        doneWith = remaining
        remaining = remaining.nextptr
        doneWith.nextptr = None


def moveTop(source, destination):
    topCard = source
    source = remove_deck(source, 0)
    destination = insert_back_deck(destination, topCard)
    return source, destination


def moveAll(source, destination):
    while source is not None:
        source, destination = moveTop(source, destination)
    return destination


def play_round():
    deck = open_card_deck()
    cardsLeft = deck_size(deck)
    print(DECK_HAS.format(count=cardsLeft))
    handOne = None
    handTwo = None
    dealTo = 1
    while cardsLeft > 0:
        randomSpot = random.randrange(cardsLeft)
        dealtCard = search(deck, randomSpot)
        deck = remove_deck(deck, randomSpot)
        cardsLeft = cardsLeft - 1
        if dealTo == 1:
            handOne = insert_back_deck(handOne, dealtCard)
            dealTo = 2
        else:
            handTwo = insert_back_deck(handTwo, dealtCard)
            dealTo = 1

    potOne = None
    potTwo = None
    trickCount = 0
    atWar = False
    state = "flip"
    while state != "over":
        if state == "flip":
            print(PLAYS.format(card1=handOne, card2=handTwo))
            outcome = compare_card(handOne, handTwo)
            handOne, potOne = moveTop(handOne, potOne)
            handTwo, potTwo = moveTop(handTwo, potTwo)
            if outcome == 0:
                state = "war"
            else:
                state = "collect"
        elif state == "war":
            print(TIE)
            atWar = True
            if deck_size(handOne) >= 4 and deck_size(handTwo) >= 4:
                for i in range(3):
                    handOne, potOne = moveTop(handOne, potOne)
                    handTwo, potTwo = moveTop(handTwo, potTwo)
                state = "flip"
            else:
                gameLoser = 2
                if deck_size(handOne) < deck_size(handTwo):
                    gameLoser = 1
                print(CANNOT_FINISH.format(loser=gameLoser))
                state = "over"
        elif state == "collect":
            bothPots = moveAll(potTwo, potOne)
            potOne = potTwo = None
            if outcome == 1:
                handOne = moveAll(bothPots, handOne)
            else:
                handTwo = moveAll(bothPots, handTwo)
            if atWar:
                print(WINS_WAR.format(winner=outcome))
            else:
                print(WINS_TRICK.format(winner=outcome))
            print(PILES.format(count1=deck_size(handOne), count2=deck_size(handTwo)))
            atWar = False  # ready for the next trick
            trickCount = trickCount + 1
            if empty(handOne) or empty(handTwo):
                state = "over"
            elif trickCount >= TRICK_LIMIT:
                print(LIMIT_REACHED)
                state = "over"
            else:
                state = "flip"

    if deck_size(handTwo) > deck_size(handOne):
        gameWinner = 2
    else:
        gameWinner = 1
    clean_up(potOne)
    clean_up(potTwo)
    clean_up(handOne)
    clean_up(handTwo)
    return gameWinner
