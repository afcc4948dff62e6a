def deck_size(head):
    temp = head
    num = 0
    while temp != None:
        temp = temp.nextptr
        num = num + 1
    return num


def search(head, spot):
    if head == None:
        return None
    if spot < 0:
        return None
    if spot >= deck_size(head):
        return None
    temp = head
    for i in range(spot):
        temp = temp.nextptr
    return temp


def copy_card(card):
    temp = Card(card.rank, card.type, None)
    return temp


def remove_deck(head, spot):
    if search(head, spot) == None:
        return head
    if spot == 0:
        temp = head.nextptr
        head.nextptr = None
        return temp
    temp = search(head, spot - 1)
    temp2 = search(head, spot)
    temp3 = search(head, spot + 1)
    temp.nextptr = temp3
    temp2.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        head = card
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
    if head == None:
        return head
    if head.nextptr == None:
        return head
    temp = head.nextptr
    head.nextptr = None
    temp = insert_back_deck(temp, head)
    return temp


def clean_up(head):
    while head != None:
        temp = head.nextptr
        head.nextptr = None
        head = temp


def play_round():
    deck = open_card_deck()
    num = deck_size(deck)
    print(DECK_HAS.format(count=num))
    deck1 = None
    deck2 = None
    for i in range(num):
        spot = random.randrange(num - i)
        temp = search(deck, spot)
        deck = remove_deck(deck, spot)
        if i % 2 == 0:
            deck1 = insert_back_setup(deck1, temp.type, temp.rank)
        if i % 2 == 1:
            deck2 = insert_back_setup(deck2, temp.type, temp.rank)

    tricks = 0
    while deck1 != None and deck2 != None and tricks < 1000:
        print(PLAYS.format(card1=deck1.type, card2=deck2.type))
        if compare_card(deck1, deck2) == 1:
            deck1 = move_card_back(deck1)
            deck1 = insert_back_deck(deck1, copy_card(deck2))
            deck2 = remove_deck(deck2, 0)
            print(WINS_TRICK.format(winner=1))
            tricks = tricks + 1
        elif compare_card(deck1, deck2) == 2:
            deck2 = insert_back_deck(deck2, copy_card(deck1))
            deck1 = remove_deck(deck1, 0)
            deck2 = move_card_back(deck2)
            print(WINS_TRICK.format(winner=2))
        else:
            print(TIE)
            if deck_size(deck1) < 5 or deck_size(deck2) < 5:
                if deck_size(deck1) >= deck_size(deck2):
                    print(CANNOT_FINISH.format(loser=2))
                    return 1
                else:
                    print(CANNOT_FINISH.format(loser=1))
                    return 2
            war1 = search(deck1, 4)
            war2 = search(deck2, 4)
            print(PLAYS.format(card1=war1.type, card2=war2.type))
            if compare_card(war1, war2) == 1:
                for i in range(5):
                    deck1 = move_card_back(deck1)
                for i in range(5):
                    deck1 = insert_back_deck(deck1, copy_card(search(deck2, i)))
                for i in range(5):
                    deck2 = remove_deck(deck2, 0)
                print(WINS_WAR.format(winner=1))
            elif compare_card(war1, war2) == 2:
                for i in range(5):
                    deck2 = insert_back_deck(deck2, copy_card(search(deck1, i)))
                for i in range(4):
                    deck1 = remove_deck(deck1, 0)
                for i in range(5):
                    deck2 = move_card_back(deck2)
                print(WINS_WAR.format(winner=2))
            else:
                # double war
                print(TIE)
                war1 = search(deck1, 8)
                war2 = search(deck2, 8)
                print(PLAYS.format(card1=war1.type, card2=war2.type))
                if compare_card(war1, war2) == 1:
                    for i in range(9):
                        deck1 = move_card_back(deck1)
                    for i in range(9):
                        deck1 = insert_back_deck(deck1, copy_card(search(deck2, i)))
                    for i in range(9):
                        deck2 = remove_deck(deck2, 0)
                    print(WINS_WAR.format(winner=1))
                else:
                    for i in range(9):
                        deck2 = insert_back_deck(deck2, copy_card(search(deck1, i)))
                    for i in range(9):
                        deck1 = remove_deck(deck1, 0)
                    for i in range(9):
                        deck2 = move_card_back(deck2)
                    print(WINS_WAR.format(winner=2))
        print(PILES.format(count1=deck_size(deck1), count2=deck_size(deck2)))

    if deck1 != None and deck2 != None:
        print(LIMIT_REACHED)
    clean_up(deck1)
    clean_up(deck2)
    if deck_size(deck1) >= deck_size(deck2):
        winner = 1
    else:
        winner = 2
    return winner
