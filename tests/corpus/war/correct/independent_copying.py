"""Moves a card by copying it and removing the original; the pots are linked lists."""


def deck_size(head):
    if head is None:
        return 0
    size = 1
    temp = head
    while temp.nextptr is not None:
        temp = temp.nextptr
        size += 1
    return size


def search(head, spot):
    if spot < 0:
        return None
    temp = head
    while spot > 0 and temp is not None:
        temp = temp.nextptr
        spot -= 1
    return temp


def copy_card(card):
    duplicate = Card(0, "")
    duplicate.rank = card.rank
    duplicate.type = card.type
    duplicate.nextptr = None
    return duplicate


def remove_deck(head, spot):
    if head is None:
        return None
    if spot == 0:
        temp = head
        head = head.nextptr
        temp.nextptr = None
        return head
    before = search(head, spot - 1)
    if before is None or before.nextptr is None:
        return head
    temp = before.nextptr
    before.nextptr = temp.nextptr
    temp.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is not None:
        temp = head
        while temp.nextptr:
            temp = temp.nextptr
        temp.nextptr = card
        return head
    return card


def compare_card(card1, card2):
    result = 0
    if card1.rank > card2.rank:
        result = 1
    elif card2.rank > card1.rank:
        result = 2
    return result


def move_card_back(head):
    if head is not None and head.nextptr is not None:
        first = head
        head = first.nextptr
        first.nextptr = None
        insert_back_deck(head, first)
    return head


def clean_up(head):
    while head is not None:
        temp = head
        head = head.nextptr
        temp.nextptr = None


def give(from_pile, to_pile, spot):
    to_pile = insert_back_deck(to_pile, copy_card(search(from_pile, spot)))
    from_pile = remove_deck(from_pile, spot)
    return from_pile, to_pile


def finish(player1, player2):
    winner = 2
    if deck_size(player1) >= deck_size(player2):
        winner = 1
    clean_up(player1)
    clean_up(player2)
    return winner


def play_round():
    deck = open_card_deck()
    player1 = None
    player2 = None
    print(DECK_HAS.format(count=deck_size(deck)))
    while not empty(deck):
        deck, player1 = give(deck, player1, random.randrange(deck_size(deck)))
        if not empty(deck):
            deck, player2 = give(deck, player2, random.randrange(deck_size(deck)))

    rounds = 0
    while not empty(player1) and not empty(player2) and rounds < TRICK_LIMIT:
        rounds += 1
        table1 = None
        table2 = None
        needed = 1
        result = 0
        while result == 0:
            if deck_size(player1) < needed or deck_size(player2) < needed:
                clean_up(table1)
                clean_up(table2)
                winner = finish(player1, player2)
                print(CANNOT_FINISH.format(loser=3 - winner))
                return winner
            for _ in range(needed):
                card1 = copy_card(player1)
                card2 = copy_card(player2)
                player1, table1 = give(player1, table1, 0)
                player2, table2 = give(player2, table2, 0)
            print(PLAYS.format(card1=card1.type, card2=card2.type))
            result = compare_card(card1, card2)
            if result == 0:
                print(TIE)
                needed = FACE_DOWN + 1
        if deck_size(table1) == 1:
            print(WINS_TRICK.format(winner=result))
        else:
            print(WINS_WAR.format(winner=result))
        while not empty(table2):
            table2, table1 = give(table2, table1, 0)
        while not empty(table1):
            if result == 1:
                table1, player1 = give(table1, player1, 0)
            else:
                table1, player2 = give(table1, player2, 0)
        print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))
    if not empty(player1) and not empty(player2):
        print(LIMIT_REACHED)
    return finish(player1, player2)
