"""Model-written: the three helpers that the handout suggests, with a linked table."""
import random


def deck_size(head):
    cur, n = head, 0
    while cur is not None:
        cur, n = cur.nextptr, n + 1
    return n


def search(head, spot):
    cur, n = head, 0
    while cur is not None and n != spot:
        cur, n = cur.nextptr, n + 1
    return cur


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    prev, cur, n = None, head, 0
    while cur is not None and n != spot:
        prev, cur, n = cur, cur.nextptr, n + 1
    if cur is None:
        return head
    if prev is None:
        head = cur.nextptr
    else:
        prev.nextptr = cur.nextptr
    cur.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    cur = head
    while cur.nextptr is not None:
        cur = cur.nextptr
    cur.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    return 2 if card1.rank < card2.rank else 0


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    new_head = head.nextptr
    head.nextptr = None
    insert_back_deck(new_head, head)
    return new_head


def clean_up(head):
    cur = head
    while cur is not None:
        nxt = cur.nextptr
        cur.nextptr = None
        cur = nxt


def deal_cards(deck):
    """Return the two piles."""
    one = two = None
    to_one = True
    while deck.nextptr is not None:
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if to_one:
            one = insert_back_deck(one, card)
        else:
            two = insert_back_deck(two, card)
        to_one = not to_one
    if to_one:
        return insert_back_deck(one, deck), two
    return one, insert_back_deck(two, deck)


def lay_cards(pile, how_many):
    """Return the rest of the pile, and the cards laid."""
    laid = None
    for _ in range(how_many):
        card = pile
        pile = remove_deck(pile, 0)
        laid = insert_back_deck(laid, card)
    return pile, laid


def play_trick(one, two):
    """Return both piles, and the winner of the game if it is over."""
    one, laid1 = lay_cards(one, 1)
    two, laid2 = lay_cards(two, 1)
    up1, up2 = laid1, laid2
    print(PLAYS.format(card1=up1.type, card2=up2.type))
    line = WINS_TRICK
    while compare_card(up1, up2) == 0:
        print(TIE)
        line = WINS_WAR
        if min(deck_size(one), deck_size(two)) < FACE_DOWN + 1:
            winner = 1 if deck_size(one) >= deck_size(two) else 2
            print(CANNOT_FINISH.format(loser=3 - winner))
            return one, two, winner
        one, laid1 = lay_cards(one, FACE_DOWN + 1)
        two, laid2 = lay_cards(two, FACE_DOWN + 1)
        up1, up2 = search(laid1, FACE_DOWN), search(laid2, FACE_DOWN)
        print(PLAYS.format(card1=up1.type, card2=up2.type))
    winner = compare_card(up1, up2)
    for laid in (laid1, laid2):
        while laid is not None:
            laid, card = lay_cards(laid, 1)
            if winner == 1:
                one = insert_back_deck(one, card)
            else:
                two = insert_back_deck(two, card)
    print(line.format(winner=winner))
    print(PILES.format(count1=deck_size(one), count2=deck_size(two)))
    return one, two, winner if empty(one) or empty(two) else None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    one, two = deal_cards(deck)
    for _ in range(TRICK_LIMIT):
        one, two, winner = play_trick(one, two)
        if winner is not None:
            clean_up(one)
            clean_up(two)
            return winner
    print(LIMIT_REACHED)
    return 1 if deck_size(one) <= deck_size(two) else 2
