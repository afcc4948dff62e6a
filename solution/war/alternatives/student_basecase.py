def deck_size(head):
    if empty(head):
        return 0
    return 1 + deck_size(head.nextptr)


def search(head, spot):
    if empty(head) or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if empty(head):
        return None
    if spot == 0:
        rest = head.nextptr
        head.nextptr = None
        return rest
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    head.nextptr = insert_back_deck(head.nextptr, card)
    return head


def compare_card(card1, card2):
    if card1.rank < card2.rank:
        return 2
    if card2.rank < card1.rank:
        return 1
    return 0


def move_card_back(head):
    if empty(head):
        return None
    others = head.nextptr
    head.nextptr = None
    return insert_back_deck(others, head)


def clean_up(head):
    if not empty(head):
        clean_up(head.nextptr)
        head.nextptr = None


def deal(deck, a, b, player):
    # base case: nothing left to deal
    if empty(deck):
        return a, b
    k = random.randrange(deck_size(deck))
    chosen = search(deck, k)
    smaller = remove_deck(deck, k)
    if player == 1:
        return deal(smaller, insert_back_deck(a, chosen), b, 2)
    return deal(smaller, a, insert_back_deck(b, chosen), 1)


def draw(pile, n, spent):
    # moves n cards from the pile into spent, returns what is left
    if n == 0:
        return pile
    spent.append(pile)
    return draw(remove_deck(pile, 0), n - 1, spent)


def add_all(pile, cards):
    if len(cards) == 0:
        return pile
    return add_all(insert_back_deck(pile, cards[0]), cards[1:])


def fight(a, b, n, spent_a, spent_b):
    a = draw(a, n, spent_a)
    b = draw(b, n, spent_b)
    print(PLAYS.format(card1=spent_a[-1].type, card2=spent_b[-1].type))
    side = compare_card(spent_a[-1], spent_b[-1])
    if side != 0:
        return side, a, b
    print(TIE)
    if deck_size(a) <= FACE_DOWN or deck_size(b) <= FACE_DOWN:
        return 0, a, b
    return fight(a, b, FACE_DOWN + 1, spent_a, spent_b)


def play_round():
    cards = open_card_deck()
    print(DECK_HAS.format(count=deck_size(cards)))
    a, b = deal(cards, None, None, FIRST_DEALT)
    # a loop here because 1000 tricks is too deep for recursion
    tricks_left = TRICK_LIMIT
    playing = True
    while playing:
        mine, yours = [], []
        side, a, b = fight(a, b, 1, mine, yours)
        if side == 0:
            short = 1 if deck_size(a) < deck_size(b) else 2
            print(CANNOT_FINISH.format(loser=short))
            break
        if side == 1:
            a = add_all(a, mine + yours)
        else:
            b = add_all(b, mine + yours)
        if len(mine) > 1:
            print(WINS_WAR.format(winner=side))
        else:
            print(WINS_TRICK.format(winner=side))
        print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
        tricks_left -= 1
        if empty(a) or empty(b):
            playing = False
        elif tricks_left == 0:
            print(LIMIT_REACHED)
            playing = False
    victor = 2 if deck_size(b) > deck_size(a) else 1
    clean_up(a)
    clean_up(b)
    return victor
