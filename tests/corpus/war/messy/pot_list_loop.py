"""Model-written: one long loop, a Python list for the pot."""


def deck_size(head):
    count = 0
    current = head
    while current is not None:
        count += 1
        current = current.nextptr
    return count


def search(head, spot):
    current = head
    for i in range(spot):
        current = current.nextptr
    return current


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        new_head = head.nextptr
        head.nextptr = None
        return new_head
    before = search(head, spot - 1)
    target = before.nextptr
    before.nextptr = target.nextptr
    target.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    current = head
    while current.nextptr is not None:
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
    new_head = head.nextptr
    head.nextptr = None
    insert_back_deck(new_head, head)
    return new_head


def clean_up(head):
    while head is not None:
        next_card = head.nextptr
        head.nextptr = None
        head = next_card


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    player1 = None
    player2 = None
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if deck_size(deck) % 2 == 0:
            player1 = insert_back_deck(player1, card)
        else:
            player2 = insert_back_deck(player2, card)

    tricks = 0
    while not empty(player1) and not empty(player2):
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        card1 = player1
        player1 = remove_deck(player1, 0)
        card2 = player2
        player2 = remove_deck(player2, 0)
        pot = [card1, card2]
        print(PLAYS.format(card1=card1.type, card2=card2.type))
        while compare_card(card1, card2) == 0:
            print(TIE)
            for i in range(FACE_DOWN + 1):
                card1 = player1
                player1 = remove_deck(player1, 0)
                card2 = player2
                player2 = remove_deck(player2, 0)
                pot.append(card1)
                pot.append(card2)
            print(PLAYS.format(card1=card1.type, card2=card2.type))
        winner = compare_card(card1, card2)
        for card in pot:
            if winner == 1:
                player1 = insert_back_deck(player1, card)
            else:
                player2 = insert_back_deck(player2, card)
        if len(pot) > 2:
            print(WINS_WAR.format(winner=winner))
        else:
            print(WINS_TRICK.format(winner=winner))
        print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))
        tricks += 1

    if deck_size(player1) >= deck_size(player2):
        return 1
    return 2
