"""Model-written: some recursion, two global piles, and a function for each step."""

pile1 = None
pile2 = None


def deck_size(head):
    if head is None:
        return 0
    return 1 + deck_size(head.nextptr)


def search(head, spot):
    if head is None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    twin = Card(rank=card.rank, type=card.type)
    return twin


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
    if head is None:
        return card
    end = search(head, deck_size(head) - 1)
    end.nextptr = card
    return head


def compare_card(card1, card2):
    diff = card1.rank - card2.rank
    if diff > 0:
        return 1
    if diff < 0:
        return 2
    return 0


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    top = head
    head = top.nextptr
    top.nextptr = None
    return insert_back_deck(head, top)


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def give(player, card):
    global pile1, pile2
    if player == 1:
        pile1 = insert_back_deck(pile1, card)
    else:
        pile2 = insert_back_deck(pile2, card)


def take(player):
    global pile1, pile2
    if player == 1:
        card = pile1
        pile1 = remove_deck(pile1, 0)
    else:
        card = pile2
        pile2 = remove_deck(pile2, 0)
    return card


def step_deal():
    deck = open_card_deck()
    left = deck_size(deck)
    print(DECK_HAS.format(count=left))
    player = FIRST_DEALT
    while left > 0:
        i = random.randrange(left)
        picked = search(deck, i)
        deck = remove_deck(deck, i)
        give(player, picked)
        player = 3 - player
        left -= 1


def step_compare(depth):
    # look ahead, and move nothing yet; returns the winner (or 0) and the cards each one used
    a = search(pile1, depth)
    b = search(pile2, depth)
    print(PLAYS.format(card1=a, card2=b))
    result = compare_card(a, b)
    used = depth + 1
    if result != 0:
        return result, used
    print(TIE)
    if deck_size(pile1) - used < 4 or deck_size(pile2) - used < 4:
        return 0, used
    return step_compare(depth + 4)


def step_pick_up(winner, used):
    for owner in (1, 2):
        for _ in range(used):
            give(winner, take(owner))
    line = WINS_TRICK if used == 1 else WINS_WAR
    print(line.format(winner=winner))
    print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))


def ahead():
    if deck_size(pile2) > deck_size(pile1):
        return 2
    return 1


def step_finish():
    global pile1, pile2
    champion = ahead()
    clean_up(pile1)
    clean_up(pile2)
    pile1 = pile2 = None
    return champion


def play_round():
    step_deal()
    tricks = 0
    while pile1 is not None and pile2 is not None:
        if tricks >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        winner, used = step_compare(0)
        if winner == 0:
            print(CANNOT_FINISH.format(loser=3 - ahead()))
            return step_finish()
        step_pick_up(winner, used)
        tricks += 1
    return step_finish()
