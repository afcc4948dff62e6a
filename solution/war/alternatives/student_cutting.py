"""Model-written: a student who finds how deep a trick goes, then cuts both piles there."""


def deck_size(head):
    if head == None:
        return 0
    n = 1
    while head.nextptr != None:
        head = head.nextptr
        n = n + 1
    return n


def search(head, spot):
    i = 0
    p = head
    while p != None:
        if i == spot:
            return p
        p = p.nextptr
        i = i + 1
    return None


def copy_card(card):
    c = Card(card.rank, card.type)
    return c


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        second = head.nextptr
        head.nextptr = None
        return second
    q = head
    for k in range(spot - 1):
        q = q.nextptr
    gone = q.nextptr
    q.nextptr = gone.nextptr
    gone.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        head = card
    else:
        search(head, deck_size(head) - 1).nextptr = card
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
    newHead = head.nextptr
    t = newHead
    while t.nextptr != None:
        t = t.nextptr
    t.nextptr = head
    head.nextptr = None
    return newHead


def clean_up(head):
    while head != None:
        nxt = head.nextptr
        head.nextptr = None
        head = nxt


# gives back the cards down to depth, and then the others
def cutPile(pile, depth):
    edge = search(pile, depth)
    under = edge.nextptr
    edge.nextptr = None
    return pile, under


def glue(front, back):
    if front == None:
        return back
    z = front
    while z.nextptr != None:
        z = z.nextptr
    z.nextptr = back
    return front


def dealCards(deck):
    a = None
    b = None
    size = deck_size(deck)
    for d in range(size):
        r = random.randrange(size - d)
        picked = search(deck, r)
        deck = remove_deck(deck, r)
        if d % 2 == 0:
            a = insert_back_deck(a, picked)
        else:
            b = insert_back_deck(b, picked)
    return a, b


def endGame(p1, p2, who):
    clean_up(p1)
    clean_up(p2)
    return who


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    p1, p2 = dealCards(deck)
    for trickNum in range(1, TRICK_LIMIT + 1):
        depth = 0
        while True:
            up1 = search(p1, depth)
            up2 = search(p2, depth)
            print(PLAYS.format(card1=up1.type, card2=up2.type))
            w = compare_card(up1, up2)
            if w != 0:
                break
            print(TIE)
            depth = depth + 4
            n1 = deck_size(p1)
            n2 = deck_size(p2)
            if depth >= n1 or depth >= n2:
                if n1 < n2:
                    print(CANNOT_FINISH.format(loser=1))
                    return endGame(p1, p2, 2)
                print(CANNOT_FINISH.format(loser=2))
                return endGame(p1, p2, 1)
        top1, p1 = cutPile(p1, depth)
        top2, p2 = cutPile(p2, depth)
        prize = glue(top1, top2)
        if w == 1:
            p1 = glue(p1, prize)
        else:
            p2 = glue(p2, prize)
        if depth > 0:
            print(WINS_WAR.format(winner=w))
        else:
            print(WINS_TRICK.format(winner=w))
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))
        if p1 == None or p2 == None:
            return endGame(p1, p2, w)
    print(LIMIT_REACHED)
    ahead = 1
    if deck_size(p2) > deck_size(p1):
        ahead = 2
    return endGame(p1, p2, ahead)
