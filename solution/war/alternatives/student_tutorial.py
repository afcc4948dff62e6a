"""Model-written: recursion wherever it fits, as in a tutorial, and a war that calls itself."""


def deck_size(head):
    if head is None:
        return 0
    return 1 + deck_size(head.nextptr)


def search(head, spot):
    if head is None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if head is None:
        return None
    if spot == 0:
        rest = head.nextptr
        head.nextptr = None
        return rest
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    head.nextptr = insert_back_deck(head.nextptr, card)
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head is None:
        return None
    rest = remove_deck(head, 0)
    return insert_back_deck(rest, head)


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def deal(deck, first, second, player):
    # Base case: nothing is left to deal.
    if deck is None:
        return first, second
    spot = random.randrange(deck_size(deck))
    card = search(deck, spot)
    deck = remove_deck(deck, spot)
    if player == 1:
        return deal(deck, insert_back_deck(first, card), second, 2)
    return deal(deck, first, insert_back_deck(second, card), 1)


def transfer(source, target, amount):
    # Move cards from the top of source to the back of target.
    if amount == 0:
        return source, target
    card = source
    source = remove_deck(source, 0)
    target = insert_back_deck(target, card)
    return transfer(source, target, amount - 1)


def battle(first, second, pot1, pot2, amount):
    first, pot1 = transfer(first, pot1, amount)
    second, pot2 = transfer(second, pot2, amount)
    laid = deck_size(pot1)
    up1 = search(pot1, laid - 1)
    up2 = search(pot2, laid - 1)
    print(PLAYS.format(card1=up1.type, card2=up2.type))
    result = compare_card(up1, up2)
    if result == 0:
        print(TIE)
        if deck_size(first) > FACE_DOWN and deck_size(second) > FACE_DOWN:
            return battle(first, second, pot1, pot2, FACE_DOWN + 1)
        clean_up(pot1)
        clean_up(pot2)
        return first, second, 0
    if result == 1:
        pot1, first = transfer(pot1, first, laid)
        pot2, first = transfer(pot2, first, laid)
    else:
        pot1, second = transfer(pot1, second, laid)
        pot2, second = transfer(pot2, second, laid)
    if amount == 1:
        print(WINS_TRICK.format(winner=result))
    else:
        print(WINS_WAR.format(winner=result))
    return first, second, result


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    first, second = deal(deck, None, None, FIRST_DEALT)
    played = 0
    while True:
        first, second, result = battle(first, second, None, None, 1)
        played += 1
        size1 = deck_size(first)
        size2 = deck_size(second)
        leader = 1 if size1 >= size2 else 2
        if result == 0:
            print(CANNOT_FINISH.format(loser=2 if leader == 1 else 1))
            break
        print(PILES.format(count1=size1, count2=size2))
        if size1 == 0 or size2 == 0:
            break
        if played >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
    clean_up(first)
    clean_up(second)
    return leader
