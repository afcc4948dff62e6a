"""Model-written: global hands, camelCase names, flags and f-strings."""

hand1 = None
hand2 = None


def deck_size(head):
    numCards = 0
    temp = head
    while temp:
        numCards += 1
        temp = temp.nextptr
    return numCards


def search(head, spot):
    if spot < 0:
        return None
    temp = head
    while temp and spot > 0:
        temp = temp.nextptr
        spot -= 1
    return temp


def copy_card(card):
    newCard = Card(0, "")
    newCard.rank = card.rank
    newCard.type = card.type
    return newCard


def remove_deck(head, spot):
    prev = None
    temp = head
    index = 0
    while temp and index != spot:
        prev = temp
        temp = temp.nextptr
        index += 1
    if not temp:
        return head
    if prev:
        prev.nextptr = temp.nextptr
    else:
        head = temp.nextptr
    temp.nextptr = None
    return head


def insert_back_deck(head, card):
    if not head:
        head = card
    else:
        lastCard = head
        while lastCard.nextptr:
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
    if not head or not head.nextptr:
        return head
    newHead = head.nextptr
    temp = newHead
    while temp.nextptr:
        temp = temp.nextptr
    temp.nextptr = head
    head.nextptr = None
    return newHead


def clean_up(head):
    while head:
        temp = head
        head = head.nextptr
        temp.nextptr = None


def dealCards():
    global hand1, hand2
    hand1 = None
    hand2 = None
    deck = open_card_deck()
    total = deck_size(deck)
    print(f"The deck has {total} cards.")
    for i in range(total):
        pick = random.randint(0, deck_size(deck) - 1)
        dealt = search(deck, pick)
        deck = remove_deck(deck, pick)
        if i % 2 == 0:
            hand1 = insert_back_deck(hand1, dealt)
        else:
            hand2 = insert_back_deck(hand2, dealt)


def drawCard(player):
    global hand1, hand2
    if player == 1:
        topCard = hand1
        hand1 = remove_deck(hand1, 0)
    else:
        topCard = hand2
        hand2 = remove_deck(hand2, 0)
    return topCard


def giveCards(player, cards):
    global hand1, hand2  # both can change here
    for c in cards:
        if player == 1:
            hand1 = insert_back_deck(hand1, c)
        else:
            hand2 = insert_back_deck(hand2, c)


def play_round():
    dealCards()
    gameOver = False
    numTricks = 0
    while not gameOver:
        pot1 = [drawCard(1)]
        pot2 = [drawCard(2)]
        wasWar = False
        while True:
            print(f"Player 1 plays {pot1[-1]}. Player 2 plays {pot2[-1]}.")
            trickWinner = compare_card(pot1[-1], pot2[-1])
            if trickWinner != 0:
                break
            print("Tie! W-A-R!")
            wasWar = True
            if deck_size(hand1) < 4 or deck_size(hand2) < 4:
                gameOver = True
                break
            for i in range(4):
                pot1.append(drawCard(1))
                pot2.append(drawCard(2))
        if gameOver:
            if deck_size(hand1) < deck_size(hand2):
                print("Player 1 cannot finish the war.")
            else:
                print("Player 2 cannot finish the war.")
        else:
            giveCards(trickWinner, pot1)
            giveCards(trickWinner, pot2)
            if wasWar:
                print(f"Player {trickWinner} wins the war.")
            else:
                print(f"Player {trickWinner} wins the trick.")
            print(f"Piles: player 1 has {deck_size(hand1)}, player 2 has {deck_size(hand2)}.")
            numTricks += 1
            if not hand1 or not hand2:
                gameOver = True
            elif numTricks >= TRICK_LIMIT:
                print("Trick limit reached.")
                gameOver = True
    gameWinner = 1
    if deck_size(hand2) > deck_size(hand1):
        gameWinner = 2
    clean_up(hand1)
    clean_up(hand2)
    return gameWinner
