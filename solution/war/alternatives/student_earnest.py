"""Model-written: follows the handout step by step, with helpers to deal, lay and play a trick."""


def deck_size(head):
    count = 0
    current = head
    while current is not None:
        count += 1
        current = current.nextptr
    return count


def search(head, spot):
    index = 0
    current = head
    while current is not None:
        if index == spot:
            return current
        index += 1
        current = current.nextptr
    return None


def copy_card(card):
    return Card(card.rank, card.type, None)


def remove_deck(head, spot):
    card = search(head, spot)
    if card is None:
        return head
    if spot == 0:
        head = card.nextptr
    else:
        previous = search(head, spot - 1)
        previous.nextptr = card.nextptr
    card.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    last = head
    while last.nextptr is not None:
        last = last.nextptr
    last.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    top = head
    head = remove_deck(head, 0)
    return insert_back_deck(head, top)


def clean_up(head):
    while head is not None:
        following = head.nextptr
        head.nextptr = None
        head = following


def deal(deck):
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


def lay(pile, laid, number):
    for i in range(number):
        laid.append(pile)
        pile = remove_deck(pile, 0)
    return pile


def play_trick(pile1, pile2):
    # Gives back both piles, and whether the trick could be finished.
    laid1 = []
    laid2 = []
    pile1 = lay(pile1, laid1, 1)
    pile2 = lay(pile2, laid2, 1)
    print(PLAYS.format(card1=laid1[0].type, card2=laid2[0].type))
    winner = compare_card(laid1[0], laid2[0])
    while winner == 0:
        print(TIE)
        if deck_size(pile1) < 4 or deck_size(pile2) < 4:
            return pile1, pile2, False
        pile1 = lay(pile1, laid1, 4)
        pile2 = lay(pile2, laid2, 4)
        print(PLAYS.format(card1=laid1[-1].type, card2=laid2[-1].type))
        winner = compare_card(laid1[-1], laid2[-1])
    if winner == 1:
        for card in laid1 + laid2:
            pile1 = insert_back_deck(pile1, card)
    else:
        for card in laid1 + laid2:
            pile2 = insert_back_deck(pile2, card)
    if len(laid1) > 1:
        print(WINS_WAR.format(winner=winner))
    else:
        print(WINS_TRICK.format(winner=winner))
    print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))
    return pile1, pile2, True


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    pile1, pile2 = deal(deck)
    tricks = 0
    finished = True
    while finished and not empty(pile1) and not empty(pile2):
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        pile1, pile2, finished = play_trick(pile1, pile2)
        tricks += 1
    if deck_size(pile1) >= deck_size(pile2):
        winner, loser = 1, 2
    else:
        winner, loser = 2, 1
    if not finished:
        print(CANNOT_FINISH.format(loser=loser))
    clean_up(pile1)
    clean_up(pile2)
    return winner
