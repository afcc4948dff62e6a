"""Leans on try and except to find out when the game is over."""


def deck_size(head):
    if empty(head):
        return 0
    return 1 + deck_size(head.nextptr)


def search(head, spot):
    p = head
    for i in range(spot):
        p = p.nextptr
    return p


def copy_card(card):
    other = Card(card.rank, card.type, None)
    return other


def remove_deck(head, spot):
    if head == None or spot < 0:
        return head
    if spot == 0:
        other = head.nextptr
        head.nextptr = None
        return other
    p = head
    for i in range(spot - 1):
        p = p.nextptr
    other = p.nextptr
    p.nextptr = other.nextptr
    other.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    p = head
    while p.nextptr != None:
        p = p.nextptr
    p.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    other = head.nextptr
    head.nextptr = None
    return insert_back_deck(other, head)


def clean_up(head):
    p = head
    while p:
        other = p
        p = p.nextptr
        other.nextptr = None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    red = None
    blue = None
    try:
        while True:
            n = random.randrange(deck_size(deck))
            blue = insert_back_deck(blue, copy_card(search(deck, n)))
            deck = remove_deck(deck, n)
            n = random.randrange(deck_size(deck))
            red = insert_back_deck(red, copy_card(search(deck, n)))
            deck = remove_deck(deck, n)
    except ValueError:
        pass
    goes = 0
    while red and blue:
        if goes == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        goes += 1
        table = []
        best = 0
        try:
            while best == 0:
                for i in range(4 if table else 1):
                    table.append(Card(red.rank, red.type))
                    table.append(Card(blue.rank, blue.type))
                    red = remove_deck(red, 0)
                    blue = remove_deck(blue, 0)
                print(PLAYS.format(card1=table[-2], card2=table[-1]))
                best = compare_card(table[-2], table[-1])
                if best == 0:
                    print(TIE)
        except:
            print(CANNOT_FINISH.format(loser=2))
            return 1
        for c in table:
            if best == 1:
                red = insert_back_deck(red, c)
            else:
                blue = insert_back_deck(blue, c)
        print((WINS_WAR if len(table) > 2 else WINS_TRICK).format(winner=best))
        print(PILES.format(count1=deck_size(red), count2=deck_size(blue)))
    answer = "1" if deck_size(red) >= deck_size(blue) else "2"
    clean_up(red)
    clean_up(blue)
    return answer
