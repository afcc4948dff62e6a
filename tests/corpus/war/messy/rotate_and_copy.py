"""Model-written: keeps the winning card with move_card_back, as in the C original."""


def deck_size(head):
    count = 0
    current = head
    while current != None:
        count += 1
        current = current.nextptr
    return count


def search(head, spot):
    current = head
    for i in range(spot):
        current = current.nextptr
    return current


def copy_card(card):
    return card


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        new_head = head.nextptr
        head.nextptr = None
        return new_head
    prev = search(head, spot - 1)
    current = prev.nextptr
    prev.nextptr = current.nextptr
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
    else:
        return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    top = head
    head = head.nextptr
    top.nextptr = None
    return insert_back_deck(head, top)


def clean_up(head):
    while head != None:
        temp = head.nextptr
        head.nextptr = None
        head = temp


def collect(winner, loser, n):
    for i in range(n):
        winner = move_card_back(winner)
    for i in range(n):
        winner = insert_back_setup(winner, loser.type, loser.rank)
        loser = loser.nextptr
    return winner, loser


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    player1 = None
    player2 = None
    for i in range(deck_size(deck)):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if i % 2 == 0:
            player1 = insert_back_deck(player1, card)
        else:
            player2 = insert_back_deck(player2, card)
    rounds = 0
    while player1 != None and player2 != None:
        if rounds == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        spot = 0
        print(PLAYS.format(card1=player1.type, card2=player2.type))
        result = compare_card(player1, player2)
        while result == 0:
            print(TIE)
            spot += 4
            card1 = search(player1, spot)
            card2 = search(player2, spot)
            print(PLAYS.format(card1=card1.type, card2=card2.type))
            result = compare_card(card1, card2)
        if result == 1:
            player1, player2 = collect(player1, player2, spot + 1)
        else:
            player2, player1 = collect(player2, player1, spot + 1)
        if spot == 0:
            print(WINS_TRICK.format(winner=result))
        else:
            print(WINS_WAR.format(winner=result))
        print(PILES.format(count1=deck_size(player1), count2=deck_size(player2)))
        rounds += 1
    if deck_size(player1) >= deck_size(player2):
        result = 1
    else:
        result = 2
    clean_up(player1)
    clean_up(player2)
    return result
