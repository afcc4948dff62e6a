"""Model-written: peeks down the piles with search, and moves the cards once a trick is decided."""


def deck_size(head):
    num = 0
    ptr = head
    while ptr != None:
        ptr = ptr.nextptr
        num = num + 1
    return num


def search(head, spot):
    if spot < 0:
        return None
    ptr = head
    for step in range(spot):
        if ptr == None:
            return None
        ptr = ptr.nextptr
    return ptr


def copy_card(card):
    r = card.rank
    t = card.type
    return Card(r, t)


def remove_deck(head, spot):
    ptr = search(head, spot)
    if ptr == None:
        return head
    elif spot == 0:
        head = head.nextptr
    else:
        trailer = search(head, spot - 1)
        trailer.nextptr = ptr.nextptr
    ptr.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        ptr = search(head, deck_size(head) - 1)
        ptr.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if deck_size(head) <= 1:
        return head
    ptr = head.nextptr
    head.nextptr = None
    insert_back_deck(ptr, head)
    return ptr


def clean_up(head):
    while head != None:
        ptr = head
        head = head.nextptr
        ptr.nextptr = None


# moves n cards from the top of one pile to the bottom of the other
def steal(giver, getter, n):
    for step in range(n):
        moving = giver
        giver = remove_deck(giver, 0)
        getter = insert_back_deck(getter, moving)
    return giver, getter


# the winner's own n cards go to the bottom
def cycle(pile, n):
    for step in range(n):
        pile = move_card_back(pile)
    return pile


def peek(left, right, depth):
    c1 = search(left, depth)
    c2 = search(right, depth)
    print(PLAYS.format(card1=c1.type, card2=c2.type))
    return compare_card(c1, c2)


def play_round():
    stock = open_card_deck()
    print(DECK_HAS.format(count=deck_size(stock)))
    left = None  # player 1
    right = None  # player 2
    given = 0
    while deck_size(stock) > 0:
        where = random.randrange(deck_size(stock))
        pick = search(stock, where)
        stock = remove_deck(stock, where)
        given = given + 1
        if given % 2 == 1:
            left = insert_back_deck(left, pick)
        else:
            right = insert_back_deck(right, pick)

    victor = 0
    trick_no = 0
    while victor == 0:
        trick_no = trick_no + 1
        depth = 0
        high = peek(left, right, depth)
        while high == 0:
            print(TIE)
            spare1 = deck_size(left) - depth - 1
            spare2 = deck_size(right) - depth - 1
            if spare1 < 4 or spare2 < 4:
                break
            depth = depth + 4
            high = peek(left, right, depth)

        if high == 0:
            if spare1 >= spare2:
                victor = 1
            else:
                victor = 2
            print(CANNOT_FINISH.format(loser=3 - victor))
            break

        if high == 1:
            left = cycle(left, depth + 1)
            right, left = steal(right, left, depth + 1)
        else:
            left, right = steal(left, right, depth + 1)
            right = cycle(right, depth + 1)
        if depth == 0:
            print(WINS_TRICK.format(winner=high))
        else:
            print(WINS_WAR.format(winner=high))
        print(PILES.format(count1=deck_size(left), count2=deck_size(right)))

        if empty(right):
            victor = 1
        elif empty(left):
            victor = 2
        elif trick_no == TRICK_LIMIT:
            print(LIMIT_REACHED)
            if deck_size(left) >= deck_size(right):
                victor = 1
            else:
                victor = 2

    clean_up(left)
    clean_up(right)
    return victor
