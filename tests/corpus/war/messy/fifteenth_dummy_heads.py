"""Starts each pile with a dummy node."""


def deck_size(head):
    total = 0
    cur = head
    while not empty(cur):
        cur = cur.nextptr
        total = total + 1
    return total


def search(head, spot):
    if head is None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    new = Card(card.rank, card.type, None)
    return new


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
    if empty(head):
        head = card
    else:
        end = head
        while end.nextptr:
            end = end.nextptr
        end.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    top = head
    head = top.nextptr
    top.nextptr = None
    return insert_back_deck(head, top)


def clean_up(head):
    while head != None:
        nxt = head.nextptr
        head.nextptr = None
        head = nxt


def take(pile):
    card = pile.nextptr
    pile.nextptr = card.nextptr
    card.nextptr = None
    return card


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    one = Card(0, "start")
    two = Card(0, "start")
    now, later = one, two
    while deck is not None:
        where = random.randrange(deck_size(deck))
        card = search(deck, where)
        deck = remove_deck(deck, where)
        insert_back_deck(now, card)
        now, later = later, now
    stuck = False
    for trick in range(TRICK_LIMIT):
        ones, twos = [take(one)], [take(two)]
        print(PLAYS.format(card1=ones[-1].type, card2=twos[-1].type))
        while compare_card(ones[-1], twos[-1]) == 0:
            print(TIE)
            stuck = deck_size(one) < 4 or deck_size(two) < 4
            if stuck:
                break
            for i in range(4):
                ones.append(take(one))
                twos.append(take(two))
            print(PLAYS.format(card1=ones[-1].type, card2=twos[-1].type))
        if stuck:
            break
        winner = compare_card(ones[-1], twos[-1])
        for card in twos + ones:
            insert_back_deck(one if winner == 1 else two, card)
        print((WINS_WAR if len(ones) > 1 else WINS_TRICK).format(winner=winner))
        print(PILES.format(count1=deck_size(one), count2=deck_size(two)))
        if one.nextptr is None or two.nextptr is None:
            return winner
    winner = 2 if deck_size(two) > deck_size(one) else 1
    print(CANNOT_FINISH.format(loser=3 - winner) if stuck else LIMIT_REACHED)
    clean_up(one)
    clean_up(two)
    return winner
