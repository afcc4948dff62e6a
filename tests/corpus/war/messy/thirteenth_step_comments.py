"""Follows the handout's step numbers in comments."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    for i in range(spot):
        head = head.nextptr
    return head


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if empty(head):
        return None
    if spot == 0:
        tmp = head.nextptr
        head.nextptr = None
        return tmp
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    ptr = head
    while ptr.nextptr != None:
        ptr = ptr.nextptr
    ptr.nextptr = card
    return head


def compare_card(card1, card2):
    tmp = 0
    if card1.rank > card2.rank:
        tmp = 1
    if card2.rank > card1.rank:
        tmp = 2
    return tmp


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    tmp = head.nextptr
    ptr = tmp
    while ptr.nextptr is not None:
        ptr = ptr.nextptr
    ptr.nextptr = head
    head.nextptr = None
    return tmp


def clean_up(head):
    while head:
        tmp = head.nextptr
        head.nextptr = None
        head = tmp


def play_round():
    # step 1
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    # step 2
    pile_one = None
    pile_two = None
    dealt = 0
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        dealt += 1
        if dealt % 2 == 1:
            pile_one = insert_back_deck(pile_one, card)
        else:
            pile_two = insert_back_deck(pile_two, card)
    number = 0
    stuck = False
    while True:
        # step 3
        laid = 1
        print(PLAYS.format(card1=pile_one.type, card2=pile_two.type))
        best = compare_card(pile_one, pile_two)
        # step 4
        while best == 0:
            if deck_size(pile_one) - laid < 4 and deck_size(pile_two) - laid < 4:
                stuck = True
                break
            print(TIE)
            laid += 4
            up_one = search(pile_one, laid - 1)
            up_two = search(pile_two, laid - 1)
            print(PLAYS.format(card1=up_one.type, card2=up_two.type))
            best = compare_card(up_one, up_two)
            if best != 0:
                print(WINS_WAR.format(winner=best))
        if stuck:
            break
        # step 5
        table = None
        for i in range(laid):
            table = insert_back_deck(table, copy_card(pile_one))
            pile_one = remove_deck(pile_one, 0)
        for i in range(laid):
            table = insert_back_deck(table, copy_card(pile_two))
            pile_two = remove_deck(pile_two, 0)
        if best == 1:
            pile_one = insert_back_deck(pile_one, table)
        else:
            pile_two = insert_back_deck(pile_two, table)
        print(WINS_TRICK.format(winner=best))
        print(PILES.format(count1=deck_size(pile_one), count2=deck_size(pile_two)))
        # step 6
        number += 1
        if empty(pile_one) or empty(pile_two):
            break
        if number == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
    best = 1 if deck_size(pile_one) >= deck_size(pile_two) else 2
    if stuck:
        print(CANNOT_FINISH.format(loser=3 - best))
    clean_up(pile_one)
    clean_up(pile_two)
    return best
