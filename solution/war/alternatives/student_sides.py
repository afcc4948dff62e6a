"""Model-written: left and right, linked heaps on the table, and a helper for the war."""


def deck_size(head):
    total = 0
    cursor = head
    while cursor:
        total += 1
        cursor = cursor.nextptr
    return total


def search(head, spot):
    if spot < 0:
        return None
    while head and spot > 0:
        head = head.nextptr
        spot -= 1
    return head


def copy_card(card):
    duplicate = Card(card.rank, card.type)
    duplicate.nextptr = None
    return duplicate


def remove_deck(head, spot):
    victim = search(head, spot)
    if victim is None:
        return head
    if spot == 0:
        head = victim.nextptr
    else:
        search(head, spot - 1).nextptr = victim.nextptr
    victim.nextptr = None
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    cursor = head
    while cursor.nextptr:
        cursor = cursor.nextptr
    cursor.nextptr = card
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
    front = head
    head = remove_deck(head, 0)
    return insert_back_deck(head, front)


def clean_up(head):
    while head:
        rest = head.nextptr
        head.nextptr = None
        head = rest


def shift(source, target, how_many):
    for _ in range(how_many):
        moving = source
        source = remove_deck(source, 0)
        target = insert_back_deck(target, moving)
    return source, target


def last_card(heap):
    return search(heap, deck_size(heap) - 1)


def can_fight(left, right):
    needed = FACE_DOWN + 1
    return deck_size(left) >= needed and deck_size(right) >= needed


def play_round():
    deck = open_card_deck()
    cards_to_deal = deck_size(deck)
    print(DECK_HAS.format(count=cards_to_deal))
    left = None
    right = None
    for dealt in range(cards_to_deal):
        where = random.randrange(cards_to_deal - dealt)
        drawn = search(deck, where)
        deck = remove_deck(deck, where)
        if dealt % 2 == 0:
            left = insert_back_deck(left, drawn)
        else:
            right = insert_back_deck(right, drawn)

    tricks_played = 0
    stuck = False
    while left and right and not stuck and tricks_played < TRICK_LIMIT:
        left, left_heap = shift(left, None, 1)
        right, right_heap = shift(right, None, 1)
        print(PLAYS.format(card1=left_heap.type, card2=right_heap.type))
        best = compare_card(left_heap, right_heap)
        was_war = best == 0
        while best == 0 and not stuck:
            print(TIE)
            if can_fight(left, right):
                left, left_heap = shift(left, left_heap, FACE_DOWN + 1)
                right, right_heap = shift(right, right_heap, FACE_DOWN + 1)
                left_up = last_card(left_heap)
                right_up = last_card(right_heap)
                print(PLAYS.format(card1=left_up.type, card2=right_up.type))
                best = compare_card(left_up, right_up)
            else:
                stuck = True
        if stuck:
            loser = 1 if deck_size(left) < deck_size(right) else 2
            print(CANNOT_FINISH.format(loser=loser))
            clean_up(left_heap)
            clean_up(right_heap)
        else:
            if best == 1:
                left = shift(left_heap, left, deck_size(left_heap))[1]
                left = shift(right_heap, left, deck_size(right_heap))[1]
            else:
                right = shift(left_heap, right, deck_size(left_heap))[1]
                right = shift(right_heap, right, deck_size(right_heap))[1]
            message = WINS_WAR if was_war else WINS_TRICK
            print(message.format(winner=best))
            print(PILES.format(count1=deck_size(left), count2=deck_size(right)))
            tricks_played += 1

    if left and right and not stuck:
        print(LIMIT_REACHED)
    champion = 1 if deck_size(left) >= deck_size(right) else 2
    clean_up(left)
    clean_up(right)
    return champion
