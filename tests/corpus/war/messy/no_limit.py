"""Model-written: piles in globals, a recursive battle, and no trick limit."""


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
    twin = Card(0, "")
    twin.rank = card.rank
    twin.type = card.type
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
    head.nextptr = insert_back_deck(head.nextptr, card)
    return head


def compare_card(card1, card2):
    higher = 0
    if card1.rank > card2.rank:
        higher = 1
    if card2.rank > card1.rank:
        higher = 2
    return higher


def move_card_back(head):
    if head is None:
        return None
    others = head.nextptr
    head.nextptr = None
    return insert_back_deck(others, head)


def clean_up(head):
    if head is None:
        return
    clean_up(head.nextptr)
    head.nextptr = None


pile_a = None
pile_b = None


def take_a():
    global pile_a
    card = pile_a
    pile_a = remove_deck(pile_a, 0)
    return card


def take_b():
    global pile_b
    card = pile_b
    pile_b = remove_deck(pile_b, 0)
    return card


def battle(down_a, down_b):
    global pile_a, pile_b
    down_a.append(take_a())
    down_b.append(take_b())
    print(PLAYS.format(card1=down_a[-1], card2=down_b[-1]))
    result = compare_card(down_a[-1], down_b[-1])
    if result == 0:
        print(TIE)
        if deck_size(pile_a) < 3 or deck_size(pile_b) < 3:
            return False
        for i in range(FACE_DOWN - 1):
            down_a.append(take_a())
            down_b.append(take_b())
        return battle(down_a, down_b)
    for card in down_a + down_b:
        if result == 1:
            pile_a = insert_back_deck(pile_a, card)
        else:
            pile_b = insert_back_deck(pile_b, card)
    if len(down_a) == 1:
        print(WINS_TRICK.format(winner=result))
    else:
        print(WINS_WAR.format(winner=result))
    return True


def play_round():
    global pile_a, pile_b
    pile_a = None
    pile_b = None
    deck = open_card_deck()
    total = deck_size(deck)
    print(DECK_HAS.format(count=total))
    for i in range(total):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if i % 2 == 0:
            pile_a = insert_back_deck(pile_a, card)
        else:
            pile_b = insert_back_deck(pile_b, card)
    while pile_a and pile_b:
        if not battle([], []):
            if deck_size(pile_a) < deck_size(pile_b):
                print(CANNOT_FINISH.format(loser=1))
            else:
                print(CANNOT_FINISH.format(loser=2))
            break
        print(PILES.format(count1=deck_size(pile_a), count2=deck_size(pile_b)))
    a = deck_size(pile_a)
    b = deck_size(pile_b)
    clean_up(pile_a)
    clean_up(pile_b)
    if a > b:
        return 1
    if b > a:
        return 2
    return 0
