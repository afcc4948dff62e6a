"""Small helpers that pass tuples around, with a war that calls itself."""


def deck_size(head):
    n = 0
    rest = head
    while rest != None:
        n = n + 1
        rest = rest.nextptr
    return n


def search(head, spot):
    rest = head
    n = 0
    while rest != None:
        if n == spot:
            return rest
        rest = rest.nextptr
        n += 1
    return None


def copy_card(card):
    link = Card(card.rank, card.type, None)
    return link


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    link = search(head, spot)
    if spot == 0:
        head = head.nextptr
    else:
        search(head, spot - 1).nextptr = link.nextptr
    link.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        rest = head
        while rest.nextptr:
            rest = rest.nextptr
        rest.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    link = head.nextptr
    head.nextptr = None
    return insert_back_deck(link, head)


def clean_up(head):
    if head.nextptr is not None:
        clean_up(head.nextptr)
    head.nextptr = None


def deal(deck, first, second, turn):
    if deck is None:
        return first, second
    spot = random.randint(0, deck_size(deck) - 1)
    card = search(deck, spot)
    deck = remove_deck(deck, spot)
    if turn == 1:
        return deal(deck, insert_back_deck(first, card), second, 2)
    return deal(deck, first, insert_back_deck(second, card), 1)


def lay(pile, n):
    if n == 0:
        return [], pile
    more, rest = lay(remove_deck(pile, 0), n - 1)
    return [pile] + more, rest


def battle(first, second, n):
    mine, first = lay(first, n)
    yours, second = lay(second, n)
    print(PLAYS.format(card1=mine[-1].type, card2=yours[-1].type))
    won = compare_card(mine[-1], yours[-1])
    if won == 0:
        print(TIE)
        if deck_size(first) < 4 and deck_size(second) < 4:
            print(CANNOT_FINISH.format(loser=1 if deck_size(first) < deck_size(second) else 2))
            return 0, first, second
        won, first, second = battle(first, second, 4)
        if won == 0:
            return 0, first, second
    for card in mine + yours:
        if won == 1:
            first = insert_back_deck(first, card)
        else:
            second = insert_back_deck(second, card)
    print((WINS_TRICK if n == 1 else WINS_WAR).format(winner=won))
    return won, first, second


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    first, second = deal(deck, None, None, 1)
    for _ in range(TRICK_LIMIT):
        won, first, second = battle(first, second, 1)
        if won == 0:
            break
        print(PILES.format(count1=deck_size(first), count2=deck_size(second)))
        if first is None or second is None:
            break
    else:
        print(LIMIT_REACHED)
    for pile in (first, second):
        if pile is not None:
            clean_up(pile)
    return won
