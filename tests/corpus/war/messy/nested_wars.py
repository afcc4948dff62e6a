"""Model-written: a war and a double war, each written out."""


def last_card(head):
    while head.nextptr is not None:
        head = head.nextptr
    return head


def deck_size(head):
    total = 0
    walker = head
    while walker:
        walker = walker.nextptr
        total += 1
    return total


def search(head, spot):
    if head is None:
        return None
    i = 0
    while i < spot and head.nextptr is not None:
        head = head.nextptr
        i += 1
    return head


def copy_card(card):
    return Card(rank=card.rank, type=card.type)


def remove_deck(head, spot):
    if spot < 0 or spot > deck_size(head) - 1:
        return head
    dummy = Card(0, "dummy", head)
    before = dummy
    for _ in range(spot):
        before = before.nextptr
    removed = before.nextptr
    before.nextptr = removed.nextptr
    removed.nextptr = None
    return dummy.nextptr


def insert_back_deck(head, card):
    if empty(head):
        return card
    last_card(head).nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank < card2.rank:
        return 2
    if card1.rank > card2.rank:
        return 1
    return 0


def move_card_back(head):
    if deck_size(head) <= 1:
        return head
    new_head = head.nextptr
    last_card(head).nextptr = head
    head.nextptr = None
    return new_head


def clean_up(head):
    for _ in range(deck_size(head)):
        after = head.nextptr
        head.nextptr = None
        head = after


def transfer(source, target, n):
    for i in range(n):
        card = source
        source = remove_deck(source, 0)
        target = insert_back_deck(target, card)
    return source, target


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    left = None
    right = None
    n = 0
    while deck is not None:
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        n += 1
        if n % 2 == 1:
            left = insert_back_deck(left, card)
        else:
            right = insert_back_deck(right, card)

    tricks = 0
    while True:
        print(PLAYS.format(card1=left.type, card2=right.type))
        result = compare_card(left, right)
        stake = 1
        if result == 0:
            print(TIE)
            if deck_size(left) < 5 or deck_size(right) < 5:
                if deck_size(left) < deck_size(right):
                    print(CANNOT_FINISH.format(loser=1))
                    return 2
                print(CANNOT_FINISH.format(loser=2))
                return 1
            stake = 5
            print(PLAYS.format(card1=search(left, 4).type, card2=search(right, 4).type))
            result = compare_card(search(left, 4), search(right, 4))
            if result == 0:
                # double war, a third one is nearly impossible
                print(TIE)
                stake = 9
                print(PLAYS.format(card1=search(left, 8).type, card2=search(right, 8).type))
                result = compare_card(search(left, 8), search(right, 8))
                if result == 0:
                    result = 1
        pot = None
        left, pot = transfer(left, pot, stake)
        right, pot = transfer(right, pot, stake)
        if result == 1:
            pot, left = transfer(pot, left, 2 * stake)
        else:
            pot, right = transfer(pot, right, 2 * stake)
        print(WINS_TRICK.format(winner=result))
        print(PILES.format(count1=deck_size(left), count2=deck_size(right)))
        tricks += 1
        if left is None or right is None:
            break
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
    result = 1 if deck_size(left) >= deck_size(right) else 2
    clean_up(left)
    clean_up(right)
    return result
