"""Model-written: small recursive helpers that take piles and hand them back in tuples."""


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
    twin = Card(card.rank, card.type)
    twin.nextptr = None
    return twin


def remove_deck(head, spot):
    if empty(head) or spot < 0:
        return head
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
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if empty(head):
        return None
    rest = remove_deck(head, 0)
    return insert_back_deck(rest, head)


def clean_up(head):
    if not empty(head):
        clean_up(head.nextptr)
        head.nextptr = None


def pull(pile, position):
    card = search(pile, position)
    return card, remove_deck(pile, position)


def share_out(deck, mine, yours):
    # mine gets the next card, and then the two change places
    if empty(deck):
        return mine, yours
    drawn, deck = pull(deck, random.randrange(deck_size(deck)))
    mine = insert_back_deck(mine, drawn)
    yours, mine = share_out(deck, yours, mine)
    return mine, yours


def take(pile, n):
    if n == 0:
        return (), pile
    top, pile = pull(pile, 0)
    others, pile = take(pile, n - 1)
    return (top,) + others, pile


def put_under(pile, cards):
    if len(cards) == 0:
        return pile
    return put_under(insert_back_deck(pile, cards[0]), cards[1:])


def fight(left, right, n):
    """Return the winner (0 if the war cannot go on), both piles, and the cards each laid."""
    lefts, left = take(left, n)
    rights, right = take(right, n)
    print(PLAYS.format(card1=lefts[-1], card2=rights[-1]))
    won = compare_card(lefts[-1], rights[-1])
    if won == 0:
        print(TIE)
        if can_fight(left) and can_fight(right):
            won, left, right, more_left, more_right = fight(left, right, FACE_DOWN + 1)
            lefts = lefts + more_left
            rights = rights + more_right
    return won, left, right, lefts, rights


def can_fight(pile):
    return search(pile, FACE_DOWN) is not None


def standings(left, right):
    if deck_size(left) < deck_size(right):
        return 2, 1
    return 1, 2


def one_trick(left, right):
    won, left, right, lefts, rights = fight(left, right, 1)
    if won == 0:
        _, behind = standings(left, right)
        print(CANNOT_FINISH.format(loser=behind))
        return left, right, True
    spoils = lefts + rights
    if won == 1:
        left = put_under(left, spoils)
    else:
        right = put_under(right, spoils)
    template = WINS_WAR if len(spoils) > 2 else WINS_TRICK
    print(template.format(winner=won))
    print(PILES.format(count1=deck_size(left), count2=deck_size(right)))
    return left, right, empty(left) or empty(right)


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    left, right = share_out(deck, None, None)
    finished = False
    remaining = TRICK_LIMIT
    while remaining > 0 and not finished:
        left, right, finished = one_trick(left, right)
        remaining -= 1
    if not finished:
        print(LIMIT_REACHED)
    ahead, _ = standings(left, right)
    clean_up(left)
    clean_up(right)
    return ahead
