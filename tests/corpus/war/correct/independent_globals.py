"""The piles and the pots are global variables."""

pile_one = None
pile_two = None
pot_one = None
pot_two = None


def deck_size(head):
    counter = 0
    if head is not None:
        pointer = head
        counter = 1
        while pointer.nextptr is not None:
            counter = counter + 1
            pointer = pointer.nextptr
    return counter


def search(head, spot):
    if head is None:
        return None
    if spot < 0:
        return None
    pointer = head
    counter = 0
    while counter < spot:
        if pointer.nextptr is None:
            return None
        pointer = pointer.nextptr
        counter = counter + 1
    return pointer


def copy_card(card):
    the_rank = card.rank
    the_type = card.type
    return Card(the_rank, the_type, None)


def remove_deck(head, spot):
    if search(head, spot) is None:
        return head
    if spot == 0:
        second = head.nextptr
        head.nextptr = None
        return second
    pointer = head
    counter = 1
    while counter < spot:
        pointer = pointer.nextptr
        counter = counter + 1
    old = pointer.nextptr
    pointer.nextptr = pointer.nextptr.nextptr
    old.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    pointer = head
    while pointer.nextptr is not None:
        pointer = pointer.nextptr
    pointer.nextptr = card
    return head


def compare_card(card1, card2):
    rank1 = card1.rank
    rank2 = card2.rank
    if rank1 == rank2:
        return 0
    if rank1 > rank2:
        return 1
    return 2


def move_card_back(head):
    if head is None:
        return None
    if head.nextptr is None:
        return head
    old_top = head
    head = head.nextptr
    old_top.nextptr = None
    return insert_back_deck(head, old_top)


def clean_up(head):
    if head is None:
        return
    while head.nextptr is not None:
        second = head.nextptr
        head.nextptr = None
        head = second


def set_up():
    global pile_one, pile_two
    deck = open_card_deck()
    print("The deck has " + str(deck_size(deck)) + " cards.")
    first_players_turn = True
    while deck_size(deck) > 0:
        number = random.randrange(0, deck_size(deck))
        chosen = search(deck, number)
        deck = remove_deck(deck, number)
        if first_players_turn:
            pile_one = insert_back_deck(pile_one, chosen)
        if not first_players_turn:
            pile_two = insert_back_deck(pile_two, chosen)
        first_players_turn = not first_players_turn


def put_down():
    global pile_one, pile_two, pot_one, pot_two
    top = pile_one
    pile_one = remove_deck(pile_one, 0)
    pot_one = insert_back_deck(pot_one, top)
    top = pile_two
    pile_two = remove_deck(pile_two, 0)
    pot_two = insert_back_deck(pot_two, top)


def show():
    print("Player 1 plays", pile_one.type + ".", "Player 2 plays", pile_two.type + ".")
    higher = compare_card(pile_one, pile_two)
    put_down()
    return higher


def collect(player):
    global pile_one, pile_two, pot_one, pot_two
    while pot_one is not None or pot_two is not None:
        if pot_one is not None:
            top = pot_one
            pot_one = remove_deck(pot_one, 0)
        else:
            top = pot_two
            pot_two = remove_deck(pot_two, 0)
        if player == 1:
            pile_one = insert_back_deck(pile_one, top)
        if player == 2:
            pile_two = insert_back_deck(pile_two, top)


def end_game():
    global pile_one, pile_two, pot_one, pot_two
    lead = deck_size(pile_one) - deck_size(pile_two)
    clean_up(pile_one)
    clean_up(pile_two)
    clean_up(pot_one)
    clean_up(pot_two)
    pile_one = pile_two = pot_one = pot_two = None
    if lead < 0:
        return 2
    return 1


def play_round():
    set_up()
    for _ in range(0, TRICK_LIMIT):
        word = "trick."
        higher = show()
        while higher == 0:
            word = "war."
            print(TIE)
            if search(pile_one, FACE_DOWN) is None or search(pile_two, FACE_DOWN) is None:
                victor = end_game()
                print("Player", 3 - victor, "cannot finish the war.")
                return victor
            for _ in range(0, FACE_DOWN):
                put_down()
            higher = show()
        collect(higher)
        print("Player", higher, "wins the", word)
        print(PILES.format(count1=deck_size(pile_one), count2=deck_size(pile_two)))
        if pile_one is None or pile_two is None:
            return end_game()
    print(LIMIT_REACHED)
    return end_game()
