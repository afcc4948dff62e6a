"""Model-written: every pile hangs from a dummy card, so helpers change piles in place."""


def anchor(head=None):
    # not a real card, it only holds on to the first one
    return Card(0, "anchor", head)


def deck_size(head):
    n = 0
    while head is not None:
        head = head.nextptr
        n += 1
    return n


def search(head, spot):
    if spot < 0:
        return None
    while head is not None and spot > 0:
        head = head.nextptr
        spot -= 1
    return head


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    start = anchor(head)
    prev = search(start, spot)
    if prev is not None and prev.nextptr is not None:
        gone = prev.nextptr
        prev.nextptr = gone.nextptr
        gone.nextptr = None
    head = start.nextptr
    start.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    search(head, deck_size(head) - 1).nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank < card2.rank:
        return 2
    if card2.rank < card1.rank:
        return 1
    return 0


def move_card_back(head):
    if head is None:
        return head
    return insert_back_deck(remove_deck(head, 0), head)


def clean_up(head):
    while head is not None:
        done = head
        head = head.nextptr
        done.nextptr = None


def length(pile):
    return deck_size(pile.nextptr)


def end_of(pile):
    node = pile
    while node.nextptr is not None:
        node = node.nextptr
    return node


def transfer(src, dst, index=0):
    """Move one card from src to the back of dst."""
    before = search(src, index)
    moved = before.nextptr
    before.nextptr = moved.nextptr
    moved.nextptr = None
    end_of(dst).nextptr = moved
    return moved


def scoop(src, dst):
    """Move all of src to the back of dst."""
    end_of(dst).nextptr = src.nextptr
    src.nextptr = None


def flip(a, b, mat_a, mat_b):
    x = transfer(a, mat_a)
    y = transfer(b, mat_b)
    print(PLAYS.format(card1=x.type, card2=y.type))
    return compare_card(x, y)


def play_round():
    stock = anchor(open_card_deck())
    a = anchor()
    b = anchor()
    mat_a = anchor()
    mat_b = anchor()
    print(DECK_HAS.format(count=length(stock)))

    while length(stock) > 0:
        transfer(stock, a, random.randrange(length(stock)))
        if length(stock) > 0:
            transfer(stock, b, random.randrange(length(stock)))

    played = 0
    stuck = False
    while length(a) > 0 and length(b) > 0:
        if played == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        played += 1
        outcome = flip(a, b, mat_a, mat_b)
        while outcome == 0:
            print(TIE)
            stuck = length(a) < 4 or length(b) < 4
            if stuck:
                break
            for _ in range(FACE_DOWN):
                transfer(a, mat_a)
                transfer(b, mat_b)
            outcome = flip(a, b, mat_a, mat_b)
        if stuck:
            break
        if length(mat_a) == 1:
            print(WINS_TRICK.format(winner=outcome))
        else:
            print(WINS_WAR.format(winner=outcome))
        home = a if outcome == 1 else b
        scoop(mat_a, home)
        scoop(mat_b, home)
        print(PILES.format(count1=length(a), count2=length(b)))

    if length(a) >= length(b):
        best, worst = 1, 2
    else:
        best, worst = 2, 1
    if stuck:
        print(CANNOT_FINISH.format(loser=worst))
    for pile in [stock, a, b, mat_a, mat_b]:
        clean_up(pile)
    return best
