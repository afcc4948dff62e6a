def deck_size(head):
    temp = head
    num = 0
    while temp != None:
        temp = temp.nextptr
        num = num + 1
    return num


def search(head, spot):
    temp = head
    num = 0
    while num < spot:
        temp = temp.nextptr
        num = num + 1
    return temp


def copy_card(card):
    temp = Card(card.rank, card.type, card.nextptr)
    return temp


def remove_deck(head, spot):
    if spot < 0:
        return head
    if spot >= deck_size(head):
        return head
    if spot == 0:
        temp2 = head
        head = head.nextptr
        temp2.nextptr = None
        return head
    temp = head
    num = 0
    while num < spot - 1:
        temp = temp.nextptr
        num = num + 1
    temp2 = temp.nextptr
    temp.nextptr = temp2.nextptr
    temp2.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    temp = head
    while temp.nextptr != None:
        temp = temp.nextptr
    temp.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    if card2.rank > card1.rank:
        return 2
    if card2.rank == card1.rank:
        return 0


def move_card_back(head):
    if head.nextptr == None:
        return head
    temp = head
    while temp.nextptr != None:
        temp = temp.nextptr
    temp.nextptr = head
    temp2 = head.nextptr
    head.nextptr = None
    return temp2


def clean_up(head):
    temp = head
    while temp != None:
        temp2 = temp.nextptr
        temp.nextptr = None
        temp = temp2


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    player1 = None
    player2 = None
    while deck != None:
        num = random.randrange(deck_size(deck))
        temp = search(deck, num)
        deck = remove_deck(deck, num)
        player1 = insert_back_deck(player1, temp)
        num = random.randrange(deck_size(deck))
        temp = search(deck, num)
        deck = remove_deck(deck, num)
        player2 = insert_back_deck(player2, temp)

    turns = 0
    while player1 != None and player2 != None and turns < 1000:
        turns = turns + 1
        a1 = player1
        player1 = remove_deck(player1, 0)
        b1 = player2
        player2 = remove_deck(player2, 0)
        print(PLAYS.format(card1=a1.type, card2=b1.type))
        # PLAYER 1
        if compare_card(a1, b1) == 1:
            player1 = insert_back_deck(player1, a1)
            player1 = insert_back_deck(player1, b1)
            print(WINS_TRICK.format(winner=1))
            print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))
        # PLAYER 2
        elif compare_card(a1, b1) == 2:
            player2 = insert_back_deck(player2, b1)
            player2 = insert_back_deck(player2, a1)
            print(WINS_TRICK.format(winner=2))
            print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))
        # WAR
        else:
            print(TIE)
            if deck_size(player1) < 4:
                print(CANNOT_FINISH.format(loser=1))
                return 2
            if deck_size(player2) < 4:
                print(CANNOT_FINISH.format(loser=2))
                return 1
            a2 = player1
            player1 = remove_deck(player1, 0)
            b2 = player2
            player2 = remove_deck(player2, 0)
            a3 = player1
            player1 = remove_deck(player1, 0)
            b3 = player2
            player2 = remove_deck(player2, 0)
            a4 = player1
            player1 = remove_deck(player1, 0)
            b4 = player2
            player2 = remove_deck(player2, 0)
            a5 = player1
            player1 = remove_deck(player1, 0)
            b5 = player2
            player2 = remove_deck(player2, 0)
            print(PLAYS.format(card1=a5.type, card2=b5.type))
            # PLAYER 1
            if compare_card(a5, b5) == 1:
                player1 = insert_back_deck(player1, a1)
                player1 = insert_back_deck(player1, b1)
                player1 = insert_back_deck(player1, a2)
                player1 = insert_back_deck(player1, b2)
                player1 = insert_back_deck(player1, a3)
                player1 = insert_back_deck(player1, b3)
                player1 = insert_back_deck(player1, a4)
                player1 = insert_back_deck(player1, b4)
                player1 = insert_back_deck(player1, a5)
                player1 = insert_back_deck(player1, b5)
                print(WINS_WAR.format(winner=1))
                print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))
            # PLAYER 2
            else:
                player2 = insert_back_deck(player2, a1)
                player2 = insert_back_deck(player2, b1)
                player2 = insert_back_deck(player2, a2)
                player2 = insert_back_deck(player2, b2)
                player2 = insert_back_deck(player2, a3)
                player2 = insert_back_deck(player2, b3)
                player2 = insert_back_deck(player2, a4)
                player2 = insert_back_deck(player2, b4)
                player2 = insert_back_deck(player2, b5)
                print(WINS_WAR.format(winner=1))
                print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))

    if player1 != None and player2 != None:
        print(LIMIT_REACHED)
    if deck_size(player1) >= deck_size(player2):
        clean_up(player1)
        clean_up(player2)
        return 1
    else:
        clean_up(player1)
        clean_up(player2)
        return 2
