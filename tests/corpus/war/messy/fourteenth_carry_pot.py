"""One flat loop with a pot that carries over."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    i = 0
    while head != None:
        if i == spot:
            return head
        head = head.nextptr
        i += 1
    return None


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
    if head == None or head.nextptr == None:
        return head
    second = head.nextptr
    head.nextptr = None
    last = second
    while last.nextptr != None:
        last = last.nextptr
    last.nextptr = head
    return second


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    p1 = p2 = pot = None
    first = True
    while not empty(deck):
        s = random.randrange(deck_size(deck))
        card = search(deck, s)
        deck = remove_deck(deck, s)
        if first:
            p1 = insert_back_deck(p1, card)
        else:
            p2 = insert_back_deck(p2, card)
        first = not first
    turns = 0
    while not empty(p1) and not empty(p2):
        if turns == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        turns += 1
        x, y = p1, p2
        p1 = remove_deck(p1, 0)
        p2 = remove_deck(p2, 0)
        print(PLAYS.format(card1=x.type, card2=y.type))
        pot = insert_back_deck(pot, x)
        pot = insert_back_deck(pot, y)
        result = compare_card(x, y)
        if result == 0:
            print(TIE)
            continue
        if result == 1:
            p1 = insert_back_deck(p1, pot)
        else:
            p2 = insert_back_deck(p2, pot)
        pot = None
        print(WINS_TRICK.format(winner=result))
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))
    answer = 1 if deck_size(p1) >= deck_size(p2) else 2
    clean_up(p1)
    clean_up(p2)
    return answer
