"""Model-written: small helpers that return tuples, linked pots and a for loop to the limit."""


def deck_size(head):
    size = 0
    while not empty(head):
        size += 1
        head = head.nextptr
    return size


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    node = head
    for _ in range(spot):
        node = node.nextptr
    return node


def copy_card(card):
    return Card(card.rank, card.type, None)


def remove_deck(head, spot):
    target = search(head, spot)
    if target is None:
        return head
    if spot == 0:
        head = target.nextptr
    else:
        before = search(head, spot - 1)
        before.nextptr = target.nextptr
    target.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    tail = search(head, deck_size(head) - 1)
    tail.nextptr = card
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


def deal_cards(deck):
    pile1 = None
    pile2 = None
    total = deck_size(deck)
    for i in range(total):
        index = random.randrange(total - i)
        card = search(deck, index)
        deck = remove_deck(deck, index)
        if i % 2 == 0:
            pile1 = insert_back_deck(pile1, card)
        else:
            pile2 = insert_back_deck(pile2, card)
    return pile1, pile2


def lay_cards(pile, pot, how_many):
    """Move cards from the pile to the pot. The last one is face up."""
    for _ in range(how_many):
        card = pile
        pile = remove_deck(pile, 0)
        pot = insert_back_deck(pot, card)
    return pile, pot, card


def take_pot(pile, pot):
    while not empty(pot):
        card = pot
        pot = remove_deck(pot, 0)
        pile = insert_back_deck(pile, card)
    return pile


def can_fight(pile):
    return deck_size(pile) >= FACE_DOWN + 1


def who_is_ahead(pile1, pile2):
    if deck_size(pile2) > deck_size(pile1):
        return 2
    return 1


def show_cards(card1, card2):
    print(PLAYS.format(card1=card1, card2=card2))


def one_trick(pile1, pile2):
    """Return both piles, and whether the trick could be finished."""
    pile1, pot1, card1 = lay_cards(pile1, None, 1)
    pile2, pot2, card2 = lay_cards(pile2, None, 1)
    show_cards(card1, card2)
    was_war = False
    while compare_card(card1, card2) == 0:
        was_war = True
        print(TIE)
        if not (can_fight(pile1) and can_fight(pile2)):
            loser = 3 - who_is_ahead(pile1, pile2)
            print(CANNOT_FINISH.format(loser=loser))
            clean_up(pot1)
            clean_up(pot2)
            return pile1, pile2, False
        pile1, pot1, card1 = lay_cards(pile1, pot1, FACE_DOWN + 1)
        pile2, pot2, card2 = lay_cards(pile2, pot2, FACE_DOWN + 1)
        show_cards(card1, card2)
    winner = compare_card(card1, card2)
    if winner == 1:
        pile1 = take_pot(pile1, pot1)
        pile1 = take_pot(pile1, pot2)
    else:
        pile2 = take_pot(pile2, pot1)
        pile2 = take_pot(pile2, pot2)
    if was_war:
        print(WINS_WAR.format(winner=winner))
    else:
        print(WINS_TRICK.format(winner=winner))
    print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))
    return pile1, pile2, True


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    pile1, pile2 = deal_cards(deck)
    for number in range(1, TRICK_LIMIT + 1):
        pile1, pile2, finished = one_trick(pile1, pile2)
        if not finished:
            break
        if empty(pile1) or empty(pile2):
            break
        if number == TRICK_LIMIT:
            print(LIMIT_REACHED)
    champion = who_is_ahead(pile1, pile2)
    clean_up(pile1)
    clean_up(pile2)
    return champion
