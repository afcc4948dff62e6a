"""Model-written: looks ahead with search, and moves the cards once the winner is known."""


def deck_size(head):
    n = 0
    while not empty(head):
        head = head.nextptr
        n += 1
    return n


def search(head, spot):
    if spot < 0:
        return None
    for step in range(spot):
        if empty(head):
            return None
        head = head.nextptr
    return head


def copy_card(card):
    twin = Card(card.rank, card.type)
    return twin


def remove_deck(head, spot):
    dummy = Card(0, "dummy", head)
    before = search(dummy, spot)
    if before is not None and before.nextptr is not None:
        old = before.nextptr
        before.nextptr = old.nextptr
        old.nextptr = None
    first = dummy.nextptr
    dummy.nextptr = None
    return first


def insert_back_deck(head, card):
    if empty(head):
        return card
    end = head
    while not empty(end.nextptr):
        end = end.nextptr
    end.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank < card2.rank:
        return 2
    if card1.rank > card2.rank:
        return 1
    return 0


def move_card_back(head):
    if empty(head) or empty(head.nextptr):
        return head
    new_head = head.nextptr
    head.nextptr = None
    return insert_back_deck(new_head, head)


def clean_up(head):
    while not empty(head):
        old = head
        head = old.nextptr
        old.nextptr = None


def transfer(source, target, how_many):
    for i in range(how_many):
        moving = source
        source = remove_deck(source, 0)
        target = insert_back_deck(target, moving)
    return source, target


def rotate(pile, how_many):
    for i in range(how_many):
        pile = move_card_back(pile)
    return pile


def look(left, right):
    # returns the winner (0 if the war cannot be finished) and the cards each has laid
    depth = 0
    while True:
        x = search(left, depth)
        y = search(right, depth)
        print(PLAYS.format(card1=x.type, card2=y.type))
        outcome = compare_card(x, y)
        if outcome > 0:
            return outcome, depth + 1
        print(TIE)
        depth += FACE_DOWN + 1
        if depth >= deck_size(left) or depth >= deck_size(right):
            return 0, 0


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    left = right = None
    while not empty(deck):
        where = random.randrange(deck_size(deck))
        chosen = search(deck, where)
        deck = remove_deck(deck, where)
        if deck_size(left) == deck_size(right):
            left = insert_back_deck(left, chosen)
        else:
            right = insert_back_deck(right, chosen)
    trick_number = 1
    while True:
        outcome, laid = look(left, right)
        if outcome == 0:
            loser = 1 if deck_size(left) < deck_size(right) else 2
            print(CANNOT_FINISH.format(loser=loser))
            break
        if outcome == 1:
            left = rotate(left, laid)
            right, left = transfer(right, left, laid)
        else:
            left, right = transfer(left, right, laid)
            right = rotate(right, laid)
        if laid == 1:
            print(WINS_TRICK.format(winner=outcome))
        else:
            print(WINS_WAR.format(winner=outcome))
        print(PILES.format(count1=deck_size(left), count2=deck_size(right)))
        if empty(left) or empty(right):
            loser = 3 - outcome
            break
        if trick_number == TRICK_LIMIT:
            print(LIMIT_REACHED)
            loser = 1 if deck_size(left) < deck_size(right) else 2
            break
        trick_number += 1
    clean_up(left)
    clean_up(right)
    return 3 - loser
