"""Spells everything out in very long variable names."""


def deck_size(head):
    k = 0
    while head != None:
        k += 1
        head = head.nextptr
    return k


def search(head, spot):
    if head == None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        tmp = head.nextptr
        head.nextptr = None
        return tmp
    node = head
    for i in range(spot - 1):
        node = node.nextptr
    tmp = node.nextptr
    node.nextptr = tmp.nextptr
    tmp.nextptr = None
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
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    tmp = head.nextptr
    head.nextptr = None
    return insert_back_deck(tmp, head)


def clean_up(head):
    while head != None:
        tmp = head.nextptr
        head.nextptr = None
        head = tmp


def deal_out(deck):
    pile_of_player_one = None
    pile_of_player_two = None
    turn = 1
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if turn == 1:
            pile_of_player_one = insert_back_deck(pile_of_player_one, card)
        else:
            pile_of_player_two = insert_back_deck(pile_of_player_two, card)
        turn = 3 - turn
    return pile_of_player_one, pile_of_player_two


def play_round():
    the_full_deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(the_full_deck)))
    pile_of_player_one, pile_of_player_two = deal_out(the_full_deck)
    number_of_tricks_so_far = 0
    the_game_is_still_going = True
    while the_game_is_still_going:
        cards_laid_by_player_one = []
        cards_laid_by_player_two = []
        number_of_cards_to_lay = 1
        winner_of_this_trick = 0
        while winner_of_this_trick == 0 and the_game_is_still_going:
            for each_card in range(number_of_cards_to_lay):
                cards_laid_by_player_one.append(pile_of_player_one)
                cards_laid_by_player_two.append(pile_of_player_two)
                pile_of_player_one = remove_deck(pile_of_player_one, 0)
                pile_of_player_two = remove_deck(pile_of_player_two, 0)
            print(
                PLAYS.format(card1=cards_laid_by_player_one[-1], card2=cards_laid_by_player_two[-1])
            )
            number_of_tricks_so_far += 1
            winner_of_this_trick = compare_card(
                cards_laid_by_player_one[-1], cards_laid_by_player_two[-1]
            )
            if winner_of_this_trick == 0:
                if deck_size(pile_of_player_one) >= 4 and deck_size(pile_of_player_two) >= 4:
                    print(TIE)
                    number_of_cards_to_lay = 4
                else:
                    player_one_is_behind = deck_size(pile_of_player_one) < deck_size(
                        pile_of_player_two
                    )
                    print(CANNOT_FINISH.format(loser=1 if player_one_is_behind else 2))
                    the_game_is_still_going = False
        if the_game_is_still_going:
            for each_card in cards_laid_by_player_one + cards_laid_by_player_two:
                if winner_of_this_trick == 1:
                    pile_of_player_one = insert_back_deck(pile_of_player_one, each_card)
                else:
                    pile_of_player_two = insert_back_deck(pile_of_player_two, each_card)
            if number_of_cards_to_lay == 4:
                print(WINS_WAR.format(winner=winner_of_this_trick))
            print(WINS_TRICK.format(winner=winner_of_this_trick))
            print(
                PILES.format(
                    count1=deck_size(pile_of_player_one), count2=deck_size(pile_of_player_two)
                )
            )
            if empty(pile_of_player_one) or empty(pile_of_player_two):
                the_game_is_still_going = False
            elif number_of_tricks_so_far >= TRICK_LIMIT:
                print(LIMIT_REACHED)
                the_game_is_still_going = False
    winner_of_the_game = 1 if deck_size(pile_of_player_one) >= deck_size(pile_of_player_two) else 2
    clean_up(pile_of_player_one)
    clean_up(pile_of_player_two)
    return winner_of_the_game
