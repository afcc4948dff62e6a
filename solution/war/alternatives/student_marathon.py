def deck_size(head):
    count = 0
    current = head
    while current != None:
        count = count + 1
        current = current.nextptr
    return count


def search(head, spot):
    position = 0
    current = head
    while current != None:
        if position == spot:
            return current
        current = current.nextptr
        position = position + 1
    return None


def copy_card(card):
    new_card = Card(card.rank, card.type)
    return new_card


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        new_head = head.nextptr
        head.nextptr = None
        return new_head
    before = head
    for i in range(spot - 1):
        before = before.nextptr
    removed = before.nextptr
    before.nextptr = removed.nextptr
    removed.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    last = head
    while last.nextptr != None:
        last = last.nextptr
    last.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    second = head.nextptr
    head.nextptr = None
    return insert_back_deck(second, head)


def clean_up(head):
    while head != None:
        saved = head.nextptr
        head.nextptr = None
        head = saved


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))

    # deal the cards
    p1 = None
    p2 = None
    turn = 1
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if turn == 1:
            p1 = insert_back_deck(p1, card)
            turn = 2
        else:
            p2 = insert_back_deck(p2, card)
            turn = 1

    # play the game
    tricks = 0
    winner = 0
    while winner == 0:
        table1 = []
        table2 = []
        to_lay = 1
        result = 0
        while result == 0 and winner == 0:
            for i in range(to_lay):
                table1.append(p1)
                p1 = remove_deck(p1, 0)
                table2.append(p2)
                p2 = remove_deck(p2, 0)
            print(PLAYS.format(card1=table1[-1], card2=table2[-1]))
            result = compare_card(table1[-1], table2[-1])
            if result == 0:
                print(TIE)
                to_lay = FACE_DOWN + 1
                if deck_size(p1) < to_lay or deck_size(p2) < to_lay:
                    if deck_size(p2) > deck_size(p1):
                        winner = 2
                    else:
                        winner = 1
                    print(CANNOT_FINISH.format(loser=3 - winner))
        if winner != 0:
            break

        for won in table1 + table2:
            if result == 1:
                p1 = insert_back_deck(p1, won)
            else:
                p2 = insert_back_deck(p2, won)
        if len(table1) == 1:
            print(WINS_TRICK.format(winner=result))
        else:
            print(WINS_WAR.format(winner=result))
        size1 = deck_size(p1)
        size2 = deck_size(p2)
        print(PILES.format(count1=size1, count2=size2))
        tricks = tricks + 1

        if size1 == 0:
            winner = 2
        elif size2 == 0:
            winner = 1
        elif tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            if size1 >= size2:
                winner = 1
            else:
                winner = 2

    clean_up(p1)
    clean_up(p2)
    return winner
