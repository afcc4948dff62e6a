"""Model-written: long descriptive names and a docstring on each helper."""
import random


def deck_size(head):
    number_of_cards = 0
    current_card = head
    while current_card is not None:
        number_of_cards += 1
        current_card = current_card.nextptr
    return number_of_cards


def search(head, spot):
    current_position = 0
    current_card = head
    while current_card is not None:
        if current_position == spot:
            break
        current_card = current_card.nextptr
        current_position += 1
    return current_card


def copy_card(card):
    the_new_card = Card(card.rank, card.type)
    return the_new_card


def remove_deck(head, spot):
    card_to_remove = search(head, spot)
    if card_to_remove is None:
        return head
    card_after = card_to_remove.nextptr
    card_to_remove.nextptr = None
    if spot == 0:
        return card_after
    card_before = search(head, spot - 1)
    card_before.nextptr = card_after
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    bottom_card = search(head, deck_size(head) - 1)
    bottom_card.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    elif card1.rank > card2.rank:
        return 1
    else:
        return 2


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    copy_of_top_card = copy_card(head)
    head = remove_deck(head, 0)
    return insert_back_deck(head, copy_of_top_card)


def clean_up(head):
    for cards_left in range(deck_size(head)):
        head = remove_deck(head, 0)


def draw_a_hand(whole_deck, size_of_hand):
    """Take some random cards out of the deck."""
    new_hand = None
    for card_number in range(size_of_hand):
        random_spot = random.randrange(deck_size(whole_deck))
        chosen_card = search(whole_deck, random_spot)
        whole_deck = remove_deck(whole_deck, random_spot)
        new_hand = insert_back_deck(new_hand, chosen_card)
    return whole_deck, new_hand


def put_on_table(hand, cards_on_table, how_many):
    """Move cards from the top of a hand to the table."""
    for card_number in range(how_many):
        if hand is not None:
            cards_on_table.append(hand)
            hand = remove_deck(hand, 0)
    return hand


def play_round():
    whole_deck = open_card_deck()
    starting_size = deck_size(whole_deck)
    print(DECK_HAS.format(count=starting_size))
    whole_deck, first_hand = draw_a_hand(whole_deck, (starting_size + 1) // 2)
    whole_deck, second_hand = draw_a_hand(whole_deck, starting_size // 2)

    tricks_so_far = 0
    while first_hand is not None and second_hand is not None:
        if tricks_so_far == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        tricks_so_far += 1
        first_table = []
        second_table = []
        cards_to_lay = 1
        while True:
            first_hand = put_on_table(first_hand, first_table, cards_to_lay)
            second_hand = put_on_table(second_hand, second_table, cards_to_lay)
            print(PLAYS.format(card1=first_table[-1].type, card2=second_table[-1].type))
            trick_winner = compare_card(first_table[-1], second_table[-1])
            if trick_winner != 0:
                break
            print(TIE)
            cards_to_lay = FACE_DOWN + 1
            if first_hand is None or second_hand is None:
                game_loser = 2 if second_hand is None else 1
                print(CANNOT_FINISH.format(loser=game_loser))
                clean_up(first_hand)
                clean_up(second_hand)
                return 3 - game_loser

        for cards_on_table in (first_table, second_table):
            while len(cards_on_table) > 0:
                if trick_winner == 1:
                    first_hand = insert_back_deck(first_hand, cards_on_table.pop())
                else:
                    second_hand = insert_back_deck(second_hand, cards_on_table.pop())
        if cards_to_lay == 1:
            print(WINS_TRICK.format(winner=trick_winner))
        else:
            print(WINS_WAR.format(winner=trick_winner))
        print(PILES.format(count1=deck_size(first_hand), count2=deck_size(second_hand)))

    clean_up(first_hand)
    clean_up(second_hand)
    if deck_size(first_hand) >= deck_size(second_hand):
        return 1
    return 2
