"""Model-written: long and repetitive, and the face-down cards vanish."""


def deck_size(head):
    count = 0
    current = head
    while current != None:
        count += 1
        current = current.nextptr
    return count


def search(head, spot):
    if head == None or spot < 0:
        return None
    current = head
    count = 0
    while current.nextptr != None and count < spot:
        current = current.nextptr
        count += 1
    return current


def copy_card(card):
    new_card = Card(card.rank, card.type)
    return new_card


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        new_head = head.nextptr
        head.nextptr = None
        return new_head
    prev = search(head, spot - 1)
    current = prev.nextptr
    prev.nextptr = current.nextptr
    current.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    current = head
    while current.nextptr != None:
        current = current.nextptr
    current.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card2.rank > card1.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    top = head
    head = head.nextptr
    top.nextptr = None
    return insert_back_deck(head, top)


def clean_up(head):
    if head != None:
        head.nextptr = None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    p1 = None
    p2 = None
    for i in range(26):
        x = random.randrange(deck_size(deck))
        p1 = insert_back_deck(p1, copy_card(search(deck, x)))
        deck = remove_deck(deck, x)
        y = random.randrange(deck_size(deck))
        p2 = insert_back_deck(p2, copy_card(search(deck, y)))
        deck = remove_deck(deck, y)
    for t in range(1000):
        ups1 = [p1]
        ups2 = [p2]
        p1 = remove_deck(p1, 0)
        p2 = remove_deck(p2, 0)
        print(PLAYS.format(card1=ups1[0].type, card2=ups2[0].type))
        res = compare_card(ups1[0], ups2[0])
        war = False
        while res == 0:
            war = True
            print(TIE)
            if deck_size(p1) < 4 and deck_size(p1) < deck_size(p2):
                print(CANNOT_FINISH.format(loser=1))
                clean_up(p1)
                clean_up(p2)
                return 2
            if deck_size(p2) < 4:
                print(CANNOT_FINISH.format(loser=2))
                clean_up(p1)
                clean_up(p2)
                return 1
            # 3 face down
            for k in range(3):
                p1 = remove_deck(p1, 0)
                p2 = remove_deck(p2, 0)
            ups1.append(p1)
            ups2.append(p2)
            p1 = remove_deck(p1, 0)
            p2 = remove_deck(p2, 0)
            print(PLAYS.format(card1=ups1[-1].type, card2=ups2[-1].type))
            res = compare_card(ups1[-1], ups2[-1])
        if res == 1:
            for c in ups1 + ups2:
                p1 = insert_back_deck(p1, c)
        if res == 2:
            for c in ups1 + ups2:
                p2 = insert_back_deck(p2, c)
        if war == True:
            print(WINS_WAR.format(winner=res))
        if war == False:
            print(WINS_TRICK.format(winner=res))
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))
        if p1 == None:
            clean_up(p2)
            return 2
        if p2 == None:
            clean_up(p1)
            return 1
    print(LIMIT_REACHED)
    clean_up(p1)
    clean_up(p2)
    return 1
