"""Model-written: one long play_round with p1 and p2, duplicated branches and literals."""


def deck_size(head):
    count = 0
    current = head
    while current is not None:
        count = count + 1
        current = current.nextptr
    return count


def search(head, spot):
    if spot < 0:
        return None
    current = head
    i = 0
    while current is not None:
        if i == spot:
            return current
        current = current.nextptr
        i = i + 1
    return None


def copy_card(card):
    new_card = Card(card.rank, card.type)
    new_card.nextptr = None
    return new_card


def remove_deck(head, spot):
    if head is None or spot < 0:
        return head
    if spot == 0:
        new_head = head.nextptr
        head.nextptr = None
        return new_head
    prev = head
    current = head.nextptr
    i = 1
    while current is not None and i < spot:
        prev = current
        current = current.nextptr
        i = i + 1
    if current is not None:
        prev.nextptr = current.nextptr
        current.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        head = card
    else:
        current = head
        while current.nextptr is not None:
            current = current.nextptr
        current.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        result = 1
    elif card1.rank < card2.rank:
        result = 2
    else:
        result = 0
    return result


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    first = head
    head = head.nextptr
    first.nextptr = None
    last = head
    while last.nextptr is not None:
        last = last.nextptr
    last.nextptr = first
    return head


def clean_up(head):
    current = head
    while current is not None:
        temp = current.nextptr
        current.nextptr = None
        current = temp


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))

    # deal the cards
    p1 = None
    p2 = None
    turn = 1
    while deck is not None:
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if turn == 1:
            p1 = insert_back_deck(p1, card)
            turn = 2
        else:
            p2 = insert_back_deck(p2, card)
            turn = 1

    tricks = 0
    while p1 is not None and p2 is not None:
        if tricks == 1000:
            print(LIMIT_REACHED)
            break
        c1 = p1
        p1 = remove_deck(p1, 0)
        c2 = p2
        p2 = remove_deck(p2, 0)
        print(PLAYS.format(card1=c1.type, card2=c2.type))
        result = compare_card(c1, c2)
        if result == 1:
            p1 = insert_back_deck(p1, c1)
            p1 = insert_back_deck(p1, c2)
            print(WINS_TRICK.format(winner=1))
        elif result == 2:
            p2 = insert_back_deck(p2, c1)
            p2 = insert_back_deck(p2, c2)
            print(WINS_TRICK.format(winner=2))
        else:
            # WAR
            table1 = [c1]
            table2 = [c2]
            while result == 0:
                print(TIE)
                if deck_size(p1) < 4 or deck_size(p2) < 4:
                    if deck_size(p1) >= deck_size(p2):
                        print(CANNOT_FINISH.format(loser=2))
                        winner = 1
                    else:
                        print(CANNOT_FINISH.format(loser=1))
                        winner = 2
                    clean_up(p1)
                    clean_up(p2)
                    return winner
                for _ in range(4):
                    table1.append(p1)
                    p1 = remove_deck(p1, 0)
                    table2.append(p2)
                    p2 = remove_deck(p2, 0)
                up1 = table1[-1]
                up2 = table2[-1]
                print(PLAYS.format(card1=up1.type, card2=up2.type))
                result = compare_card(up1, up2)
            if result == 1:
                for card in table1:
                    p1 = insert_back_deck(p1, card)
                for card in table2:
                    p1 = insert_back_deck(p1, card)
                print(WINS_WAR.format(winner=1))
            else:
                for card in table1:
                    p2 = insert_back_deck(p2, card)
                for card in table2:
                    p2 = insert_back_deck(p2, card)
                print(WINS_WAR.format(winner=2))
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))
        tricks = tricks + 1

    size1 = deck_size(p1)
    size2 = deck_size(p2)
    clean_up(p1)
    clean_up(p2)
    if size1 >= size2:
        return 1
    return 2
