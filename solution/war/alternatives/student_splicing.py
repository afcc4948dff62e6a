"""Model-written: counts how deep a trick goes, then cuts and joins whole chains. camelCase."""


def deck_size(head):
    if head is None:
        return 0
    numCards = 1
    temp = head
    while temp.nextptr is not None:
        temp = temp.nextptr
        numCards += 1
    return numCards


def search(head, spot):
    index = 0
    curr = head
    while curr is not None:
        if index == spot:
            return curr
        curr = curr.nextptr
        index += 1
    return None


def copy_card(card):
    newCard = Card(card.rank, card.type)
    newCard.nextptr = None
    return newCard


def remove_deck(head, spot):
    prev = None
    node = head
    pos = 0
    while node is not None and pos != spot:
        prev = node
        node = node.nextptr
        pos += 1
    if node is None:
        return head  # no such spot
    if prev is None:
        head = node.nextptr
    else:
        prev.nextptr = node.nextptr
    node.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        walker = head
        while walker.nextptr is not None:
            walker = walker.nextptr
        walker.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    newHead = head.nextptr
    tail = newHead
    while tail.nextptr is not None:
        tail = tail.nextptr
    tail.nextptr = head
    head.nextptr = None
    return newHead


def clean_up(head):
    doomed = head
    while doomed is not None:
        saved = doomed.nextptr
        doomed.nextptr = None
        doomed = saved


def cutPile(pile, amount):
    # gives back the top part and the bottom part
    cutAt = search(pile, amount - 1)
    bottomPart = cutAt.nextptr
    cutAt.nextptr = None
    return pile, bottomPart


def joinPiles(upper, lower):
    if upper is None:
        return lower
    endCard = search(upper, deck_size(upper) - 1)
    endCard.nextptr = lower
    return upper


def dealCards(deck):
    nextUp = None
    waiting = None
    swaps = 0
    while deck is not None:
        randSpot = random.randrange(deck_size(deck))
        picked = search(deck, randSpot)
        deck = remove_deck(deck, randSpot)
        nextUp = insert_back_deck(nextUp, picked)
        nextUp, waiting = waiting, nextUp
        swaps += 1
    if swaps % 2 == 0:
        return nextUp, waiting
    return waiting, nextUp


def endGame(pileA, pileB):
    gameWinner = 2 if deck_size(pileB) > deck_size(pileA) else 1
    clean_up(pileA)
    clean_up(pileB)
    return gameWinner


def play_round():
    fullDeck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(fullDeck)))
    pileOne, pileTwo = dealCards(fullDeck)
    numTricks = 0

    while pileOne is not None and pileTwo is not None:
        if numTricks >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        used = 1  # how many cards each player has on the table
        while True:
            cardOne = search(pileOne, used - 1)
            cardTwo = search(pileTwo, used - 1)
            print(PLAYS.format(card1=cardOne, card2=cardTwo))
            outcome = compare_card(cardOne, cardTwo)
            if outcome != 0:
                break
            print(TIE)
            leftOne = deck_size(pileOne) - used
            leftTwo = deck_size(pileTwo) - used
            if leftOne < 4 or leftTwo < 4:
                shortPlayer = 1 if leftOne < leftTwo else 2
                print(CANNOT_FINISH.format(loser=shortPlayer))
                return endGame(pileOne, pileTwo)  # over in the middle of a war
            used += 4

        potOne, pileOne = cutPile(pileOne, used)
        potTwo, pileTwo = cutPile(pileTwo, used)
        prize = joinPiles(potOne, potTwo)
        if outcome == 1:
            pileOne = joinPiles(pileOne, prize)
        else:
            pileTwo = joinPiles(pileTwo, prize)
        if used > 1:
            print(WINS_WAR.format(winner=outcome))
        else:
            print(WINS_TRICK.format(winner=outcome))
        print(PILES.format(count1=deck_size(pileOne), count2=deck_size(pileTwo)))
        numTricks += 1

    return endGame(pileOne, pileTwo)  # empty pile or limit
