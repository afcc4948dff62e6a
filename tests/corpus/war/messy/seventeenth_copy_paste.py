"""Copies one block for each player and edits the copy."""


def deck_size(head):
    k = 0
    node = head
    while node:
        node = node.nextptr
        k = k + 1
    return k


def search(head, spot):
    if spot < 0:
        return None
    node = head
    while node and spot > 0:
        node = node.nextptr
        spot -= 1
    return node


def copy_card(card):
    tmp = Card(card.rank, card.type, None)
    return tmp


def remove_deck(head, spot):
    prev = None
    node = head
    k = 0
    while node is not None and k != spot:
        prev = node
        node = node.nextptr
        k += 1
    if node is None:
        return head
    if prev is None:
        head = node.nextptr
    else:
        prev.nextptr = node.nextptr
    node.nextptr = None
    return head


def insert_back_deck(head, card):
    node = head
    while node.nextptr is not None:
        node = node.nextptr
    node.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    tmp = head.nextptr
    head.nextptr = None
    return insert_back_deck(tmp, head)


def clean_up(head):
    while head is not None:
        tmp = head.nextptr
        head.nextptr = None
        head = tmp


def deal_out(deck):
    player1 = None
    player2 = None
    turn = 1
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if turn == 1:
            player1 = insert_back_deck(player1, card)
        else:
            player2 = insert_back_deck(player2, card)
        turn = 3 - turn
    return player1, player2


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    player1, player2 = deal_out(deck)
    rounds = 0
    while player1 != None and player2 != None:
        if rounds == 1000:
            print(LIMIT_REACHED)
            break
        rounds = rounds + 1
        print(PLAYS.format(card1=player1.type, card2=player2.type))
        if player1.rank > player2.rank:
            player1 = move_card_back(player1)
            player1 = insert_back_deck(player1, copy_card(player2))
            player2 = remove_deck(player2, 0)
            print(WINS_TRICK.format(winner=1))
            print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))
        elif player2.rank > player1.rank:
            player2 = insert_back_deck(player2, copy_card(player1))
            player2 = move_card_back(player2)
            player1 = remove_deck(player1, 0)
            print(WINS_TRICK.format(winner=2))
            print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))
        else:
            print(TIE)
            if deck_size(player1) < 4 or deck_size(player2) < 4:
                if deck_size(player1) >= deck_size(player2):
                    print(CANNOT_FINISH.format(loser=2))
                else:
                    print(CANNOT_FINISH.format(loser=1))
                break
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
                print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))
            elif war2.rank > war1.rank:
                for i in range(4):
                    player2 = insert_back_deck(player2, copy_card(player1))
                    player1 = remove_deck(player1, 0)
                for i in range(5):
                    player2 = move_card_back(player2)
                print(WINS_WAR.format(winner=1))
                print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))
    if deck_size(player1) >= deck_size(player2):
        clean_up(player1)
        clean_up(player1)
        return 1
    else:
        clean_up(player1)
        clean_up(player1)
        return 2
