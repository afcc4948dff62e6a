"""Model-written: long names, comments for each step, global piles and copied cards."""

import random

player_one_pile = None
player_two_pile = None


def deck_size(head: Card | None) -> int:
    number_of_cards = 0
    card_to_count = head
    while card_to_count != None:
        number_of_cards += 1
        card_to_count = card_to_count.nextptr
    return number_of_cards


def search(head: Card | None, spot: int) -> Card | None:
    current_index = 0
    current_card = head
    while current_card != None:
        if current_index == spot:
            return current_card
        current_card = current_card.nextptr
        current_index += 1
    # We ran off the end, so the spot does not exist.
    return None


def copy_card(card: Card) -> Card:
    duplicate_card = Card(card.rank, card.type)
    duplicate_card.nextptr = None
    return duplicate_card


def remove_deck(head: Card | None, spot: int) -> Card | None:
    card_to_remove = search(head, spot)
    # Case 1: there is no such card.
    if card_to_remove == None:
        return head
    card_after = card_to_remove.nextptr
    card_to_remove.nextptr = None
    # Case 2: it is the top card.
    if spot == 0:
        return card_after
    # Case 3: it is further down.
    card_before = search(head, spot - 1)
    card_before.nextptr = card_after
    return head


def insert_back_deck(head: Card | None, card: Card) -> Card:
    if empty(head) == True:
        return card
    bottom_card = head
    while bottom_card.nextptr != None:
        bottom_card = bottom_card.nextptr
    bottom_card.nextptr = card
    return head


def compare_card(card1: Card, card2: Card) -> int:
    first_rank = card1.rank
    second_rank = card2.rank
    if first_rank > second_rank:
        return 1
    elif second_rank > first_rank:
        return 2
    return 0


def move_card_back(head: Card | None) -> Card | None:
    if deck_size(head) <= 1:
        return head
    old_top_card = head
    new_top_card = head.nextptr
    old_top_card.nextptr = None
    insert_back_deck(new_top_card, old_top_card)
    return new_top_card


def clean_up(head: Card | None) -> None:
    card_to_release = head
    while card_to_release != None:
        next_to_release = card_to_release.nextptr
        card_to_release.nextptr = None
        card_to_release = next_to_release


def give_card_to_player(player_number, card):
    global player_one_pile, player_two_pile
    if player_number == 1:
        player_one_pile = insert_back_deck(player_one_pile, card)
    else:
        player_two_pile = insert_back_deck(player_two_pile, card)


def deal_the_deck(deck):
    whose_turn = FIRST_DEALT
    while deck_size(deck) > 0:
        random_spot = random.randrange(deck_size(deck))
        dealt_card = copy_card(search(deck, random_spot))
        deck = remove_deck(deck, random_spot)
        give_card_to_player(whose_turn, dealt_card)
        whose_turn = 3 - whose_turn


def both_lay_one_card(first_cards, second_cards):
    global player_one_pile, player_two_pile
    first_cards.append(copy_card(player_one_pile))
    second_cards.append(copy_card(player_two_pile))
    player_one_pile = remove_deck(player_one_pile, 0)
    player_two_pile = remove_deck(player_two_pile, 0)


def finish_the_game(winning_player):
    global player_one_pile, player_two_pile
    clean_up(player_one_pile)
    clean_up(player_two_pile)
    player_one_pile = None
    player_two_pile = None
    return winning_player


def play_round() -> int:
    # Steps 1 and 2: open the deck and deal it.
    whole_deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(whole_deck)))
    deal_the_deck(whole_deck)
    tricks_played = 0
    while tricks_played < TRICK_LIMIT:
        # Step 3: a trick.
        first_cards = []
        second_cards = []
        there_was_a_war = False
        while True:
            both_lay_one_card(first_cards, second_cards)
            first_face_up = first_cards[-1]
            second_face_up = second_cards[-1]
            print(PLAYS.format(card1=first_face_up.type, card2=second_face_up.type))
            trick_winner = compare_card(first_face_up, second_face_up)
            if trick_winner != 0:
                break
            # Step 4: a tie.
            print(TIE)
            there_was_a_war = True
            first_remaining = deck_size(player_one_pile)
            second_remaining = deck_size(player_two_pile)
            if first_remaining < FACE_DOWN + 1 or second_remaining < FACE_DOWN + 1:
                if first_remaining >= second_remaining:
                    print(CANNOT_FINISH.format(loser=2))
                    return finish_the_game(1)
                print(CANNOT_FINISH.format(loser=1))
                return finish_the_game(2)
            for face_down_number in range(FACE_DOWN):
                both_lay_one_card(first_cards, second_cards)
        # Step 5: pick up.
        for first_card in first_cards:
            give_card_to_player(trick_winner, first_card)
        for second_card in second_cards:
            give_card_to_player(trick_winner, second_card)
        if there_was_a_war:
            print(WINS_WAR.format(winner=trick_winner))
        else:
            print(WINS_TRICK.format(winner=trick_winner))
        first_total = deck_size(player_one_pile)
        second_total = deck_size(player_two_pile)
        print(PILES.format(count1=first_total, count2=second_total))
        # Step 6: is the game over?
        if first_total == 0 or second_total == 0:
            return finish_the_game(trick_winner)
        tricks_played += 1
    print(LIMIT_REACHED)
    if second_total > first_total:
        return finish_the_game(2)
    return finish_the_game(1)
