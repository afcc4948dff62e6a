"""Model-written: small helpers, with a linked pot for each player."""


def deck_size(head):
    count = 0
    while head is not None:
        count += 1
        head = head.nextptr
    return count


def search(head, spot):
    if spot < 0:
        return None
    node = head
    while node is not None and spot > 0:
        node = node.nextptr
        spot -= 1
    return node


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    target = search(head, spot)
    if target is None:
        return head
    if spot == 0:
        head = target.nextptr
    else:
        before = search(head, spot - 1)
        before.nextptr = target.nextptr
    target.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    tail = head
    while tail.nextptr is not None:
        tail = tail.nextptr
    tail.nextptr = card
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
    while head is not None:
        following = head.nextptr
        head.nextptr = None
        head = following


def deal(deck):
    piles = [None, None]
    turn = 0
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        piles[turn] = insert_back_deck(piles[turn], card)
        turn = 1 - turn
    return piles


def lay(pile, pot, count):
    for _ in range(count):
        top = pile
        pile = remove_deck(pile, 0)
        pot = insert_back_deck(pot, top)
    return pile, pot, top


def leader(piles):
    return 1 if deck_size(piles[0]) >= deck_size(piles[1]) else 2


def battle(piles, pots, count):
    piles[0], pots[0], up1 = lay(piles[0], pots[0], count)
    piles[1], pots[1], up2 = lay(piles[1], pots[1], count)
    print(PLAYS.format(card1=up1.type, card2=up2.type))
    return compare_card(up1, up2)


def play_trick(piles):
    # False means that a war could not be finished
    pots = [None, None]
    message = WINS_TRICK
    winner = battle(piles, pots, 1)
    while winner == 0:
        print(TIE)
        if min(deck_size(piles[0]), deck_size(piles[1])) <= FACE_DOWN:
            print(CANNOT_FINISH.format(loser=3 - leader(piles)))
            clean_up(pots[0])
            clean_up(pots[1])
            return False
        message = WINS_WAR
        winner = battle(piles, pots, FACE_DOWN + 1)
    for pot in pots:
        while not empty(pot):
            won = pot
            pot = remove_deck(pot, 0)
            piles[winner - 1] = insert_back_deck(piles[winner - 1], won)
    print(message.format(winner=winner))
    print(PILES.format(count1=deck_size(piles[0]), count2=deck_size(piles[1])))
    return True


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles = deal(deck)
    for _ in range(TRICK_LIMIT):
        if not play_trick(piles):
            break
        if empty(piles[0]) or empty(piles[1]):
            break
    else:
        print(LIMIT_REACHED)
    result = leader(piles)
    for pile in piles:
        clean_up(pile)
    return result
