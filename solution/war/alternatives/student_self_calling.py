"""Model-written: recursive list functions, and helpers that return tuples."""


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
    if empty(head):
        return None
    return insert_back_deck(remove_deck(head, 0), head)


def clean_up(head):
    if not empty(head):
        clean_up(head.nextptr)
        head.nextptr = None


def deal(deck, mine, yours):
    # the piles change places at each call, and change back on the way out
    if empty(deck):
        return mine, yours
    spot = random.randrange(deck_size(deck))
    card = search(deck, spot)
    deck = remove_deck(deck, spot)
    yours, mine = deal(deck, yours, insert_back_deck(mine, card))
    return mine, yours


def lay(pile, n):
    if n == 0:
        return pile, []
    rest, cards = lay(remove_deck(pile, 0), n - 1)
    return rest, [pile] + cards


def pick_up(pile, cards):
    if cards == []:
        return pile
    return pick_up(insert_back_deck(pile, cards[0]), cards[1:])


def ahead(a, b):
    return 1 if deck_size(a) >= deck_size(b) else 2


def battle(a, b, laid_a, laid_b, n):
    a, new_a = lay(a, n)
    b, new_b = lay(b, n)
    print(PLAYS.format(card1=new_a[-1], card2=new_b[-1]))
    who = compare_card(new_a[-1], new_b[-1])
    if who != 0:
        return who, a, b, laid_a + new_a + laid_b + new_b
    print(TIE)
    if min(deck_size(a), deck_size(b)) <= FACE_DOWN:
        return 0, a, b, []
    return battle(a, b, laid_a + new_a, laid_b + new_b, FACE_DOWN + 1)


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    a, b = deal(deck, None, None)
    for trick in range(TRICK_LIMIT):
        who, a, b, pot = battle(a, b, [], [], 1)
        if who == 0:
            print(CANNOT_FINISH.format(loser=3 - ahead(a, b)))
            break
        if who == 1:
            a = pick_up(a, pot)
        else:
            b = pick_up(b, pot)
        template = WINS_WAR if len(pot) > 2 else WINS_TRICK
        print(template.format(winner=who))
        print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
        if empty(a) or empty(b):
            break
    else:
        print(LIMIT_REACHED)
    winner = ahead(a, b)
    clean_up(a)
    clean_up(b)
    return winner
