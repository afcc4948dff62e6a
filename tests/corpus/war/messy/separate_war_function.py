"""Model-written: deal, trick and war functions that pass both piles back."""


def deck_size(head):
    """count the cards"""
    length = 0
    here = head
    while here is not None:
        length += 1
        here = here.nextptr
    return length


def search(head, spot):
    """find a card"""
    if spot < 0:
        return None
    here = head
    while spot != 0:
        here = here.nextptr
        spot = spot - 1
    return here


def copy_card(card):
    """copy a card"""
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    """take a card out"""
    if spot < 0 or deck_size(head) <= spot:
        return head
    here = search(head, spot)
    if here is head:
        head = head.nextptr
        here.nextptr = None
    else:
        behind = search(head, spot - 1)
        behind.nextptr = here.nextptr
    return head


def insert_back_deck(head, card):
    """add to the bottom"""
    if deck_size(head) == 0:
        return card
    search(head, deck_size(head) - 1).nextptr = card
    return head


def compare_card(card1, card2):
    """who is higher"""
    if card1.rank == card2.rank:
        return 0
    elif card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    """top card goes to the bottom"""
    bottom = search(head, deck_size(head) - 1)
    after = head.nextptr
    bottom.nextptr = head
    head.nextptr = None
    return after


def clean_up(head):
    """free the cards"""
    here = head
    while here is not None:
        here.nextptr = None
        here = here.nextptr


def deal_cards(deck):
    first = None
    second = None
    dealt = 0
    while deck is not None:
        where = random.randrange(deck_size(deck))
        card = copy_card(search(deck, where))
        deck = remove_deck(deck, where)
        dealt += 1
        if dealt % 2 == 1:
            second = insert_back_deck(second, card)
        else:
            first = insert_back_deck(first, card)
    return first, second


def win_cards(winner, loser, amount):
    prize = []
    for i in range(amount):
        prize.append(copy_card(winner))
        winner = remove_deck(winner, 0)
    for i in range(amount):
        prize.append(copy_card(loser))
        loser = remove_deck(loser, 0)
    for card in prize:
        winner = insert_back_deck(winner, card)
    return winner, loser


def do_war(first, second):
    up = 0
    result = 0
    while result == 0:
        print(TIE)
        if deck_size(first) > up + 4 and deck_size(second) > up + 4:
            up += 4
            print(PLAYS.format(card1=search(first, up), card2=search(second, up)))
        result = compare_card(search(first, up), search(second, up))
    print(WINS_WAR.format(winner=result))
    if result == 1:
        first, second = win_cards(first, second, up + 1)
    else:
        second, first = win_cards(second, first, up + 1)
    return first, second


def do_trick(first, second):
    print(PLAYS.format(card1=first, card2=second))
    result = compare_card(first, second)
    if result == 0:
        return do_war(first, second)
    print(WINS_TRICK.format(winner=result))
    if result == 1:
        first, second = win_cards(first, second, 1)
    else:
        second, first = win_cards(second, first, 1)
    print(PILES.format(count1=deck_size(first), count2=deck_size(second)))
    return first, second


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    first, second = deal_cards(deck)
    done = 0
    while done < TRICK_LIMIT:
        first, second = do_trick(first, second)
        done += 1
        if first is None:
            clean_up(second)
            return 2
        if second is None:
            clean_up(first)
            return 1
    print(LIMIT_REACHED)
    if deck_size(second) > deck_size(first):
        return 2
    return 1
