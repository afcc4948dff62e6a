"""Shuffles with the library, then links the piles."""


def deck_size(head):
    total = 0
    cur = head
    while not empty(cur):
        cur = cur.nextptr
        total = total + 1
    return total


def search(head, spot):
    while head and spot > 0:
        head = head.nextptr
        spot -= 1
    return head


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if head is None:
        return None
    if spot == 0:
        rest = head.nextptr
        head.nextptr = None
        return rest
    head.nextptr = remove_deck(head.nextptr, spot - 1)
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
    a = card1.type.split()[0]
    b = card2.type.split()[0]
    if a == b:
        return 0
    return 1 if a > b else 2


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
    while head != None:
        nxt = head.nextptr
        head.nextptr = None
        head = nxt


def play_round():
    deck = open_card_deck()
    cards = [copy_card(search(deck, i)) for i in range(deck_size(deck))]
    clean_up(deck)
    print(DECK_HAS.format(count=len(cards)))
    random.shuffle(cards)
    north = south = None
    for c in cards[0::2]:
        north = insert_back_deck(north, c)
    for c in cards[1::2]:
        south = insert_back_deck(south, c)
    count = 0
    while north and south:
        if count == 100:
            print(LIMIT_REACHED)
            break
        count += 1
        n, s = [north], [south]
        north, south = remove_deck(north, 0), remove_deck(south, 0)
        print(PLAYS.format(card1=n[0], card2=s[0]))
        while compare_card(n[-1], s[-1]) == 0 and north and south:
            print(TIE)
            for i in range(min(4, deck_size(north), deck_size(south))):
                n.append(north)
                s.append(south)
                north, south = remove_deck(north, 0), remove_deck(south, 0)
                print(PLAYS.format(card1=n[-1], card2=s[-1]))
        w = compare_card(n[-1], s[-1])
        if w == 0:
            break
        for c in n + s:
            if w == 1:
                north = insert_back_deck(north, c)
            else:
                south = insert_back_deck(south, c)
        print(WINS_WAR.format(winner=w) if len(n) > 1 else WINS_TRICK.format(winner=w))
        print(PILES.format(count1=deck_size(north), count2=deck_size(south)))
    w = 2 if deck_size(south) > deck_size(north) else 1
    print("Player", w, "wins the game!")
    clean_up(north)
    clean_up(south)
    return w
