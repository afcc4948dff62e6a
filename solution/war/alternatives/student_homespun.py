"""Model-written: one long play_round, while loops and Python lists for the table."""


def deck_size(head):
    count = 0
    current = head
    while current != None:
        count = count + 1
        current = current.nextptr
    return count


def search(head, spot):
    i = 0
    current = head
    while current != None:
        if i == spot:
            return current
        i = i + 1
        current = current.nextptr
    return None


def copy_card(card):
    new = Card(card.rank, card.type)
    return new


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        second = head.nextptr
        head.nextptr = None
        return second
    before = search(head, spot - 1)
    gone = before.nextptr
    before.nextptr = gone.nextptr
    gone.nextptr = None
    return head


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
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    top = head
    head = remove_deck(head, 0)
    head = insert_back_deck(head, top)
    return head


def clean_up(head):
    while head != None:
        head = remove_deck(head, 0)


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    p1 = None
    p2 = None
    turn = 1
    while deck != None:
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
    while p1 != None and p2 != None and tricks < TRICK_LIMIT:
        c1 = p1
        c2 = p2
        p1 = remove_deck(p1, 0)
        p2 = remove_deck(p2, 0)
        table1 = [c1]
        table2 = [c2]
        print(PLAYS.format(card1=c1.type, card2=c2.type))
        result = compare_card(c1, c2)
        while result == 0:
            print(TIE)
            if deck_size(p1) < 4 or deck_size(p2) < 4:
                if deck_size(p1) >= deck_size(p2):
                    print(CANNOT_FINISH.format(loser=2))
                    result = 1
                else:
                    print(CANNOT_FINISH.format(loser=1))
                    result = 2
                clean_up(p1)
                clean_up(p2)
                return result
            for i in range(4):
                table1.append(p1)
                p1 = remove_deck(p1, 0)
                table2.append(p2)
                p2 = remove_deck(p2, 0)
            print(PLAYS.format(card1=table1[-1].type, card2=table2[-1].type))
            result = compare_card(table1[-1], table2[-1])
        for card in table1 + table2:
            if result == 1:
                p1 = insert_back_deck(p1, card)
            else:
                p2 = insert_back_deck(p2, card)
        if len(table1) == 1:
            print(WINS_TRICK.format(winner=result))
        else:
            print(WINS_WAR.format(winner=result))
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))
        tricks = tricks + 1
    if p1 != None and p2 != None:
        print(LIMIT_REACHED)
    if deck_size(p1) >= deck_size(p2):
        winner = 1
    else:
        winner = 2
    clean_up(p1)
    clean_up(p2)
    return winner
