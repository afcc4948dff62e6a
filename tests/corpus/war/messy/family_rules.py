"""Model-written: plays the War that the student learnt at home."""


def deck_size(head):
    return 0 if empty(head) else deck_size(head.nextptr) + 1


def search(head, spot):
    if empty(head):
        return None
    elif spot == 0:
        return head
    else:
        return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type, None)


def remove_deck(head, spot):
    if empty(head):
        return head
    elif spot == 0:
        after = head.nextptr
        head.nextptr = None
        return after
    else:
        head.nextptr = remove_deck(head.nextptr, spot - 1)
        return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    elif empty(head.nextptr):
        head.nextptr = card
    else:
        insert_back_deck(head.nextptr, card)
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 2 if card1.rank < card2.rank else 1


def move_card_back(head):
    if empty(head):
        return head
    return insert_back_deck(remove_deck(head, 0), head)


def clean_up(head):
    if not empty(head):
        clean_up(head.nextptr)
        head.nextptr = None


def grab(pile, most):
    got = []
    while len(got) < most and not empty(pile):
        got.append(pile)
        pile = remove_deck(pile, 0)
    return pile, got


def stack(pile, cards):
    for card in cards:
        pile = insert_back_deck(pile, card)
    return pile


def deal(deck, mine, theirs):
    if empty(deck):
        return mine, theirs
    spot = random.randrange(deck_size(deck))
    card = search(deck, spot)
    deck = remove_deck(deck, spot)
    if deck_size(mine) > deck_size(theirs):
        return deal(deck, mine, insert_back_deck(theirs, card))
    return deal(deck, insert_back_deck(mine, card), theirs)


def game_over(left, right):
    lead = deck_size(left) - deck_size(right)
    clean_up(left)
    clean_up(right)
    if lead > 0:
        return 1
    elif lead < 0:
        return 2
    return 0


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    left, right = deal(deck, None, None)
    for turn in range(1, TRICK_LIMIT + 1):
        left, bet1 = grab(left, 1)
        right, bet2 = grab(right, 1)
        text = WINS_TRICK
        print(PLAYS.format(card1=bet1[-1], card2=bet2[-1]))
        while compare_card(bet1[-1], bet2[-1]) == 0:
            print(TIE)
            text = WINS_WAR
            if empty(left) or empty(right):
                print(CANNOT_FINISH.format(loser=2 if empty(right) else 1))
                return game_over(left, right)
            # if you run low your last card is the face up one
            left, more1 = grab(left, 4)
            right, more2 = grab(right, 4)
            bet1 += more1
            bet2 += more2
            print(PLAYS.format(card1=bet1[-1], card2=bet2[-1]))
        best = compare_card(bet1[-1], bet2[-1])
        if best == 1:
            left = stack(left, bet1 + bet2)
        else:
            right = stack(right, bet2 + bet1)
        print(text.format(winner=best))
        print(PILES.format(count1=deck_size(left), count2=deck_size(right)))
        if empty(left) or empty(right):
            return game_over(left, right)
    print(LIMIT_REACHED)
    return game_over(left, right)
