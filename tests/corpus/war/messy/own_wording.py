"""Model-written: messages in its own words, and 52 as a literal."""


def deck_size(head):
    if head is None:
        return 0
    n = 1
    while head.nextptr:
        head = head.nextptr
        n += 1
    return n


def search(head, spot):
    if spot < 0:
        return None
    while head and spot > 0:
        head = head.nextptr
        spot -= 1
    return head


def copy_card(card):
    rank = card.rank
    name = card.type
    return Card(rank, name)


def remove_deck(head, spot):
    prev = None
    cur = head
    pos = 0
    while cur:
        if pos == spot:
            if prev:
                prev.nextptr = cur.nextptr
            else:
                head = cur.nextptr
            cur.nextptr = None
            break
        prev = cur
        cur = cur.nextptr
        pos += 1
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    cur = head
    while cur.nextptr:
        cur = cur.nextptr
    cur.nextptr = card
    return head


def compare_card(card1, card2):
    diff = card1.rank - card2.rank
    if diff > 0:
        return 1
    if diff < 0:
        return 2
    return 0


def move_card_back(head):
    if not head or not head.nextptr:
        return head
    second = head.nextptr
    end = head
    while end.nextptr:
        end = end.nextptr
    end.nextptr = head
    head.nextptr = None
    return second


def clean_up(head):
    while head:
        old = head
        head = head.nextptr
        old.nextptr = None


def war(a, b):
    """How many cards each player risks, and who gets them."""
    n = 0
    while compare_card(search(a, n), search(b, n)) == 0:
        print("It's a tie... WAR!!!")
        n += 4
        if search(a, n) is None:
            print("Player 1 does not have enough cards")
            return -1, 2
        if search(b, n) is None:
            print("Player 2 does not have enough cards")
            return -1, 1
        print("Player 1 pulled", search(a, n).type, "and Player 2 pulled", search(b, n).type)
    return n + 1, compare_card(search(a, n), search(b, n))


def play_round():
    deck = open_card_deck()
    print("There are 52 cards in the deck.")
    a = None
    b = None
    flip = True
    while deck:
        x = random.randrange(deck_size(deck))
        card = search(deck, x)
        deck = remove_deck(deck, x)
        if flip:
            a = insert_back_deck(a, card)
        else:
            b = insert_back_deck(b, card)
        flip = not flip

    for turn in range(TRICK_LIMIT):
        print("Player 1 pulled", a.type, "and Player 2 pulled", b.type)
        amount, who = war(a, b)
        if amount == -1:
            clean_up(a)
            clean_up(b)
            return who
        won = []
        for i in range(amount):
            won.append(a)
            a = remove_deck(a, 0)
        for i in range(amount):
            won.append(b)
            b = remove_deck(b, 0)
        for card in won:
            if who == 1:
                a = insert_back_deck(a, card)
            else:
                b = insert_back_deck(b, card)
        if amount == 1:
            print("Player", who, "won that round!")
        else:
            print("Player", who, "won the W-A-R!")
        print("Player 1 has", deck_size(a), "cards, Player 2 has", deck_size(b), "cards")
        if deck_size(a) == 52 or deck_size(b) == 52:
            break
    else:
        print("Too many rounds, stopping.")
    who = 1 if deck_size(a) >= deck_size(b) else 2
    clean_up(a)
    clean_up(b)
    return who
