"""Model-written: never shuffles, types its own lines, and returns nothing."""


def deck_size(head):
    count = 0
    current = head
    while current != None:
        count += 1
        current = current.nextptr
    return count


def search(head, spot):
    current = head
    count = 0
    while current != None:
        if count == spot:
            return current
        count += 1
        current = current.nextptr
    return None


def copy_card(card):
    return Card(card.type, card.rank)


def remove_deck(head, spot):
    if head == None or spot < 0 or spot >= deck_size(head):
        return head
    current = search(head, spot)
    if spot == 0:
        head = current.nextptr
        current.nextptr = None
        return head
    prev = search(head, spot - 1)
    prev.nextptr = current.nextptr
    current.nextptr = None
    return prev


def insert_back_deck(head, card):
    if head == None:
        return card
    current = head
    while current.nextptr != None:
        current = current.nextptr
    current.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card2.rank > card1.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    top = head
    head = head.nextptr
    top.nextptr = None
    return insert_back_deck(head, top)


def clean_up(head):
    while head != None:
        temp = head.nextptr
        head.nextptr = None
        head = temp


def draw_card(hand):
    return hand, remove_deck(hand, 0)


def play_round():
    deck = open_card_deck()
    print(f"The deck has {deck_size(deck)} cards.")
    playerOne = None
    playerTwo = None
    while deck != None:
        card, deck = draw_card(deck)
        playerOne = insert_back_deck(playerOne, card)
        if deck != None:
            card, deck = draw_card(deck)
            playerTwo = insert_back_deck(playerTwo, card)
    while playerOne != None and playerTwo != None:
        cardOne, playerOne = draw_card(playerOne)
        cardTwo, playerTwo = draw_card(playerTwo)
        listOne = [cardOne]
        listTwo = [cardTwo]
        kind = "trick"
        print(f"Player 1 plays {cardOne}. Player 2 plays {cardTwo}")
        while compare_card(cardOne, cardTwo) == 0:
            print("Tie! W-A-R")
            kind = "war"
            if deck_size(playerOne) < 4 or deck_size(playerTwo) < 4:
                if deck_size(playerOne) >= deck_size(playerTwo):
                    print("Player 2 can't finish the war.")
                else:
                    print("Player 1 can't finish the war.")
                clean_up(playerOne)
                clean_up(playerTwo)
                return
            for i in range(4):
                cardOne, playerOne = draw_card(playerOne)
                cardTwo, playerTwo = draw_card(playerTwo)
                listOne.append(cardOne)
                listTwo.append(cardTwo)
            print(f"Player 1 plays {cardOne}. Player 2 plays {cardTwo}")
        winner = compare_card(cardOne, cardTwo)
        for card in listOne + listTwo:
            if winner == 1:
                playerOne = insert_back_deck(playerOne, card)
            else:
                playerTwo = insert_back_deck(playerTwo, card)
        print(f"Player {winner} wins the {kind}.")
        print(f"Piles: player 1 has {deck_size(playerOne)}, player 2 has {deck_size(playerTwo)}.")
    clean_up(playerOne)
    clean_up(playerTwo)
