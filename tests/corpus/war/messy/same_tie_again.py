"""Model-written: a war loop that never looks at its new cards, with debugging left in."""


def deck_size(head):
    n = 0
    while head:
        head = head.nextptr
        n = n + 1
    return n


def search(head, spot):
    while head:
        if head.rank == spot:
            return head
        head = head.nextptr
    return None


def copy_card(card):
    r = card.rank
    t = card.type
    return Card(r, t)


def remove_deck(head, spot):
    p = None
    c = head
    i = 0
    while c:
        if i == spot:
            if p:
                p.nextptr = c.nextptr
            else:
                head = c.nextptr
            c.nextptr = None
            break
        p = c
        c = c.nextptr
        i = i + 1
    return head


def insert_back_deck(head, card):
    if head:
        t = head
        while t.nextptr:
            t = t.nextptr
        t.nextptr = card
    else:
        head = card
    return head


def compare_card(card1, card2):
    w = 0
    if card1.rank > card2.rank:
        w = 1
    if card1.rank < card2.rank:
        w = 2
    return w


def move_card_back(head):
    if deck_size(head) > 1:
        c = head
        head = remove_deck(head, 0)
        head = insert_back_deck(head, c)
    return head


def clean_up(head):
    while head:
        head = remove_deck(head, 0)


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    pile = [None, None]
    j = 0
    while deck:
        r = random.randrange(deck_size(deck))
        c = deck
        for i in range(r):  # search wasnt working
            c = c.nextptr
        deck = remove_deck(deck, r)
        pile[j] = insert_back_deck(pile[j], c)
        j = 1 - j
    num = 0
    while pile[0] and pile[1] and num < TRICK_LIMIT:
        num = num + 1
        print("trick", num)
        mid = [[pile[0]], [pile[1]]]
        pile = [remove_deck(pile[0], 0), remove_deck(pile[1], 0)]
        print(PLAYS.format(card1=mid[0][0].type, card2=mid[1][0].type))
        w = compare_card(mid[0][0], mid[1][0])
        while w == 0:
            print(TIE)
            if deck_size(pile[0]) < 4 or deck_size(pile[1]) < 4:
                w = 1 if deck_size(pile[0]) >= deck_size(pile[1]) else 2
                print(CANNOT_FINISH.format(loser=w))
                clean_up(pile[0])
                clean_up(pile[1])
                return w
            for j in range(2):
                for i in range(4):
                    mid[j].append(pile[j])
                    pile[j] = remove_deck(pile[j], 0)
            print(PLAYS.format(card1=mid[0][-1].type, card2=mid[1][-1].type))
        for c in mid[0] + mid[1]:
            pile[w - 1] = insert_back_deck(pile[w - 1], c)
        if len(mid[0]) > 1:
            print(WINS_WAR.format(winner=w))
        else:
            print(WINS_TRICK.format(winner=w))
        print(PILES.format(count1=deck_size(pile[0]), count2=deck_size(pile[1])))
    if pile[0] and pile[1]:
        print(LIMIT_REACHED)
    w = 1 if deck_size(pile[0]) >= deck_size(pile[1]) else 2
    clean_up(pile[0])
    clean_up(pile[1])
    return w
