"""Keeps scores in counters, like a sports match."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    if empty(head):
        return None
    steps = 0
    while steps < spot:
        head = head.nextptr
        steps += 1
    return head


def copy_card(card):
    new_card = card
    return new_card


def remove_deck(head, spot):
    prev = None
    cur = head
    i = 0
    while cur != None and i != spot:
        prev = cur
        cur = cur.nextptr
        i += 1
    if cur == None:
        return head
    if prev == None:
        head = cur.nextptr
    else:
        prev.nextptr = cur.nextptr
    cur.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    cur = head
    while cur.nextptr != None:
        cur = cur.nextptr
    cur.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    second = head.nextptr
    head.nextptr = None
    last = second
    while last.nextptr != None:
        last = last.nextptr
    last.nextptr = head
    return second


def clean_up(head):
    while head:
        temp = head
        head = head.nextptr
        del temp


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    home = None
    away = None
    n = 0
    while deck != None:
        if n % 2 == 0:
            home = insert_back_setup(home, deck.type, deck.rank)
        else:
            away = insert_back_setup(away, deck.type, deck.rank)
        deck = deck.nextptr
        n = n + 1
    score1 = 0
    score2 = 0
    while home != None and away != None:
        print(PLAYS.format(card1=home.type, card2=away.type))
        if compare_card(home, away) == 1:
            score1 = score1 + 2
            print(WINS_TRICK.format(winner=1))
        elif compare_card(home, away) == 2:
            score2 = score2 + 2
            print(WINS_TRICK.format(winner=2))
        else:
            print(TIE)
        print(PILES.format(count1=score1, count2=score2))
        home = home.nextptr
        away = away.nextptr
    if score1 > score2:
        return 1
    if score2 > score1:
        return 2
    return 0
