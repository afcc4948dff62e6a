"""Model-written: globals, a function for each player, strings joined with +, and early returns."""

pile_a = None
pile_b = None
down_a = []
down_b = []
round_number = 0


def deck_size(head):
    number_of_cards = 0
    while True:
        if empty(head):
            return number_of_cards
        number_of_cards += 1
        head = head.nextptr


def search(head, spot):
    found = None
    here = head
    for place in range(deck_size(head)):
        if place == spot:
            found = here
        here = here.nextptr
    return found


def copy_card(card):
    twin = Card(0, "")
    twin.rank = card.rank
    twin.type = card.type
    return twin


def remove_deck(head, spot):
    behind = None
    current = head
    steps = 0
    while current is not None and steps != spot:
        behind = current
        current = current.nextptr
        steps += 1
    if current is None:
        return head
    if behind is None:
        new_first = current.nextptr
        current.nextptr = None
        return new_first
    behind.nextptr = current.nextptr
    current.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        head = card
    else:
        end = head
        while not empty(end.nextptr):
            end = end.nextptr
        end.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    if card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    bottom = head
    while bottom.nextptr is not None:
        bottom = bottom.nextptr
    old_top = head
    head = old_top.nextptr
    bottom.nextptr = old_top
    old_top.nextptr = None
    return head


def clean_up(head):
    for _ in range(deck_size(head)):
        done_with = head
        head = head.nextptr
        done_with.nextptr = None


def set_up_game():
    global pile_a, pile_b, round_number
    pile_a = None
    pile_b = None
    round_number = 0
    cards = open_card_deck()
    print("The deck has " + str(deck_size(cards)) + " cards.")
    while not empty(cards):
        pick = random.randrange(deck_size(cards))
        card_for_a = search(cards, pick)
        cards = remove_deck(cards, pick)
        pile_a = insert_back_deck(pile_a, card_for_a)
        if not empty(cards):  # could be an odd deck
            pick2 = random.randrange(deck_size(cards))
            card_for_b = search(cards, pick2)
            cards = remove_deck(cards, pick2)
            pile_b = insert_back_deck(pile_b, card_for_b)


def put_down():
    global pile_a, pile_b
    down_a.append(pile_a)
    pile_a = remove_deck(pile_a, 0)
    down_b.append(pile_b)
    pile_b = remove_deck(pile_b, 0)


def show_cards():
    print("Player 1 plays " + down_a[-1].type + ". Player 2 plays " + down_b[-1].type + ".")


def a_collects():
    global pile_a
    for own in down_a:
        pile_a = insert_back_deck(pile_a, own)
    for won in down_b:
        pile_a = insert_back_deck(pile_a, won)


def b_collects():
    global pile_b
    for card in down_a + down_b:
        pile_b = insert_back_deck(pile_b, card)


def clear_table():
    down_a.clear()
    down_b.clear()


def end_game():
    clean_up(pile_a)
    clean_up(pile_b)
    clear_table()


def play_round():
    global round_number
    set_up_game()
    while True:
        round_number += 1
        was_a_war = False
        put_down()
        show_cards()
        while compare_card(down_a[-1], down_b[-1]) == 0:
            was_a_war = True
            print(TIE)
            a_has = deck_size(pile_a)
            b_has = deck_size(pile_b)
            if a_has < 4 and a_has < b_has:
                print("Player 1 cannot finish the war.")
                end_game()
                return 2
            if b_has < 4:
                print("Player 2 cannot finish the war.")
                end_game()
                return 1
            for i in range(4):
                put_down()
            show_cards()

        better = compare_card(down_a[-1], down_b[-1])
        if better == 1:
            a_collects()
        else:
            b_collects()
        clear_table()
        if was_a_war:
            print("Player " + str(better) + " wins the war.")
        else:
            print("Player " + str(better) + " wins the trick.")
        total_a = deck_size(pile_a)
        total_b = deck_size(pile_b)
        print("Piles: player 1 has " + str(total_a) + ", player 2 has " + str(total_b) + ".")

        if total_b == 0:
            end_game()
            return 1
        if total_a == 0:
            end_game()
            return 2
        if round_number == TRICK_LIMIT:
            print(LIMIT_REACHED)
            end_game()
            if total_b > total_a:
                return 2
            return 1
