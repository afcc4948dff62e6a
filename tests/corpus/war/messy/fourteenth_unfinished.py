"""A draft that stops where the wars begin."""


def deck_size(head):
    total = 0
    cur = head
    while not empty(cur):
        cur = cur.nextptr
        total = total + 1
    return total


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    cur = head
    for i in range(spot):
        cur = cur.nextptr
    return cur


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        second = head.nextptr
        head.nextptr = None
        return second
    prev = head
    for i in range(spot - 1):
        prev = prev.nextptr
    gone = prev.nextptr
    prev.nextptr = gone.nextptr
    gone.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        end = head
        while end.nextptr:
            end = end.nextptr
        end.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    if not head or not head.nextptr:
        return head
    tail = head
    while tail.nextptr:
        tail = tail.nextptr
    tail.nextptr = head
    return head.nextptr


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def under(pile):
    return insert_back_deck(remove_deck_copy(pile), Card(pile.rank, pile.type))


def remove_deck_copy(pile):
    return remove_deck(pile, 0)


def play_round():
    deck = open_card_deck()
    player1 = None
    player2 = None
    for i in range(deck_size(deck)):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if i % 2 == 0:
            player1 = insert_back_deck(player1, card)
        else:
            player2 = insert_back_deck(player2, card)
    print(DECK_HAS.format(count=deck_size(deck)))
    for i in range(TRICK_LIMIT):
        print(PLAYS.format(card1=player1, card2=player2))
        who = compare_card(player1, player2)
        if who == 1:
            player1 = insert_back_deck(under(player1), copy_card(player2))
            player2 = remove_deck(player2, 0)
            print(WINS_TRICK.format(winner=1))
        elif who == 2:
            player2 = insert_back_deck(under(player2), copy_card(player1))
            player1 = remove_deck(player1, 0)
            print(WINS_TRICK.format(winner=2))
        else:
            print(TIE)
            player1 = under(player1)
            player2 = under(player2)
        if empty(player1):
            return 2
        if empty(player2):
            return 1
    print(LIMIT_REACHED)
    return 1
