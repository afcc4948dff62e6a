"""Spells out each case in nested ifs."""


def deck_size(head):
    n = 0
    walker = head
    while walker != None:
        n = n + 1
        walker = walker.nextptr
    return n


def search(head, spot):
    n = 0
    while n < spot:
        head = head.nextptr
        n += 1
    return head


def copy_card(card):
    tmp = Card(card.rank, card.type, None)
    return tmp


def remove_deck(head, spot):
    if spot < 0 or spot > deck_size(head) - 1:
        return head
    walker = head
    if spot == 0:
        head = head.nextptr
    else:
        for n in range(spot):
            behind = walker
            walker = walker.nextptr
        behind.nextptr = walker.nextptr
    walker.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        walker = head
        while walker.nextptr:
            walker = walker.nextptr
        walker.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    elif card1.rank > card2.rank:
        return 1
    else:
        return 2


def move_card_back(head):
    tmp = head.nextptr
    walker = head
    while walker.nextptr != None:
        walker = walker.nextptr
    walker.nextptr = head
    head.nextptr = None
    return tmp


def clean_up(head):
    while head.nextptr != None:
        tmp = head
        head = head.nextptr
        tmp.nextptr = None


def play_round():
    d = open_card_deck()
    print(DECK_HAS.format(count=deck_size(d)))
    handA = None
    handB = None
    isA = True
    while d != None:
        n = random.randint(0, deck_size(d))
        if n == deck_size(d):
            n = n - 1
        if isA:
            handA = insert_back_deck(handA, copy_card(search(d, n)))
            isA = False
        else:
            handB = insert_back_deck(handB, copy_card(search(d, n)))
            isA = True
        d = remove_deck(d, n)
    for t in range(TRICK_LIMIT):
        print(PLAYS.format(card1=handA.type, card2=handB.type))
        if handA.rank != handB.rank:
            if handA.rank > handB.rank:
                handA = insert_back_deck(handA, copy_card(handB))
                handB = remove_deck(handB, 0)
                print(WINS_TRICK.format(winner=1))
            else:
                handB = insert_back_deck(handB, copy_card(handA))
                handA = remove_deck(handA, 0)
                print(WINS_TRICK.format(winner=2))
            print(PILES.format(count1=deck_size(handA), count2=deck_size(handB)))
        else:
            print(TIE)
            if deck_size(handA) > 4 and deck_size(handB) > 4:
                upA = search(handA, 4)
                upB = search(handB, 4)
                print(PLAYS.format(card1=upA.type, card2=upB.type))
                if upA.rank != upB.rank:
                    if upA.rank > upB.rank:
                        for i in range(5):
                            handA = insert_back_deck(handA, copy_card(handB))
                            handB = remove_deck(handB, 0)
                        print(WINS_WAR.format(winner=1))
                    else:
                        for i in range(5):
                            handB = insert_back_deck(handB, copy_card(handA))
                            handA = remove_deck(handA, 0)
                        print(WINS_WAR.format(winner=2))
                else:
                    print(TIE)
                    print(CANNOT_FINISH.format(loser=2))
                    return "1"
            else:
                if deck_size(handA) > deck_size(handB):
                    print(CANNOT_FINISH.format(loser=2))
                    return "1"
                else:
                    print(CANNOT_FINISH.format(loser=1))
                    return "2"
        if handA == None:
            return "2"
        else:
            if handB == None:
                return "1"
    print(LIMIT_REACHED)
    if deck_size(handA) >= deck_size(handB):
        return "1"
    else:
        return "2"
