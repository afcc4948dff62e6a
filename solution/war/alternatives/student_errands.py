def deck_size(head):
    total = 0
    while head:
        total += 1
        head = head.nextptr
    return total


def search(head, spot):
    if spot < 0:
        return None
    while head and spot > 0:
        head = head.nextptr
        spot -= 1
    return head


def copy_card(card):
    return Card(rank=card.rank, type=card.type, nextptr=None)


def remove_deck(head, spot):
    target = search(head, spot)
    if target is None:
        return head
    if target is head:
        head = target.nextptr
    else:
        prev = search(head, spot - 1)
        prev.nextptr = target.nextptr
    target.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        tail = search(head, deck_size(head) - 1)
        tail.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    top = head
    head = remove_deck(head, 0)
    head = insert_back_deck(head, top)
    return head


def clean_up(head):
    while not empty(head):
        head = remove_deck(head, 0)


def deal_cards(deck):
    """Split the deck into two piles."""
    left = None
    right = None
    for n in range(deck_size(deck)):
        index = random.randrange(deck_size(deck))
        picked = copy_card(search(deck, index))
        deck = remove_deck(deck, index)
        if n % 2 == 0:
            left = insert_back_deck(left, picked)
        else:
            right = insert_back_deck(right, picked)
    return left, right


def find_deciding_spot(left, right):
    """Look down both piles until the cards differ. Result 0 means somebody ran out."""
    depth = 0
    while True:
        a = search(left, depth)
        b = search(right, depth)
        print(PLAYS.format(card1=a.type, card2=b.type))
        result = compare_card(a, b)
        if result != 0:
            return result, depth
        print(TIE)
        depth += FACE_DOWN + 1
        if depth >= min(deck_size(left), deck_size(right)):
            return 0, depth


def hand_over(giver, taker, amount):
    for _ in range(amount):
        moving = giver
        giver = remove_deck(giver, 0)
        taker = insert_back_deck(taker, moving)
    return giver, taker


def rotate(pile, amount):
    for _ in range(amount):
        pile = move_card_back(pile)
    return pile


def finish(left, right):
    """Release both piles and say whose was bigger."""
    best = 1 if deck_size(left) >= deck_size(right) else 2
    clean_up(left)
    clean_up(right)
    return best


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    pile1, pile2 = deal_cards(deck)
    for trick in range(TRICK_LIMIT):
        who, depth = find_deciding_spot(pile1, pile2)
        if who == 0:
            champion = finish(pile1, pile2)
            print(CANNOT_FINISH.format(loser=2 if champion == 1 else 1))
            return champion
        laid = depth + 1
        if who == 1:
            pile1 = rotate(pile1, laid)
            pile2, pile1 = hand_over(pile2, pile1, laid)
        else:
            pile1, pile2 = hand_over(pile1, pile2, laid)
            pile2 = rotate(pile2, laid)
        message = WINS_WAR if depth > 0 else WINS_TRICK
        print(message.format(winner=who))
        print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))
        if empty(pile1) or empty(pile2):
            return finish(pile1, pile2)
    print(LIMIT_REACHED)
    return finish(pile1, pile2)
