def deck_size(head):
    count = 0
    current = head
    while current != None:
        count = count + 1
        current = current.nextptr
    return count


def search(head, spot):
    current = head
    index = 0
    while current != None and index < spot:
        current = current.nextptr
        index = index + 1
    return current


def copy_card(card):
    new_card = Card(card.rank, card.type)
    return new_card


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    target = search(head, spot)
    if spot == 0:
        head = head.nextptr
    else:
        before = search(head, spot - 1)
        before.nextptr = target.nextptr
    target.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    last = search(head, deck_size(head) - 1)
    last.nextptr = card
    return head


def compare_card(card1, card2):
    result = 0
    if card1.rank > card2.rank:
        result = 1
    if card2.rank > card1.rank:
        result = 2
    return result


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    top = head
    head = remove_deck(head, 0)
    return insert_back_deck(head, top)


def clean_up(head):
    while not empty(head):
        head = remove_deck(head, 0)


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    player1 = None
    player2 = None
    dealt = 0
    while not empty(deck):
        dealt = dealt + 1
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if dealt % 2 == 0:
            player1 = insert_back_deck(player1, card)
        else:
            player2 = insert_back_deck(player2, card)

    done = False
    tricks = 0
    while done == False:
        table1 = []
        table2 = []
        to_lay = 1
        result = 0
        while result == 0 and done == False:
            for i in range(to_lay):
                table1.append(copy_card(player1))
                player1 = remove_deck(player1, 0)
                table2.append(copy_card(player2))
                player2 = remove_deck(player2, 0)
            print(PLAYS.format(card1=table1[-1], card2=table2[-1]))
            result = compare_card(table1[-1], table2[-1])
            if result == 0:
                print(TIE)
                to_lay = 4
                if deck_size(player1) < 4 or deck_size(player2) < 4:
                    done = True
                    if deck_size(player1) >= deck_size(player2):
                        print(CANNOT_FINISH.format(loser=2))
                    else:
                        print(CANNOT_FINISH.format(loser=1))
        if done == False:
            if result == 1:
                for card in table1 + table2:
                    player1 = insert_back_deck(player1, card)
            else:
                for card in table2 + table1:
                    player2 = insert_back_deck(player2, card)
            if to_lay == 1:
                print(WINS_TRICK.format(winner=result))
            else:
                print(WINS_WAR.format(winner=result))
            print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))
            tricks = tricks + 1
            if empty(player1) or empty(player2):
                done = True
            elif tricks == TRICK_LIMIT:
                print(LIMIT_REACHED)
                done = True

    if deck_size(player1) >= deck_size(player2):
        winner = 1
    else:
        winner = 2
    return winner
