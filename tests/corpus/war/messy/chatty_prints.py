"""Model-written: friendly comments and f-strings typed out in place."""
import random


def deck_size(head):
    # count them up!
    total = 0
    while not empty(head):
        total += 1
        head = head.nextptr
    return total


def search(head, spot):
    # walk until we get there
    place = 0
    while not empty(head):
        if place == spot:
            return head
        place += 1
        head = head.nextptr
    return None


def copy_card(card):
    # make a twin
    return Card(card.rank, card.type, card.nextptr)


def remove_deck(head, spot):
    gone = search(head, spot)
    if gone is None:
        print("Oops, there is no card there!")
        return head
    if gone is head:
        head = gone.nextptr
    else:
        search(head, spot - 1).nextptr = gone.nextptr
    gone.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    search(head, deck_size(head) - 1).nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    top = head
    head = remove_deck(head, 0)
    return insert_back_deck(head, top)


def clean_up(head):
    while not empty(head):
        head = remove_deck(head, 0)


def play_round():
    deck = open_card_deck()
    print("The deck has 52 cards.")

    # dealing time
    mine = None
    yours = None
    my_turn = True
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if my_turn:
            mine = insert_back_deck(mine, card)
        else:
            yours = insert_back_deck(yours, card)
        my_turn = not my_turn

    # now the fun part
    for trick in range(1000):
        my_table = []
        your_table = []
        how_many = 1
        while True:
            for _ in range(how_many):
                my_table.append(mine)
                mine = remove_deck(mine, 0)
                your_table.append(yours)
                yours = remove_deck(yours, 0)
            print(f"Player 1 plays {my_table[-1]}. Player 2 plays {your_table[-1]}.")
            winner = compare_card(my_table[-1], your_table[-1])
            if winner != 0:
                break
            print("It's a tie! WAR!!!")
            how_many = 4
            if deck_size(mine) < 4 or deck_size(yours) < 4:
                if deck_size(mine) >= deck_size(yours):
                    print("Player 2 cannot finish the war.")
                    return 1
                print("Player 1 cannot finish the war.")
                return 2

        # scoop everything up
        for card in my_table + your_table:
            if winner == 1:
                mine = insert_back_deck(mine, card)
            else:
                yours = insert_back_deck(yours, card)
        print(f"Player {winner} wins the trick.")
        print(f"Piles: player 1 has {deck_size(mine)}, player 2 has {deck_size(yours)}.")

        if empty(mine) or empty(yours):
            print(f"Game over! Congratulations player {winner}!")
            clean_up(mine)
            clean_up(yours)
            return winner

    print("Trick limit reached.")
    winner = 1 if deck_size(mine) >= deck_size(yours) else 2
    clean_up(mine)
    clean_up(yours)
    return winner
