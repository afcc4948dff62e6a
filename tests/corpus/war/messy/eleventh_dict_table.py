"""Keeps both players in dictionaries keyed by player number."""


def deck_size(head):
    length = 0
    cursor = head
    while cursor != None:
        length = length + 1
        cursor = cursor.nextptr
    return length


def search(head, spot):
    cursor = head
    length = 0
    while cursor != None:
        if length == spot:
            return cursor
        cursor = cursor.nextptr
        length += 1
    return None


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    following = search(head, spot)
    if spot == 0:
        head = head.nextptr
    else:
        search(head, spot - 1).nextptr = following.nextptr
    following.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        cursor = head
        while cursor.nextptr:
            cursor = cursor.nextptr
        cursor.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    cursor = head
    while cursor.nextptr != None:
        cursor = cursor.nextptr
    following = head.nextptr
    cursor.nextptr = head
    head.nextptr = None
    return following


def clean_up(head):
    while head != None:
        following = head.nextptr
        head.nextptr = None
        head = following


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles = {1: None, 2: None}
    wins = {1: 0, 2: 0}
    seat = 1
    while deck_size(deck) > 1:
        spot = random.randrange(deck_size(deck))
        piles[seat] = insert_back_deck(piles[seat], copy_card(search(deck, spot)))
        deck = remove_deck(deck, spot)
        seat = 3 - seat
    piles[seat] = insert_back_deck(piles[seat], deck)
    table = {1: [], 2: []}
    while piles[1] and piles[2]:
        for seat in piles:
            table[seat].append(piles[seat])
            piles[seat] = remove_deck(piles[seat], 0)
        print(PLAYS.format(card1=table[1][-1].type, card2=table[2][-1].type))
        best = compare_card(table[1][-1], table[2][-1])
        if best == 0:
            print(TIE)
            continue
        print((WINS_WAR if len(table[1]) > 1 else WINS_TRICK).format(winner=best))
        print(PILES.format(count1=deck_size(piles[1]), count2=deck_size(piles[2])))
        for card in table[1] + table[2]:
            piles[best] = insert_back_deck(piles[best], card)
        table = {1: [], 2: []}
        wins[best] += 1
        if sum(wins.values()) == TRICK_LIMIT and piles[1] and piles[2]:
            print(LIMIT_REACHED)
            break
    for seat in piles:
        clean_up(piles[seat])
    return max(wins, key=wins.get)
