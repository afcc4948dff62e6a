"""Model-written: long names, many comments, and cards copied as they are dealt."""

import random


def deck_size(head: Card | None) -> int:
    """Count the cards by visiting each one in turn."""
    number_of_cards = 0
    current_card = head
    while current_card is not None:
        number_of_cards = number_of_cards + 1
        current_card = current_card.nextptr
    return number_of_cards


def search(head: Card | None, spot: int) -> Card | None:
    """Find the card at the given position, if there is one."""
    current_position = 0
    current_card = head
    while current_card is not None:
        if current_position == spot:
            # This is the card that we were looking for.
            return current_card
        current_card = current_card.nextptr
        current_position = current_position + 1
    # We ran out of cards, so the position does not exist.
    return None


def copy_card(card: Card) -> Card:
    """Make a brand new card that looks like the original."""
    original_rank = card.rank
    original_name = card.type
    duplicate_card = Card(original_rank, original_name)
    return duplicate_card


def remove_deck(head: Card | None, spot: int) -> Card | None:
    """Take one card out of the list."""
    card_to_remove = search(head, spot)
    if card_to_remove is None:
        return head
    card_after = card_to_remove.nextptr
    card_to_remove_is_first = spot == 0
    if card_to_remove_is_first:
        # The second card becomes the new head.
        new_head = card_after
    else:
        # The card before has to skip over the removed card.
        card_before = search(head, spot - 1)
        card_before.nextptr = card_after
        new_head = head
    card_to_remove.nextptr = None
    return new_head


def insert_back_deck(head: Card | None, card: Card) -> Card:
    """Attach the card after the last card."""
    if head is None:
        return card
    final_card = head
    while final_card.nextptr is not None:
        final_card = final_card.nextptr
    final_card.nextptr = card
    return head


def compare_card(card1: Card, card2: Card) -> int:
    """Decide which of the two cards is higher."""
    if card1.rank > card2.rank:
        comparison_result = 1
    elif card1.rank < card2.rank:
        comparison_result = 2
    else:
        comparison_result = 0
    return comparison_result


def move_card_back(head: Card | None) -> Card | None:
    """Send the top card to the bottom."""
    if head is None or head.nextptr is None:
        return head
    old_top_card = head
    new_top_card = head.nextptr
    old_top_card.nextptr = None
    insert_back_deck(new_top_card, old_top_card)
    return new_top_card


def clean_up(head: Card | None) -> None:
    """Break every link in the list."""
    current_card = head
    while current_card is not None:
        # Remember the next card before the link is gone.
        remembered_card = current_card.nextptr
        current_card.nextptr = None
        current_card = remembered_card


def deal_the_cards(deck):
    """Share the deck between the players and return both piles."""
    first_pile = None
    second_pile = None
    cards_dealt = 0
    while deck_size(deck) > 0:
        random_spot = random.randrange(deck_size(deck))
        dealt_card = copy_card(search(deck, random_spot))
        deck = remove_deck(deck, random_spot)
        if cards_dealt % 2 == 0:
            first_pile = insert_back_deck(first_pile, dealt_card)
        else:
            second_pile = insert_back_deck(second_pile, dealt_card)
        cards_dealt = cards_dealt + 1
    return first_pile, second_pile


def lay_cards(pile, laid_cards, how_many):
    """Move cards from the top of the pile to the table, and return the pile."""
    for card_number in range(how_many):
        laid_cards.append(pile)
        pile = remove_deck(pile, 0)
    return pile


def show_and_compare(first_laid, second_laid):
    """Announce the two face-up cards and say which is higher."""
    first_face_up = first_laid[-1]
    second_face_up = second_laid[-1]
    print(PLAYS.format(card1=first_face_up.type, card2=second_face_up.type))
    return compare_card(first_face_up, second_face_up)


def finish_the_game(first_pile, second_pile):
    """Work out who holds more cards, release both piles, and return the winner."""
    if deck_size(second_pile) > deck_size(first_pile):
        game_winner = 2
    else:
        game_winner = 1
    clean_up(first_pile)
    clean_up(second_pile)
    return game_winner


def play_round() -> int:
    """Play one game from start to finish."""
    # Steps 1 and 2: open the deck and deal it.
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    first_pile, second_pile = deal_the_cards(deck)

    for trick_number in range(1, TRICK_LIMIT + 1):
        # Step 3: each player lays one card.
        first_laid = []
        second_laid = []
        first_pile = lay_cards(first_pile, first_laid, 1)
        second_pile = lay_cards(second_pile, second_laid, 1)
        trick_winner = show_and_compare(first_laid, second_laid)
        there_was_a_war = False

        # Step 4: keep fighting while the cards tie.
        while trick_winner == 0:
            print(TIE)
            there_was_a_war = True
            cards_needed = FACE_DOWN + 1
            first_is_short = deck_size(first_pile) < cards_needed
            second_is_short = deck_size(second_pile) < cards_needed
            if first_is_short or second_is_short:
                overall_winner = finish_the_game(first_pile, second_pile)
                overall_loser = 3 - overall_winner
                print(CANNOT_FINISH.format(loser=overall_loser))
                return overall_winner
            first_pile = lay_cards(first_pile, first_laid, cards_needed)
            second_pile = lay_cards(second_pile, second_laid, cards_needed)
            trick_winner = show_and_compare(first_laid, second_laid)

        # Step 5: the winner collects everything on the table.
        for won_card in first_laid + second_laid:
            if trick_winner == 1:
                first_pile = insert_back_deck(first_pile, won_card)
            else:
                second_pile = insert_back_deck(second_pile, won_card)
        if there_was_a_war:
            print(WINS_WAR.format(winner=trick_winner))
        else:
            print(WINS_TRICK.format(winner=trick_winner))
        print(PILES.format(count1=deck_size(first_pile), count2=deck_size(second_pile)))

        # Step 6: has anybody run out of cards?
        if empty(first_pile) or empty(second_pile):
            return finish_the_game(first_pile, second_pile)

    print(LIMIT_REACHED)
    return finish_the_game(first_pile, second_pile)
