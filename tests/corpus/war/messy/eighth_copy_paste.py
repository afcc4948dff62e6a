"""Model-written: every branch copied out in full, with no helpers."""


def search(head, spot):
    current = head
    count = 0
    while count != spot:
        current = current.nextptr
        count = count + 1
    return current


def move_card_back(head):
    if head == None:
        return head
    first = head
    head = head.nextptr
    current = head
    while current.nextptr != None:
        current = current.nextptr
    current.nextptr = first
    first.nextptr = None
    return head


def clean_up(head):
    current = head
    while current.nextptr != None:
        after = current.nextptr
        current.nextptr = None
        current = after


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    player1 = None
    player2 = None
    while deck_size(deck) > 0:
        number = random.randrange(deck_size(deck))
        player2 = insert_back_deck(player2, copy_card(search(deck, number)))
        deck = remove_deck(deck, number)
        number = random.randrange(deck_size(deck))
        player1 = insert_back_deck(player1, copy_card(search(deck, number)))
        deck = remove_deck(deck, number)

    tricks = 0
    while deck_size(player1) > 0 and deck_size(player2) > 0 and tricks < 1000:
        tricks = tricks + 1
        card1 = copy_card(player1)
        card2 = copy_card(player2)
        player1 = remove_deck(player1, 0)
        player2 = remove_deck(player2, 0)
        print(PLAYS.format(card1=card1.type, card2=card2.type))
        if compare_card(card1, card2) == 1:
            player1 = insert_back_deck(player1, card1)
            player1 = insert_back_deck(player1, card2)
            print(WINS_TRICK.format(winner=1))
            print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))
        elif compare_card(card1, card2) == 2:
            player2 = insert_back_deck(player2, card2)
            player2 = insert_back_deck(player2, card1)
            print(WINS_TRICK.format(winner=2))
            print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))
        else:
            print(TIE)
            war1 = [card1]
            war2 = [card2]
            for i in range(4):
                war1.append(copy_card(player1))
                player1 = remove_deck(player1, 0)
                war2.append(copy_card(player2))
                player2 = remove_deck(player2, 0)
            print(PLAYS.format(card1=war1[-1].type, card2=war2[-1].type))
            if compare_card(war1[-1], war2[-1]) == 1:
                for card in war1:
                    player1 = insert_back_deck(player1, card)
                for card in war2:
                    player1 = insert_back_deck(player1, card)
                print(WINS_WAR.format(winner=1))
            else:
                for card in war2:
                    player2 = insert_back_deck(player2, card)
                for card in war1:
                    player2 = insert_back_deck(player2, card)
                print(WINS_WAR.format(winner=2))

    if deck_size(player1) == 0:
        return 2
    if deck_size(player2) == 0:
        return 1
    print(LIMIT_REACHED)
    if deck_size(player1) >= deck_size(player2):
        return 1
    else:
        return 2
