"""Moves the cards into Python lists at once."""


def deck_size(head):
    n = 0
    while head != None:
        n += 1
        head = head.nextptr
    return n


def search(head, spot):
    i = 0
    while head != None:
        if i == spot:
            return head
        head = head.nextptr
        i += 1
    return None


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
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if not head or not head.nextptr:
        return head
    tail = head
    while tail.nextptr:
        tail = tail.nextptr
    tail.nextptr = head
    return head.nextptr


def clean_up(head):
    while head != None:
        head.nextptr = None
        head = head.nextptr


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    one = []
    two = []
    while deck != None:
        n = random.randrange(deck_size(deck))
        if len(one) == len(two):
            one.append(search(deck, n))
        else:
            two.append(search(deck, n))
        deck = remove_deck(deck, n)
    for t in range(TRICK_LIMIT):
        pot = [one.pop(0), two.pop(0)]
        print(PLAYS.format(card1=pot[-2].type, card2=pot[-1].type))
        line = WINS_TRICK
        while pot[-2].rank == pot[-1].rank:
            print(TIE)
            line = WINS_WAR
            for k in range(FACE_DOWN):
                pot.append(one.pop(0))
                pot.append(two.pop(0))
            print(PLAYS.format(card1=pot[-2].type, card2=pot[-1].type))
        w = compare_card(pot[-2], pot[-1])
        if w == 1:
            one += pot
        else:
            two += pot
        print(line.format(winner=w))
        print(PILES.format(count1=len(one), count2=len(two)))
        if one == [] or two == []:
            break
    if len(one) >= len(two):
        return 1
    return 2
