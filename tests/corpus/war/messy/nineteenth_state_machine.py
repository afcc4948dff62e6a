def deck_size(head):
    size = 0
    while True:
        if head == None:
            return size
        size += 1
        head = head.nextptr


def search(head, spot):
    found = None
    for i in range(deck_size(head)):
        if i == spot:
            found = head
        head = head.nextptr
    return found


def copy_card(card):
    twin = Card(card.rank, card.type)
    return twin


def remove_deck(head, spot):
    this = search(head, spot)
    if this == None:
        pass
    elif this == head:
        head = this.nextptr
        this.nextptr = None
    else:
        search(head, spot - 1).nextptr = this.nextptr
        this.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    end = head
    while True:
        if end.nextptr == None:
            end.nextptr = card
            return head
        end = end.nextptr


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    elif card1.type > card2.type:
        return 1
    else:
        return 2


def move_card_back(head):
    if head != None:
        this = head
        head = insert_back_deck(remove_deck(head, 0), this)
    return head


def clean_up(head):
    while head != None:
        head = remove_deck(head, 0)


def play_round():
    state = "deal"
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    A = B = tableA = tableB = None
    turn = "A"
    tricks = 0
    while state != "over":
        if state == "deal":
            spot = 0
            card = search(deck, spot)
            deck = remove_deck(deck, spot)
            if turn == "A":
                A = insert_back_deck(A, card)
                turn = "B"
            else:
                B = insert_back_deck(B, card)
                turn = "A"
            if deck == None:
                state = "lay"

        elif state == "lay":
            upA = A
            upB = B
            A = remove_deck(A, 0)
            B = remove_deck(B, 0)
            tableA = upA
            tableB = upB
            print(PLAYS.format(card1=upA, card2=upB))
            state = "compare"

        elif state == "compare":
            who = compare_card(upA, upB)
            if who == 0:
                state = "war"
            else:
                state = "collect"

        elif state == "war":
            print(TIE)
            if deck_size(A) < 4 or deck_size(B) < 4:
                if deck_size(A) >= deck_size(B):
                    print(CANNOT_FINISH.format(loser=2))
                else:
                    print(CANNOT_FINISH.format(loser=1))
                state = "over"
            else:
                for i in range(4):
                    cardA = A
                    cardB = B
                    A = remove_deck(A, 0)
                    B = remove_deck(B, 0)
                    tableA = insert_back_deck(tableA, cardA)
                    tableB = insert_back_deck(tableB, cardB)
                print(PLAYS.format(card1=cardA, card2=cardB))
                state = "compare"

        elif state == "collect":
            if deck_size(tableA) == 1:
                print(WINS_TRICK.format(winner=who))
            else:
                print(WINS_WAR.format(winner=who))
            for table in [tableA, tableB]:
                while table != None:
                    card = table
                    table = remove_deck(table, 0)
                    if who == 1:
                        A = insert_back_deck(A, card)
                    else:
                        B = insert_back_deck(B, card)
            print(PILES.format(count1=deck_size(A), count2=deck_size(B)))
            tricks += 1
            if A == None or B == None:
                state = "over"
            elif tricks == TRICK_LIMIT:
                print(LIMIT_REACHED)
                state = "over"
            else:
                state = "lay"

    if deck_size(A) >= deck_size(B):
        result = "1"
    else:
        result = "2"
    clean_up(A)
    clean_up(B)
    return result
