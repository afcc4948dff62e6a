"""Takes a round to mean a single trick."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    n = 0
    while n < spot:
        head = head.nextptr
        n += 1
    return head


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if empty(head):
        return None
    if spot == 0:
        temp = head.nextptr
        head.nextptr = None
        return temp
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        cur = head
        while cur.nextptr:
            cur = cur.nextptr
        cur.nextptr = card
    return head


def compare_card(card1, card2):
    temp = 0
    if card1.rank > card2.rank:
        temp = 1
    if card2.rank > card1.rank:
        temp = 2
    return temp


def move_card_back(head):
    if head.nextptr == None:
        return head
    temp = head.nextptr
    head.nextptr = None
    return insert_back_deck(temp, head)


def clean_up(head):
    while head != None:
        head.nextptr = None
        head = head.nextptr


def play_round():
    the_deck = open_card_deck()
    how_many = deck_size(the_deck)
    print(DECK_HAS.format(count=how_many))
    p1_cards = None
    p2_cards = None
    for x in range(how_many):
        rand = random.randrange(deck_size(the_deck))
        the_card = copy_card(search(the_deck, rand))
        the_deck = remove_deck(the_deck, rand)
        if x % 2 == 0:
            p1_cards = insert_back_deck(p1_cards, the_card)
        if x % 2 == 1:
            p2_cards = insert_back_deck(p2_cards, the_card)
    print(PLAYS.format(card1=p1_cards.type, card2=p2_cards.type))
    who_won = compare_card(p1_cards, p2_cards)
    if who_won == 1:
        p1_cards = insert_back_deck(move_card_back(p1_cards), copy_card(p2_cards))
        p2_cards = remove_deck(p2_cards, 0)
        print(WINS_TRICK.format(winner=1))
    elif who_won == 2:
        p2_cards = insert_back_deck(move_card_back(p2_cards), copy_card(p1_cards))
        p1_cards = remove_deck(p1_cards, 0)
        print(WINS_TRICK.format(winner=2))
    else:
        print(TIE)
        print(PLAYS.format(card1=p1_cards.nextptr.type, card2=p2_cards.nextptr.type))
        who_won = compare_card(p1_cards.nextptr, p2_cards.nextptr)
        print(WINS_WAR.format(winner=who_won))
    print(PILES.format(count1=deck_size(p1_cards), count2=deck_size(p2_cards)))
    return who_won
