"""Model-written: a student who has just met exceptions, and raises one when a war is short."""


class NotEnoughCards(Exception):
    pass


def deck_size(head):
    total = 0
    node = head
    while node is not None:
        total += 1
        node = node.nextptr
    return total


def search(head, spot):
    if spot < 0:
        return None
    found = head
    try:
        for _ in range(spot):
            found = found.nextptr
    except AttributeError:
        return None
    return found


def copy_card(card):
    return Card(rank=card.rank, type=card.type)


def remove_deck(head, spot):
    target = search(head, spot)
    if target is None:
        return head
    if target is head:
        head = target.nextptr
    else:
        before = search(head, spot - 1)
        before.nextptr = target.nextptr
    target.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    end = head
    while end.nextptr is not None:
        end = end.nextptr
    end.nextptr = card
    return head


def compare_card(card1, card2):
    gap = card1.rank - card2.rank
    if gap == 0:
        return 0
    return 1 if gap > 0 else 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    rest = remove_deck(head, 0)
    return insert_back_deck(rest, head)


def clean_up(head):
    while not empty(head):
        head = remove_deck(head, 0)


def check_war(left, right):
    needed = FACE_DOWN + 1
    if deck_size(left) < needed or deck_size(right) < needed:
        raise NotEnoughCards()


def put_down(pile, table, how_many):
    for _ in range(how_many):
        table.append(pile)
        pile = remove_deck(pile, 0)
    return pile


def reveal(mine, yours):
    print(PLAYS.format(card1=mine[-1], card2=yours[-1]))
    return compare_card(mine[-1], yours[-1])


def leader(left, right):
    if deck_size(left) >= deck_size(right):
        return 1
    return 2


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    left = None
    right = None
    left_next = True
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if left_next:
            left = insert_back_deck(left, card)
        else:
            right = insert_back_deck(right, card)
        left_next = not left_next

    played = 0
    try:
        while not empty(left) and not empty(right):
            if played == TRICK_LIMIT:
                print(LIMIT_REACHED)
                break
            table1 = []
            table2 = []
            left = put_down(left, table1, 1)
            right = put_down(right, table2, 1)
            best = reveal(table1, table2)
            message = WINS_TRICK
            while best == 0:
                print(TIE)
                check_war(left, right)
                left = put_down(left, table1, FACE_DOWN + 1)
                right = put_down(right, table2, FACE_DOWN + 1)
                best = reveal(table1, table2)
                message = WINS_WAR
            for won in table1 + table2:
                if best == 1:
                    left = insert_back_deck(left, won)
                else:
                    right = insert_back_deck(right, won)
            print(message.format(winner=best))
            print(PILES.format(count1=deck_size(left), count2=deck_size(right)))
            played += 1
    except NotEnoughCards:
        print(CANNOT_FINISH.format(loser=3 - leader(left, right)))
    champion = leader(left, right)
    clean_up(left)
    clean_up(right)
    return champion
