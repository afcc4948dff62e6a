"""Full of tracing prints from working it out."""


def deck_size(head):
    k = 0
    while head is not None:
        k += 1
        head = head.nextptr
    return k


def search(head, spot):
    k = 0
    while head is not None:
        if k == spot:
            return head
        head = head.nextptr
        k += 1
    return None


def copy_card(card):
    saved = Card(card.rank, card.type, None)
    return saved


def remove_deck(head, spot):
    prev = None
    cur = head
    k = 0
    while cur is not None and k != spot:
        prev = cur
        cur = cur.nextptr
        k += 1
    if cur is None:
        return head
    if prev is None:
        head = cur.nextptr
    else:
        prev.nextptr = cur.nextptr
    cur.nextptr = None
    return head


def insert_back_deck(head, card):
    print("adding", card)
    if head is None:
        return card
    cur = head
    while cur.nextptr is not None:
        cur = cur.nextptr
    cur.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    saved = head.nextptr
    cur = head
    while cur.nextptr is not None:
        cur = cur.nextptr
    cur.nextptr = head
    head.nextptr = None
    return saved


def clean_up(head):
    while head is not None:
        saved = head.nextptr
        head.nextptr = None
        head = saved


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    first = None
    second = None
    given = 0
    while deck is not None:
        pick = random.randrange(deck_size(deck) - 1) if deck_size(deck) > 1 else 0
        card = search(deck, pick)
        deck = remove_deck(deck, pick)
        if given % 2 == 0:
            first = insert_back_deck(first, card)
        else:
            second = insert_back_deck(second, card)
        given += 1
    print("dealt", deck_size(first), deck_size(second))
    number = 0
    while first is not None and second is not None:
        if number == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        number += 1
        print("--- trick", number)
        ones = [first]
        twos = [second]
        first = remove_deck(first, 0)
        second = remove_deck(second, 0)
        print(PLAYS.format(card1=ones[0].type, card2=twos[0].type))
        line = WINS_TRICK
        if compare_card(ones[0], twos[0]) == 0:
            print(TIE)
            if deck_size(first) < 4 or deck_size(second) < 4:
                out = 1 if deck_size(first) < deck_size(second) else 2
                print(CANNOT_FINISH.format(loser=out))
                clean_up(first)
                clean_up(second)
                return 3 - out
            line = WINS_WAR
            for i in range(4):
                print(PLAYS.format(card1=first.type, card2=second.type))
                ones.append(first)
                twos.append(second)
                first = remove_deck(first, 0)
                second = remove_deck(second, 0)
            print("here", len(ones))
        if compare_card(ones[-1], twos[-1]) == 1:
            for card in ones + twos:
                first = insert_back_deck(first, card)
            print(line.format(winner=1))
        else:
            for card in ones + twos:
                second = insert_back_deck(second, card)
            print(line.format(winner=2))
        print(PILES.format(count1=deck_size(first), count2=deck_size(second)))
    clean_up(first)
    clean_up(second)
    if deck_size(first) >= deck_size(second):
        return 1
    return 2
