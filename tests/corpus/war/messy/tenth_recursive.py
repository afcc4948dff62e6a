"""Model-written: recursion for the list functions, the deal and the war."""


def search(head, spot):
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def remove_deck(head, spot):
    if head is None:
        return None
    if spot == 0:
        return head.nextptr
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def deal(deck, a, b):
    if deck is None:
        return a, b
    s = random.randrange(deck_size(deck))
    a = insert_back_deck(a, copy_card(search(deck, s)))
    return deal(remove_deck(deck, s), b, a)


def shift(src, dst, n):
    if n == 0:
        return src, dst
    dst = insert_back_deck(dst, copy_card(src))
    return shift(remove_deck(src, 0), dst, n - 1)


def war(a, b):
    print(TIE)
    if deck_size(a) < 5 or deck_size(b) < 5:
        if deck_size(a) >= deck_size(b):
            print(CANNOT_FINISH.format(loser=2))
            return a, None
        print(CANNOT_FINISH.format(loser=1))
        return None, b
    a, down_a = shift(a, None, 4)
    b, down_b = shift(b, None, 4)
    print(PLAYS.format(card1=a.type, card2=b.type))
    result = compare_card(a, b)
    if result == 0:
        return war(a, b)
    a, down_a = shift(a, down_a, 1)
    b, down_b = shift(b, down_b, 1)
    if result == 1:
        down_a, a = shift(down_a, a, 5)
        down_b, a = shift(down_b, a, 5)
    else:
        down_a, b = shift(down_a, b, 5)
        down_b, b = shift(down_b, b, 5)
    print(WINS_WAR.format(winner=result))
    return a, b


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    a, b = deal(deck, None, None)
    for t in range(TRICK_LIMIT):
        if a is None:
            clean_up(b)
            return 2
        if b is None:
            clean_up(a)
            return 1
        print(PLAYS.format(card1=a.type, card2=b.type))
        result = compare_card(a, b)
        if result == 1:
            b, a = shift(b, move_card_back(a), 1)
            print(WINS_TRICK.format(winner=1))
        elif result == 2:
            a, b = shift(a, move_card_back(b), 1)
            print(WINS_TRICK.format(winner=2))
        else:
            a, b = war(a, b)
        print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
    print(LIMIT_REACHED)
    clean_up(a)
    clean_up(b)
    if deck_size(a) >= deck_size(b):
        return 1
    return 2
