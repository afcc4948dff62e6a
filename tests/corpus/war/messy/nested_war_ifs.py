"""Model-written: each further war is one more nested if, with chatty comments."""


def deck_size(head):
    size = 0
    temp = head
    while temp != None:
        size = size + 1
        temp = temp.nextptr
    return size


def search(head, spot):
    temp = head
    index = 0
    while temp.nextptr != None and index < spot:
        temp = temp.nextptr
        index = index + 1
    return temp


def copy_card(card):
    newCard = Card(0, "")
    newCard.rank = card.rank
    newCard.type = card.type
    return newCard


def remove_deck(head, spot):
    temp = head
    if spot == 0:
        head = temp.nextptr
        temp.nextptr = None
        return head
    for i in range(spot - 1):
        temp = temp.nextptr
    gone = temp.nextptr
    temp.nextptr = gone.nextptr
    gone.nextptr = None
    return head


def insert_back_deck(head, card):
    # the setup function already does this
    return insert_back_setup(head, card.type, card.rank)


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.rank > card2.rank:
        return 1
    else:
        return 2


def move_card_back(head):
    temp = head
    while temp.nextptr != None:
        temp = temp.nextptr
    temp.nextptr = head
    newHead = head.nextptr
    head.nextptr = None
    return newHead


def clean_up(head):
    while head != None:
        temp = head.nextptr
        head.nextptr = None
        head = temp


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=52))
    p1 = None
    p2 = None
    cardNum = 1
    while deck != None:
        r = random.randrange(deck_size(deck))
        if cardNum % 2 == 0:
            p1 = insert_back_deck(p1, copy_card(search(deck, r)))
        else:
            p2 = insert_back_deck(p2, copy_card(search(deck, r)))
        deck = remove_deck(deck, r)
        cardNum = cardNum + 1

    rounds = 0
    while p1 != None and p2 != None and rounds < TRICK_LIMIT:
        rounds = rounds + 1
        print(PLAYS.format(card1=p1.type, card2=p2.type))
        result = compare_card(p1, p2)
        howMany = 1
        if result == 0:
            # war
            print(TIE)
            if deck_size(p1) < 5 or deck_size(p2) < 5:
                if deck_size(p1) >= deck_size(p2):
                    print(CANNOT_FINISH.format(loser=2))
                    return 1
                else:
                    print(CANNOT_FINISH.format(loser=1))
                    return 2
            print(PLAYS.format(card1=search(p1, 4).type, card2=search(p2, 4).type))
            result = compare_card(search(p1, 4), search(p2, 4))
            howMany = 5
            if result == 0:
                # double war
                print(TIE)
                print(PLAYS.format(card1=search(p1, 8).type, card2=search(p2, 8).type))
                result = compare_card(search(p1, 8), search(p2, 8))
                howMany = 9
                if result == 0:
                    # triple war (very rare)
                    print(TIE)
                    print(PLAYS.format(card1=search(p1, 12).type, card2=search(p2, 12).type))
                    result = compare_card(search(p1, 12), search(p2, 12))
                    howMany = 13

        if result == 1:
            # keep my cards then take theirs
            for i in range(howMany):
                p1 = move_card_back(p1)
            for i in range(howMany):
                p1 = insert_back_deck(p1, copy_card(p2))
                p2 = remove_deck(p2, 0)
        else:
            result = 2
            for i in range(howMany):
                p2 = move_card_back(p2)
            for i in range(howMany):
                p2 = insert_back_deck(p2, copy_card(p1))
                p1 = remove_deck(p1, 0)
        if howMany == 1:
            print(WINS_TRICK.format(winner=result))
        else:
            print(WINS_WAR.format(winner=result))
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))

    if p1 != None and p2 != None:
        print(LIMIT_REACHED)
    if deck_size(p1) >= deck_size(p2):
        winner = 1
    else:
        winner = 2
    clean_up(p1)
    clean_up(p2)
    return winner
