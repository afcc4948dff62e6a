"""A dummy node stands before every list, so the head is never a special case."""


def dummy(head=None):
    return Card(0, "dummy", head)


def drop_dummy(front):
    head = front.nextptr
    front.nextptr = None
    return head


def deck_size(head):
    length = 0
    ptr = head
    while True:
        if ptr is None:
            return length
        length += 1
        ptr = ptr.nextptr


def search(head, spot):
    ptr = head if spot >= 0 else None
    for _ in range(spot):
        if ptr is None:
            break
        ptr = ptr.nextptr
    return ptr


def copy_card(card):
    twin = dummy()
    twin.rank, twin.type = card.rank, card.type
    return twin


def remove_deck(head, spot):
    front = dummy(head)
    ptr = search(front, spot)
    if ptr is not None and ptr.nextptr is not None:
        victim = ptr.nextptr
        ptr.nextptr = victim.nextptr
        victim.nextptr = None
    return drop_dummy(front)


def insert_back_deck(head, card):
    front = ptr = dummy(head)
    while ptr.nextptr is not None:
        ptr = ptr.nextptr
    ptr.nextptr = card
    return drop_dummy(front)


def compare_card(card1, card2):
    if card1.rank != card2.rank:
        return 1 if max(card1.rank, card2.rank) == card1.rank else 2
    return 0


def move_card_back(head):
    if head is None:
        return head
    return insert_back_deck(drop_dummy(head), head)


def clean_up(head):
    while head is not None:
        head = drop_dummy(head)


def shift(giver, taker, spot=0):
    card = search(giver.nextptr, spot)
    giver.nextptr = remove_deck(giver.nextptr, spot)
    insert_back_deck(taker, card)
    return card


def held(front):
    return deck_size(front.nextptr)


def play_round():
    deck = dummy(open_card_deck())
    left, right, left_pot, right_pot = dummy(), dummy(), dummy(), dummy()
    print(DECK_HAS.format(count=held(deck)))
    while held(deck):
        shift(deck, right if held(left) > held(right) else left, random.randrange(held(deck)))
    remaining = TRICK_LIMIT
    while held(left) and held(right):
        if remaining == 0:
            print(LIMIT_REACHED)
            break
        a = shift(left, left_pot)
        b = shift(right, right_pot)
        print(PLAYS.format(card1=str(a), card2=str(b)))
        verdict = compare_card(a, b)
        if verdict == 0:
            print(TIE)
            if min(held(left), held(right)) <= FACE_DOWN:
                print(CANNOT_FINISH.format(loser=1 if held(right) > held(left) else 2))
                break
            for _ in range(FACE_DOWN):
                shift(left, left_pot)
                shift(right, right_pot)
        else:
            line = WINS_WAR if held(left_pot) > 1 else WINS_TRICK
            for pot in (left_pot, right_pot):
                while held(pot):
                    shift(pot, left if verdict == 1 else right)
            print(line.format(winner=verdict))
            print(PILES.format(count1=held(left), count2=held(right)))
            remaining -= 1
    verdict = 2 if held(right) > held(left) else 1
    for front in (left, right, left_pot, right_pot):
        clean_up(front)
    return verdict
