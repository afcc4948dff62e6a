"""Model-written: a beginner's copied blocks, with no helpers and a leftover print."""


def search(head, spot):
    x = head
    for i in range(spot):
        x = x.nextptr
    return x


def remove_deck(head, spot):
    if spot == 0:
        x = head.nextptr
        head.nextptr = None
        return x
    x = head
    for i in range(spot - 1):
        x = x.nextptr
    x.nextptr = x.nextptr.nextptr
    return head


def move_card_back(head):
    x = copy_card(head)
    head = remove_deck(head, 0)
    head = insert_back_deck(head, x)
    return head


def play_round():
    cards = open_card_deck()
    player1 = None
    player2 = None
    print(DECK_HAS.format(count=deck_size(cards)))
    while cards != None:
        num = random.randrange(deck_size(cards))
        player1 = insert_back_deck(player1, copy_card(search(cards, num)))
        cards = remove_deck(cards, num)
        num = random.randrange(deck_size(cards))
        player2 = insert_back_deck(player2, copy_card(search(cards, num)))
        cards = remove_deck(cards, num)
    print("dealt", deck_size(player1), deck_size(player2))

    while player1 != None and player2 != None:
        print(PLAYS.format(card1=player1.type, card2=player2.type))
        if player1.rank > player2.rank:
            player1 = move_card_back(player1)
            player1 = insert_back_deck(player1, copy_card(player2))
            player2 = remove_deck(player2, 0)
            print(WINS_TRICK.format(winner=1))
            print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))
        elif player2.rank > player1.rank:
            player2 = move_card_back(player2)
            player2 = insert_back_deck(player2, copy_card(player1))
            player1 = remove_deck(player1, 0)
            print(WINS_TRICK.format(winner=2))
            print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))
        else:
            print(TIE)
            war1 = search(player1, 4)
            war2 = search(player2, 4)
            print(PLAYS.format(card1=war1.type, card2=war2.type))
            if war1.rank > war2.rank:
                for i in range(5):
                    player1 = move_card_back(player1)
                for i in range(5):
                    player1 = insert_back_deck(player1, copy_card(player2))
                    player2 = remove_deck(player2, 0)
                print(WINS_WAR.format(winner=1))
            else:
                for i in range(5):
                    player2 = move_card_back(player2)
                for i in range(5):
                    player2 = insert_back_deck(player2, copy_card(player1))
                    player1 = remove_deck(player1, 0)
                print(WINS_WAR.format(winner=1))

    if deck_size(player1) >= deck_size(player2):
        return 1
    else:
        return 2
