def deck_size(head):
    if head is None:
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    if head is None or spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot == 0:
        if head is None:
            return None
        rest = head.nextptr
        head.nextptr = None
        return rest
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    head.nextptr = insert_back_deck(head.nextptr, card)
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    if compare_rank(card2, card1):
        return 2
    return 0


def compare_rank(a, b):
    return a.rank > b.rank


def move_card_back(head):
    if head is None:
        return head
    rest = remove_deck(head, 0)
    return insert_back_deck(rest, head)


def clean_up(head):
    if head.nextptr is not None:
        clean_up(head.nextptr)
    head.nextptr = None


def release(*piles):
    if len(piles) > 0:
        if piles[0] is not None:
            clean_up(piles[0])
        release(*piles[1:])


def deal(deck, a, b, turn):
    # base case
    if deck is None:
        return a, b
    spot = 0 if deck.nextptr is None else random.randrange(deck_size(deck))
    card = search(deck, spot)
    deck = remove_deck(deck, spot)
    if turn == 1:
        return deal(deck, insert_back_deck(a, card), b, 2)
    return deal(deck, a, insert_back_deck(b, card), 1)


def take(pile, n):
    if n == 0:
        return pile, []
    rest, cards = take(remove_deck(pile, 0), n - 1)
    return rest, [pile] + cards


def give(pile, cards):
    if cards == []:
        return pile
    return give(insert_back_deck(pile, cards[0]), cards[1:])


def bigger(a, b):
    return 1 if deck_size(a) >= deck_size(b) else 2


def war(a, b, laid_a, laid_b):
    print(TIE)
    if deck_size(a) < 4 or deck_size(b) < 4:
        return a, b, [], 0
    a, new_a = take(a, 4)
    b, new_b = take(b, 4)
    print(PLAYS.format(card1=new_a[-1], card2=new_b[-1]))
    w = compare_card(new_a[-1], new_b[-1])
    if w == 0:
        return war(a, b, new_a, new_b)
    return a, b, laid_a + new_a + laid_b + new_b, w


def play(a, b, left):
    # base cases
    if a is None or b is None or left == 0:
        if a is not None and b is not None:
            print(LIMIT_REACHED)
        w = bigger(a, b)
        release(a, b)
        return w
    # recursive case
    a, top_a = take(a, 1)
    b, top_b = take(b, 1)
    print(PLAYS.format(card1=top_a[0], card2=top_b[0]))
    w = compare_card(top_a[0], top_b[0])
    if w != 0:
        cards = top_a + top_b
        print(WINS_TRICK.format(winner=w))
    else:
        a, b, cards, w = war(a, b, top_a, top_b)
        if w == 0:
            w = bigger(a, b)
            print(CANNOT_FINISH.format(loser=w))
            release(a, b)
            return w
        print(WINS_WAR.format(winner=w))
    if w == 1:
        a = give(a, cards)
    else:
        b = give(b, cards)
    print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
    return play(a, b, left - 1)


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    a, b = deal(deck, None, None, 1)
    return play(a, b, TRICK_LIMIT)
