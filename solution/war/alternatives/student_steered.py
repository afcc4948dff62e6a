"""Model-written: a commenter who copies cards, looks ahead with search, and steers by flags."""


def deck_size(head):
    count = 0
    temp = head
    while temp != None:
        count = count + 1
        temp = temp.nextptr
    return count


def search(head, spot):
    # bad spots first
    if spot < 0:
        return None
    temp = head
    i = 0
    while temp != None and i < spot:
        temp = temp.nextptr
        i = i + 1
    return temp


def copy_card(card):
    newCard = Card(card.rank, card.type)
    newCard.nextptr = None
    return newCard


def remove_deck(head, spot):
    toRemove = search(head, spot)
    if toRemove == None:
        return head
    if spot == 0:
        head = head.nextptr
    else:
        prev = search(head, spot - 1)
        prev.nextptr = toRemove.nextptr
    toRemove.nextptr = None  # free it
    return head


def insert_back_deck(head, card):
    if empty(head) == True:
        return card
    lastCard = search(head, deck_size(head) - 1)
    lastCard.nextptr = card
    return head


def compare_card(card1, card2):
    answer = 0
    if card1.rank > card2.rank:
        answer = 1
    elif card1.rank < card2.rank:
        answer = 2
    return answer


def move_card_back(head):
    if deck_size(head) <= 1:
        return head
    topCard = head
    head = remove_deck(head, 0)
    head = insert_back_deck(head, topCard)
    return head


def clean_up(head):
    while empty(head) == False:
        head = remove_deck(head, 0)


def play_round():
    # STEP 1 open the deck
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))

    # STEP 2 deal
    player1 = None
    player2 = None
    turn = 1
    while deck_size(deck) > 0:
        randomSpot = random.randrange(deck_size(deck))
        picked = copy_card(search(deck, randomSpot))
        deck = remove_deck(deck, randomSpot)
        if turn == 1:
            player1 = insert_back_deck(player1, picked)
            turn = 2
        else:
            player2 = insert_back_deck(player2, picked)
            turn = 1

    # STEP 3 play until somebody wins
    gameOver = False
    numTricks = 0
    gameWinner = 0
    while gameOver == False:
        depth = 0  # where the face up cards are
        print(PLAYS.format(card1=player1.type, card2=player2.type))
        result = compare_card(player1, player2)

        # STEP 4 war (nothing moves yet, I only look further down)
        while result == 0 and gameOver == False:
            print(TIE)
            left1 = deck_size(player1) - depth - 1
            left2 = deck_size(player2) - depth - 1
            if left1 >= 4 and left2 >= 4:
                depth = depth + 4
                faceUp1 = search(player1, depth)
                faceUp2 = search(player2, depth)
                print(PLAYS.format(card1=faceUp1.type, card2=faceUp2.type))
                result = compare_card(faceUp1, faceUp2)
            elif left1 >= left2:
                print(CANNOT_FINISH.format(loser=2))
                gameWinner = 1
                gameOver = True
            else:
                print(CANNOT_FINISH.format(loser=1))
                gameWinner = 2
                gameOver = True

        if gameOver == False:
            # STEP 5 pick up, player 1's cards always go first
            laid = depth + 1
            if result == 1:
                for i in range(laid):
                    player1 = move_card_back(player1)
                for i in range(laid):
                    player1 = insert_back_deck(player1, copy_card(player2))
                    player2 = remove_deck(player2, 0)
            else:
                for j in range(laid):
                    player2 = insert_back_deck(player2, copy_card(player1))
                    player1 = remove_deck(player1, 0)
                for j in range(laid):
                    player2 = move_card_back(player2)
            if depth == 0:
                print(WINS_TRICK.format(winner=result))
            else:
                print(WINS_WAR.format(winner=result))
            size1 = deck_size(player1)
            size2 = deck_size(player2)
            print(PILES.format(count1=size1, count2=size2))
            numTricks = numTricks + 1

            # STEP 6 is it over?
            if size1 == 0 or size2 == 0:
                gameWinner = result
                gameOver = True
            elif numTricks == TRICK_LIMIT:
                print(LIMIT_REACHED)
                if size1 >= size2:
                    gameWinner = 1
                else:
                    gameWinner = 2
                gameOver = True

    clean_up(player1)
    clean_up(player2)
    return gameWinner
