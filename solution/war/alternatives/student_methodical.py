"""Model-written: a methodical student who uses the three helpers that the handout suggests."""

import random


def deck_size(head):
    """Count the cards."""
    count = 0
    current = head
    while current is not None:
        count += 1
        current = current.nextptr
    return count


def search(head, spot):
    """Find the card at a spot."""
    if spot < 0:
        return None
    index = 0
    current = head
    while current is not None and index < spot:
        current = current.nextptr
        index += 1
    return current


def copy_card(card):
    """Make an unlinked copy."""
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    """Unlink the card at a spot."""
    target = search(head, spot)
    # Case 1: there is no such card
    if target is None:
        return head
    # Case 2: it is the head
    if spot == 0:
        head = target.nextptr
    # Case 3: it is further down
    else:
        previous = search(head, spot - 1)
        previous.nextptr = target.nextptr
    target.nextptr = None
    return head


def insert_back_deck(head, card):
    """Link a card at the back."""
    if empty(head):
        return card
    last = head
    while last.nextptr is not None:
        last = last.nextptr
    last.nextptr = card
    return head


def compare_card(card1, card2):
    """Say which card is higher."""
    if card1.rank > card2.rank:
        return 1
    if card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    """Move the top card to the back."""
    if empty(head):
        return None
    top = head
    rest = remove_deck(head, 0)
    return insert_back_deck(rest, top)


def clean_up(head):
    """Unlink every card."""
    while head is not None:
        following = head.nextptr
        head.nextptr = None
        head = following


def deal(deck):
    """Deal the deck into two piles."""
    pile1 = None
    pile2 = None
    turn = 1
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if turn == 1:
            pile1 = insert_back_deck(pile1, card)
            turn = 2
        else:
            pile2 = insert_back_deck(pile2, card)
            turn = 1
    return pile1, pile2


def lay_cards(pile, table, how_many):
    """Move cards from a pile to the table, and return what is left of the pile."""
    for _ in range(how_many):
        card = pile
        pile = remove_deck(pile, 0)
        table.append(card)
    return pile


def bigger_pile(pile1, pile2):
    """Return the player who is ahead."""
    if deck_size(pile1) >= deck_size(pile2):
        return 1
    return 2


def play_trick(pile1, pile2):
    """Play one trick. Return both piles, and whether the trick was finished."""
    table1 = []
    table2 = []
    pile1 = lay_cards(pile1, table1, 1)
    pile2 = lay_cards(pile2, table2, 1)
    print(PLAYS.format(card1=table1[0].type, card2=table2[0].type))
    result = compare_card(table1[0], table2[0])
    message = WINS_TRICK
    needed = FACE_DOWN + 1

    # Step 4: wars
    while result == 0:
        print(TIE)
        if deck_size(pile1) < needed or deck_size(pile2) < needed:
            return pile1, pile2, False
        pile1 = lay_cards(pile1, table1, needed)
        pile2 = lay_cards(pile2, table2, needed)
        print(PLAYS.format(card1=table1[-1].type, card2=table2[-1].type))
        result = compare_card(table1[-1], table2[-1])
        message = WINS_WAR

    # Step 5: pick up
    for card in table1 + table2:
        if result == 1:
            pile1 = insert_back_deck(pile1, card)
        else:
            pile2 = insert_back_deck(pile2, card)
    print(message.format(winner=result))
    print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))
    return pile1, pile2, True


def play_round():
    """Play one game and return the winner."""
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    pile1, pile2 = deal(deck)
    tricks = 0
    while True:
        pile1, pile2, finished = play_trick(pile1, pile2)
        tricks += 1
        winner = bigger_pile(pile1, pile2)
        if not finished:
            print(CANNOT_FINISH.format(loser=3 - winner))
            break
        if empty(pile1) or empty(pile2):
            break
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
    clean_up(pile1)
    clean_up(pile2)
    return winner
