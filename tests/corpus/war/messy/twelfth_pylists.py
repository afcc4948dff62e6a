"""Turns the cards into Python lists as soon as it can."""


def deck_size(head):
    idx = 0
    here = head
    while here != None:
        idx = idx + 1
        here = here.nextptr
    return idx


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    for idx in range(spot):
        head = head.nextptr
    return head


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    last = None
    here = head
    while here != None and spot != 0:
        last = here
        here = here.nextptr
        spot -= 1
    if here == None:
        return head
    if last == None:
        head = here.nextptr
    else:
        last.nextptr = here.nextptr
    here.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        here = head
        while here.nextptr:
            here = here.nextptr
        here.nextptr = card
    return head


def compare_card(card1, card2):
    t = 0
    if card1.rank > card2.rank:
        t = 1
    if card2.rank > card1.rank:
        t = 2
    return t


def move_card_back(head):
    t = head.nextptr
    here = head
    while here.nextptr != None:
        here = here.nextptr
    here.nextptr = head
    head.nextptr = None
    return t


def clean_up(head):
    while head != None:
        head.nextptr = None
        head = head.nextptr


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    hand1 = []
    hand2 = []
    for i in range(deck_size(deck)):
        n = random.randrange(deck_size(deck))
        if i % 2 == 0:
            hand1.append(search(deck, n))
        else:
            hand2.append(search(deck, n))
        deck = remove_deck(deck, n)
    for trick in range(TRICK_LIMIT):
        pot = [hand1.pop(0), hand2.pop(0)]
        print(PLAYS.format(card1=pot[0], card2=pot[1]))
        if pot[0].rank == pot[1].rank and min(len(hand1), len(hand2)) < 4:
            print(TIE)
            print(CANNOT_FINISH.format(loser=2 if len(hand1) > len(hand2) else 1))
            break
        while pot[-2].rank == pot[-1].rank:
            print(TIE)
            for k in range(4):
                pot.append(hand1.pop(0))
                pot.append(hand2.pop(0))
            print(PLAYS.format(card1=pot[-2], card2=pot[-1]))
        who = compare_card(pot[-2], pot[-1])
        if who == 1:
            hand1 += pot
        else:
            hand2 += pot
        print((WINS_WAR if len(pot) > 2 else WINS_TRICK).format(winner=who))
        print(PILES.format(count1=len(hand1), count2=len(hand2)))
        if hand1 == [] or hand2 == []:
            break
    if len(hand1) > len(hand2):
        return 1
    return 2
