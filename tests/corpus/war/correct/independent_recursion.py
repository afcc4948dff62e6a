"""Every list function, the deal and the wars are recursive."""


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
    return Card(card.rank, card.type, None)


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
    if deck_size(head) < 2:
        return head
    return insert_back_deck(remove_deck(head, 0), head)


def clean_up(head):
    if not empty(head):
        clean_up(head.nextptr)
        head.nextptr = None


def deal(deck, mine, yours, swapped):
    if empty(deck):
        return (yours, mine) if swapped else (mine, yours)
    n = random.randrange(deck_size(deck))
    card = search(deck, n)
    rest = remove_deck(deck, n)
    return deal(rest, yours, insert_back_deck(mine, card), not swapped)


def transfer(source, target, n):
    if n == 0:
        return source, target
    return transfer(remove_deck(source, 0), insert_back_deck(target, source), n - 1)


def battle(a, b, depth):
    """Who wins with the cards at this depth (0 if nobody can), and how many each has laid."""
    print(PLAYS.format(card1=search(a, depth), card2=search(b, depth)))
    result = compare_card(search(a, depth), search(b, depth))
    if result:
        return result, depth + 1
    print(TIE)
    deeper = depth + FACE_DOWN + 1
    if search(a, deeper) and search(b, deeper):
        return battle(a, b, deeper)
    return 0, 0


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    a, b = deal(deck, None, None, False)
    for _ in range(TRICK_LIMIT):
        result, laid = battle(a, b, 0)
        if result == 0:
            print(CANNOT_FINISH.format(loser=1 if deck_size(a) < deck_size(b) else 2))
            break
        a, won = transfer(a, None, laid)
        b, won = transfer(b, won, laid)
        if result == 1:
            _, a = transfer(won, a, 2 * laid)
        else:
            _, b = transfer(won, b, 2 * laid)
        print((WINS_TRICK if laid == 1 else WINS_WAR).format(winner=result))
        print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
        if empty(a) or empty(b):
            break
    else:
        print(LIMIT_REACHED)
    champion = 2 if deck_size(a) < deck_size(b) else 1
    clean_up(a)
    clean_up(b)
    return champion
