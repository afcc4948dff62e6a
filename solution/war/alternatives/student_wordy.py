"""Model-written: one long loop, with long names and lists for the table."""


def deck_size(head):
    number_of_cards = 0
    current_card = head
    while current_card is not None:
        number_of_cards = number_of_cards + 1
        current_card = current_card.nextptr
    return number_of_cards


def search(head, spot):
    current_index = 0
    current_card = head
    while current_card is not None:
        if current_index == spot:
            return current_card
        current_index = current_index + 1
        current_card = current_card.nextptr
    # we never got to that spot
    return None


def copy_card(card):
    same_rank = card.rank
    same_name = card.type
    new_card = Card(same_rank, same_name, None)
    return new_card


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        new_head = head.nextptr
        head.nextptr = None
        return new_head
    previous_card = head
    for _ in range(spot - 1):
        previous_card = previous_card.nextptr
    removed_card = previous_card.nextptr
    previous_card.nextptr = removed_card.nextptr
    removed_card.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        head = card
    else:
        last_card = head
        while last_card.nextptr is not None:
            last_card = last_card.nextptr
        last_card.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card2.rank > card1.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    old_top = head
    new_top = head.nextptr
    bottom_card = head
    while bottom_card.nextptr is not None:
        bottom_card = bottom_card.nextptr
    bottom_card.nextptr = old_top
    old_top.nextptr = None
    return new_top


def clean_up(head):
    card_to_release = head
    while card_to_release is not None:
        card_after = card_to_release.nextptr
        card_to_release.nextptr = None
        card_to_release = card_after


def play_round():
    whole_deck = open_card_deck()
    total_cards = deck_size(whole_deck)
    print(DECK_HAS.format(count=total_cards))

    # deal the cards
    first_pile = None
    second_pile = None
    for deal_number in range(total_cards):
        random_spot = random.randrange(deck_size(whole_deck))
        dealt_card = copy_card(search(whole_deck, random_spot))
        whole_deck = remove_deck(whole_deck, random_spot)
        if deal_number % 2 == 0:
            first_pile = insert_back_deck(first_pile, dealt_card)
        else:
            second_pile = insert_back_deck(second_pile, dealt_card)

    tricks_played = 0
    while True:
        first_table = []
        second_table = []
        cards_to_lay = 1
        trick_winner = 0
        while trick_winner == 0:
            for _ in range(cards_to_lay):
                first_table.append(first_pile)
                first_pile = remove_deck(first_pile, 0)
                second_table.append(second_pile)
                second_pile = remove_deck(second_pile, 0)
            first_card = first_table[-1]
            second_card = second_table[-1]
            print(PLAYS.format(card1=first_card.type, card2=second_card.type))
            trick_winner = compare_card(first_card, second_card)
            if trick_winner == 0:
                print(TIE)
                cards_to_lay = FACE_DOWN + 1
                first_left = deck_size(first_pile)
                second_left = deck_size(second_pile)
                if first_left < cards_to_lay or second_left < cards_to_lay:
                    clean_up(first_pile)
                    clean_up(second_pile)
                    if first_left >= second_left:
                        print(CANNOT_FINISH.format(loser=2))
                        return 1
                    print(CANNOT_FINISH.format(loser=1))
                    return 2

        # the winner picks up
        for table_card in first_table + second_table:
            if trick_winner == 1:
                first_pile = insert_back_deck(first_pile, table_card)
            else:
                second_pile = insert_back_deck(second_pile, table_card)
        if len(first_table) > 1:
            print(WINS_WAR.format(winner=trick_winner))
        else:
            print(WINS_TRICK.format(winner=trick_winner))
        first_count = deck_size(first_pile)
        second_count = deck_size(second_pile)
        print(PILES.format(count1=first_count, count2=second_count))
        tricks_played = tricks_played + 1

        if first_count == 0 or second_count == 0:
            break
        if tricks_played == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break

    clean_up(first_pile)
    clean_up(second_pile)
    if second_count > first_count:
        return 2
    return 1
