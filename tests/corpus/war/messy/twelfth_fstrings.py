"""Types every message out by hand as an f-string."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    if head == None or spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot == 0:
        saved = head.nextptr
        head.nextptr = None
        return saved
    last = head
    for i in range(spot - 1):
        last = last.nextptr
    saved = last.nextptr
    last.nextptr = saved.nextptr
    saved.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    node = head
    while node.nextptr != None:
        node = node.nextptr
    node.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    elif card1.rank > card2.rank:
        return 1
    else:
        return 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    saved = head
    head = head.nextptr
    saved.nextptr = None
    return insert_back_deck(head, saved)


def clean_up(head):
    if head != None:
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    deck = open_card_deck()
    print("The deck has 52 cards.")
    player1 = None
    player2 = None
    for i in range(26):
        x = random.randrange(deck_size(deck))
        player1 = insert_back_deck(player1, copy_card(search(deck, x)))
        deck = remove_deck(deck, x)
        x = random.randrange(deck_size(deck))
        player2 = insert_back_deck(player2, copy_card(search(deck, x)))
        deck = remove_deck(deck, x)
    rounds = 0
    while True:
        print(f"Player 1 plays {player1.type}. Player 2 plays {player2.type}.")
        d = 0
        word = "trick"
        while search(player1, d).rank == search(player2, d).rank:
            print("Tie! WAR!")
            word = "war"
            d += 4
            print(
                f"Player 1 plays {search(player1, d).type}. Player 2 plays {search(player2, d).type}."
            )
        if search(player1, d).rank > search(player2, d).rank:
            print(f"Player 1 wins the {word}.")
            for i in range(d + 1):
                player1 = move_card_back(player1)
            for i in range(d + 1):
                player1 = insert_back_deck(player1, copy_card(player2))
                player2 = remove_deck(player2, 0)
        else:
            print(f"Player 2 wins the {word}.")
            for i in range(d + 1):
                player2 = move_card_back(player2)
            for i in range(d + 1):
                player2 = insert_back_deck(player2, copy_card(player1))
                player1 = remove_deck(player1, 0)
        print(f"Piles: Player 1 has {deck_size(player1)}, Player 2 has {deck_size(player2)}")
        rounds += 1
        if player1 == None:
            clean_up(player2)
            return 2
        if player2 == None:
            clean_up(player1)
            return 1
        if rounds == 1000:
            print("Trick limit reached.")
            return 1 if deck_size(player1) >= deck_size(player2) else 2
