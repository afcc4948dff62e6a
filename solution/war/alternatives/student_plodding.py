"""Model-written: one long flat play_round, with everything written out for each player."""


def deck_size(head):
    if head == None:
        return 0
    size = 1
    temp = head
    while temp.nextptr != None:
        temp = temp.nextptr
        size = size + 1
    return size


def search(head, spot):
    if spot < 0:
        return None
    if spot >= deck_size(head):
        return None
    temp = head
    for i in range(spot):
        temp = temp.nextptr
    return temp


def copy_card(card):
    new_rank = card.rank
    new_type = card.type
    new_card = Card(new_rank, new_type)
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
    gone = before.nextptr
    before.nextptr = gone.nextptr
    gone.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        head = card
    else:
        temp = head
        while temp.nextptr != None:
            temp = temp.nextptr
        temp.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    if card1.rank < card2.rank:
        return 2
    return 0


def move_card_back(head):
    if head == None:
        return None
    if head.nextptr == None:
        return head
    second = head.nextptr
    temp = head
    while temp.nextptr != None:
        temp = temp.nextptr
    temp.nextptr = head
    head.nextptr = None
    return second


def clean_up(head):
    temp = head
    while temp != None:
        after = temp.nextptr
        temp.nextptr = None
        temp = after


def play_round():
    deck = open_card_deck()
    total = deck_size(deck)
    print(DECK_HAS.format(count=total))
    p1 = None
    p2 = None
    for i in range(total):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if i % 2 == 0:
            p1 = insert_back_deck(p1, card)
        else:
            p2 = insert_back_deck(p2, card)
    tricks = 0
    while True:
        c1 = p1
        p1 = remove_deck(p1, 0)
        c2 = p2
        p2 = remove_deck(p2, 0)
        table1 = c1
        table2 = c2
        print(PLAYS.format(card1=c1.type, card2=c2.type))
        result = compare_card(c1, c2)
        was_war = False
        while result == 0:
            print(TIE)
            was_war = True
            size1 = deck_size(p1)
            size2 = deck_size(p2)
            if size1 < 4 or size2 < 4:
                clean_up(p1)
                clean_up(p2)
                clean_up(table1)
                clean_up(table2)
                if size1 >= size2:
                    print(CANNOT_FINISH.format(loser=2))
                    return 1
                else:
                    print(CANNOT_FINISH.format(loser=1))
                    return 2
            for j in range(4):
                c1 = p1
                p1 = remove_deck(p1, 0)
                table1 = insert_back_deck(table1, c1)
                c2 = p2
                p2 = remove_deck(p2, 0)
                table2 = insert_back_deck(table2, c2)
            print(PLAYS.format(card1=c1.type, card2=c2.type))
            result = compare_card(c1, c2)
        while table1 != None:
            card = table1
            table1 = remove_deck(table1, 0)
            if result == 1:
                p1 = insert_back_deck(p1, card)
            else:
                p2 = insert_back_deck(p2, card)
        while table2 != None:
            card = table2
            table2 = remove_deck(table2, 0)
            if result == 1:
                p1 = insert_back_deck(p1, card)
            else:
                p2 = insert_back_deck(p2, card)
        if was_war == True:
            print(WINS_WAR.format(winner=result))
        else:
            print(WINS_TRICK.format(winner=result))
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))
        tricks = tricks + 1
        if p1 == None:
            clean_up(p2)
            return 2
        if p2 == None:
            clean_up(p1)
            return 1
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            if deck_size(p1) >= deck_size(p2):
                answer = 1
            else:
                answer = 2
            clean_up(p1)
            clean_up(p2)
            return answer
