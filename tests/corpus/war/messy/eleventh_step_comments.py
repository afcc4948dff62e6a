"""Follows the handout with a numbered comment over each step."""


def deck_size(head):
    counter = 1
    while head.nextptr != None:
        counter += 1
        head = head.nextptr
    return counter


def search(head, spot):
    counter = 0
    while head != None and counter != spot:
        head = head.nextptr
        counter += 1
    return head


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    current = search(head, spot)
    if current == None:
        return head
    if spot == 0:
        return head.nextptr
    search(head, spot - 1).nextptr = current.nextptr
    current.nextptr = None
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
    elif card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    if head == None:
        return None
    rest = head.nextptr
    head.nextptr = None
    return insert_back_deck(rest, head)


def clean_up(head):
    while head != None:
        temp = head.nextptr
        head.nextptr = None
        head = temp


def play_round():
    # step 1
    deck = open_card_deck()
    amount = deck_size(deck)
    print(DECK_HAS.format(count=amount))
    # step 2
    player1 = None
    player2 = None
    for i in range(amount):
        spot = random.randrange(amount - i)
        card = copy_card(search(deck, spot))
        deck = remove_deck(deck, spot)
        if i < amount / 2:
            player1 = insert_back_deck(player1, card)
        else:
            player2 = insert_back_deck(player2, card)
    for trick in range(TRICK_LIMIT):
        # step 3
        card1 = copy_card(player1)
        card2 = copy_card(player2)
        player1 = remove_deck(player1, 0)
        player2 = remove_deck(player2, 0)
        print(PLAYS.format(card1=card1.type, card2=card2.type))
        winner = compare_card(card1, card2)
        table = [card1, card2]
        # step 4
        if winner == 0:
            print(TIE)
            if search(player1, 3) == None:
                print(CANNOT_FINISH.format(loser=1))
                return 2
            for i in range(4):
                card1 = copy_card(player1)
                player1 = remove_deck(player1, 0)
                table.append(card1)
            for i in range(4):
                card2 = copy_card(player2)
                player2 = remove_deck(player2, 0)
                table.append(card2)
            print(PLAYS.format(card1=card1.type, card2=card2.type))
            winner = compare_card(card1, card2)
        # step 5
        for card in table:
            if winner == 1:
                player1 = insert_back_deck(player1, card)
            else:
                player2 = insert_back_deck(player2, card)
        if len(table) == 2:
            print(WINS_TRICK.format(winner=winner))
        else:
            print(WINS_WAR.format(winner=winner))
        # step 6
        if empty(player1):
            return 2
        if empty(player2):
            return 1
        print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))
    print(LIMIT_REACHED)
    if deck_size(player1) >= deck_size(player2):
        return 1
    return 2
