"""Model-written: one long play_round that copies every card it moves, with flags and f-strings."""


def deck_size(head):
    num = 0
    temp = head
    while temp is not None:
        num = num + 1
        temp = temp.nextptr
    return num


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    temp = head
    for _ in range(spot):
        temp = temp.nextptr
    return temp


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    temp = search(head, spot)
    if temp is None:
        return head
    if spot == 0:
        head = temp.nextptr
    else:
        search(head, spot - 1).nextptr = temp.nextptr
    temp.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    temp = head
    while temp.nextptr is not None:
        temp = temp.nextptr
    temp.nextptr = card
    return head


def compare_card(card1, card2):
    answer = 0
    if card1.rank > card2.rank:
        answer = 1
    if card1.rank < card2.rank:
        answer = 2
    return answer


def move_card_back(head):
    if deck_size(head) > 1:
        temp = head
        head = remove_deck(head, 0)
        head = insert_back_deck(head, temp)
    return head


def clean_up(head):
    while head is not None:
        head = remove_deck(head, 0)


def play_round():
    myDeck = open_card_deck()
    print(f"The deck has {deck_size(myDeck)} cards.")
    hand1 = None
    hand2 = None
    firstPlayersTurn = True
    while not empty(myDeck):
        randNum = random.randint(0, deck_size(myDeck) - 1)
        picked = copy_card(search(myDeck, randNum))
        myDeck = remove_deck(myDeck, randNum)
        if firstPlayersTurn:
            hand1 = insert_back_deck(hand1, picked)
        else:
            hand2 = insert_back_deck(hand2, picked)
        firstPlayersTurn = not firstPlayersTurn

    gameOver = False
    numTricks = 0
    champion = 0
    while not gameOver:
        # lay the top cards
        laid1 = [copy_card(hand1)]
        laid2 = [copy_card(hand2)]
        hand1 = remove_deck(hand1, 0)
        hand2 = remove_deck(hand2, 0)
        print(f"Player 1 plays {laid1[0].type}. Player 2 plays {laid2[0].type}.")
        who = compare_card(laid1[0], laid2[0])
        word = "trick"

        while who == 0 and not gameOver:
            print("Tie! W-A-R!")
            word = "war"
            if deck_size(hand1) >= 4 and deck_size(hand2) >= 4:
                for k in range(4):
                    laid1.append(copy_card(search(hand1, k)))
                    laid2.append(copy_card(search(hand2, k)))
                for _ in range(4):
                    hand1 = remove_deck(hand1, 0)
                    hand2 = remove_deck(hand2, 0)
                print(f"Player 1 plays {laid1[-1].type}. Player 2 plays {laid2[-1].type}.")
                who = compare_card(laid1[-1], laid2[-1])
            else:
                gameOver = True
                if deck_size(hand1) < deck_size(hand2):
                    print("Player 1 cannot finish the war.")
                    champion = 2
                else:
                    print("Player 2 cannot finish the war.")
                    champion = 1

        if not gameOver:
            for c in laid1 + laid2:
                if who == 1:
                    hand1 = insert_back_deck(hand1, c)
                else:
                    hand2 = insert_back_deck(hand2, c)
            print(f"Player {who} wins the {word}.")
            size1 = deck_size(hand1)
            size2 = deck_size(hand2)
            print(f"Piles: player 1 has {size1}, player 2 has {size2}.")
            numTricks = numTricks + 1
            if size1 == 0 or size2 == 0:
                champion = who
                gameOver = True
            elif numTricks == 1000:
                print("Trick limit reached.")
                champion = 1 if size1 >= size2 else 2
                gameOver = True

    clean_up(hand1)
    clean_up(hand2)
    return champion
