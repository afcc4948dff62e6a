"""Small helpers with default arguments and keyword calls."""


def deck_size(head):
    counter = 0
    while head is not None:
        counter += 1
        head = head.nextptr
    return counter


def search(head, spot):
    counter = 0
    while head is not None:
        if counter == spot:
            return head
        head = head.nextptr
        counter += 1
    return None


def copy_card(card):
    saved = card
    saved.nextptr = None
    return saved


def remove_deck(head, spot):
    prev = None
    walker = head
    counter = 0
    while walker is not None and counter != spot:
        prev = walker
        walker = walker.nextptr
        counter += 1
    if walker is None:
        return head
    if prev is None:
        head = walker.nextptr
    else:
        prev.nextptr = walker.nextptr
    walker.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    walker = head
    while walker.nextptr is not None:
        walker = walker.nextptr
    walker.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    return 0


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    saved = head.nextptr
    walker = head
    while walker.nextptr is not None:
        walker = walker.nextptr
    walker.nextptr = head
    head.nextptr = None
    return saved


def clean_up(head):
    while head is not None:
        saved = head.nextptr
        head.nextptr = None
        head = saved


def lay(a, b, times=1, pot=[]):
    for _ in range(times):
        pot.append((a.rank, a.type))
        pot.append((b.rank, b.type))
        a = remove_deck(a, spot=0)
        b = remove_deck(b, spot=0)
    print(PLAYS.format(card1=pot[-2][1], card2=pot[-1][1]))
    return a, b, pot


def collect(pile, pot, count=2):
    for rank, name in pot[-count:]:
        pile = insert_back_setup(pile, name=name, rank=rank)
    return pile


def leader(a, b, release=True):
    best = 1 if deck_size(a) >= deck_size(b) else 2
    if release:
        clean_up(a)
        clean_up(b)
    return best


def keep_going(played, limit=100):
    return played < limit


def play_round():
    deck = open_card_deck()
    a = b = None
    while deck:
        i = random.randrange(deck_size(deck))
        card = search(deck, i)
        deck = remove_deck(deck, i)
        if deck_size(a) == deck_size(b):
            a = insert_back_deck(a, card)
        else:
            b = insert_back_deck(b, card)
    print(DECK_HAS.format(count=deck_size(deck)))
    played = 0
    while keep_going(played):
        a, b, pot = lay(a, b)
        count = 2
        while pot[-2][0] == pot[-1][0]:
            print(TIE)
            if min(deck_size(a), deck_size(b)) < FACE_DOWN:
                print(CANNOT_FINISH.format(loser=3 - leader(a, b, release=False)))
                return leader(a, b)
            a, b, pot = lay(a, b, times=4)
            count += 8
        if pot[-2][0] > pot[-1][0]:
            a, w = collect(a, pot, count=count), 1
        else:
            b, w = collect(b, pot, count=count), 2
        print((WINS_TRICK if count == 2 else WINS_WAR).format(winner=w))
        print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
        if not a or not b:
            return leader(a, b)
        played += 1
    print(LIMIT_REACHED)
    return leader(a, b)
