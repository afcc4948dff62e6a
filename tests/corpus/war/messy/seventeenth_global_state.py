"""Keeps the whole game in globals changed by small procedures."""


def deck_size(head):
    if empty(head):
        return 0
    return 1 + deck_size(head.nextptr)


def search(head, spot):
    if spot < 0:
        return None
    current = head
    while current and spot > 0:
        current = current.nextptr
        spot -= 1
    return current


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if head == None or spot < 0:
        return head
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
        current = head
        while current.nextptr:
            current = current.nextptr
        current.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    return 0


def move_card_back(head):
    if head == None:
        return None
    temp = head.nextptr
    current = head
    while current.nextptr != None:
        current = current.nextptr
    current.nextptr = head
    head.nextptr = None
    return temp


def clean_up(head):
    while head != None:
        head.nextptr = None
        head = head.nextptr


hand1 = None
hand2 = None
pot = None


def deal():
    global hand1, hand2
    deck = open_card_deck()
    n = deck_size(deck)
    print(DECK_HAS.format(count=n))
    for i in range(n):
        r = random.randrange(n - i)
        c = copy_card(search(deck, r))
        deck = remove_deck(deck, r)
        if i % 2 == 0:
            hand1 = insert_back_deck(hand1, c)
        else:
            hand2 = insert_back_deck(hand2, c)


def flip():
    global hand1, hand2, pot
    a = copy_card(hand1)
    b = copy_card(hand2)
    hand1 = remove_deck(hand1, 0)
    hand2 = remove_deck(hand2, 0)
    pot = insert_back_deck(pot, a)
    pot = insert_back_deck(pot, b)
    return a, b


def pay(who):
    global hand1, hand2, pot
    while pot != None:
        if who == 1:
            hand1 = insert_back_deck(hand1, copy_card(pot))
        else:
            hand2 = insert_back_deck(hand2, copy_card(pot))
        pot = remove_deck(pot, 0)
    print(WINS_TRICK.format(winner=who))
    print(PILES.format(count1=deck_size(hand1), count2=deck_size(hand2)))


def ahead():
    if deck_size(hand2) > deck_size(hand1):
        return 2
    return 1


def play_round():
    deal()
    for t in range(TRICK_LIMIT):
        a, b = flip()
        print(PLAYS.format(card1=a, card2=b))
        while compare_card(a, b) == 0:
            print(TIE)
            if deck_size(hand1) < FACE_DOWN or deck_size(hand2) < FACE_DOWN:
                print(CANNOT_FINISH.format(loser=3 - ahead()))
                return ahead()
            for k in range(FACE_DOWN):
                a, b = flip()
            print(PLAYS.format(card1=a, card2=b))
        pay(compare_card(a, b))
        if hand1 == None or hand2 == None:
            return ahead()
    print(LIMIT_REACHED)
    return ahead()
