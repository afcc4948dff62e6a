"""Model-written: the two heads in a list indexed by player number, and for loops that count."""


def deck_size(head):
    total = 0
    while not empty(head):
        total = total + 1
        head = head.nextptr
    return total


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    found = head
    for _ in range(spot):
        found = found.nextptr
    return found


def copy_card(card):
    return Card(card.rank, card.type)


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
    length = deck_size(head)
    if length == 0:
        return card
    bottom = search(head, length - 1)
    bottom.nextptr = card
    return head


def compare_card(card1, card2):
    difference = card1.rank - card2.rank
    if difference > 0:
        return 1
    if difference < 0:
        return 2
    return 0


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    old_top = head
    rest = remove_deck(head, 0)
    return insert_back_deck(rest, old_top)


def clean_up(head):
    for _ in range(deck_size(head)):
        head = remove_deck(head, 0)


def who_has_more(piles):
    if deck_size(piles[1]) >= deck_size(piles[2]):
        return 1
    return 2


def put_down(piles, table, how_many):
    for player in (1, 2):
        for _ in range(how_many):
            table[player].append(piles[player])
            piles[player] = remove_deck(piles[player], 0)
    up1 = table[1][-1]
    up2 = table[2][-1]
    print(PLAYS.format(card1=up1.type, card2=up2.type))
    return compare_card(up1, up2)


def play_round():
    deck = open_card_deck()
    size = deck_size(deck)
    print(DECK_HAS.format(count=size))

    # slot 0 is not used, so that piles[1] is player 1
    piles = [None, None, None]
    for i in range(size):
        spot = random.randrange(size - i)
        dealt = search(deck, spot)
        deck = remove_deck(deck, spot)
        who = i % 2 + 1
        piles[who] = insert_back_deck(piles[who], dealt)

    trick = 1
    while True:
        table = [[], [], []]
        message = WINS_TRICK
        result = put_down(piles, table, 1)
        while result == 0:
            print(TIE)
            smallest = min(deck_size(piles[1]), deck_size(piles[2]))
            if smallest < FACE_DOWN + 1:
                break
            message = WINS_WAR
            result = put_down(piles, table, FACE_DOWN + 1)
        if result == 0:
            loser = 3 - who_has_more(piles)
            print(CANNOT_FINISH.format(loser=loser))
            break

        for won in table[1] + table[2]:
            piles[result] = insert_back_deck(piles[result], won)
        print(message.format(winner=result))
        print(PILES.format(count1=deck_size(piles[1]), count2=deck_size(piles[2])))

        if empty(piles[1]) or empty(piles[2]):
            break
        if trick == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        trick += 1

    champion = who_has_more(piles)
    for number in range(1, 3):
        clean_up(piles[number])
    return champion
