"""Ends the game by raising an exception of its own."""


def deck_size(head):
    count = 0
    cur = head
    while cur:
        cur = cur.nextptr
        count = count + 1
    return count


def search(head, spot):
    if spot < 0:
        return None
    cur = head
    while cur and spot > 0:
        cur = cur.nextptr
        spot -= 1
    return cur


def copy_card(card):
    tmp = Card(card.rank, card.type, None)
    return tmp


def remove_deck(head, spot):
    if spot >= deck_size(head):
        return head
    if spot == 0:
        tmp = head.nextptr
        head.nextptr = None
        return tmp
    cur = head
    for i in range(spot - 1):
        cur = cur.nextptr
    tmp = cur.nextptr
    cur.nextptr = tmp.nextptr
    tmp.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    cur = head
    while cur.nextptr is not None:
        cur = cur.nextptr
    cur.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    tmp = head.nextptr
    head.nextptr = None
    return insert_back_deck(tmp, head)


def clean_up(head):
    while head is not None:
        tmp = head.nextptr
        head.nextptr = None
        head = tmp


class OutOfCards(Exception):
    pass


def deal_out(deck):
    a = None
    b = None
    for dealt in range(deck_size(deck)):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if dealt % 2 == 0:
            a = insert_back_deck(a, card)
        else:
            b = insert_back_deck(b, card)
    return a, b


def draw(piles, who, n):
    got = []
    for _ in range(n):
        if empty(piles[who]):
            raise OutOfCards(who)
        got.append(piles[who])
        piles[who] = remove_deck(piles[who], 0)
    return got


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles = [None, *deal_out(deck)]
    try:
        for _ in range(TRICK_LIMIT):
            a = draw(piles, 1, 1)
            b = draw(piles, 2, 1)
            print(PLAYS.format(card1=a[0].type, card2=b[0].type))
            while compare_card(a[-1], b[-1]) == 0:
                print(TIE)
                a += draw(piles, 1, 4)
                b += draw(piles, 2, 4)
            winner = compare_card(a[-1], b[-1])
            for card in a + b:
                piles[winner] = insert_back_deck(piles[winner], card)
            print((WINS_TRICK if len(a) == 1 else WINS_WAR).format(winner=winner))
            print(PILES.format(count1=deck_size(piles[1]), count2=deck_size(piles[2])))
        print(LIMIT_REACHED)
        return winner
    except OutOfCards as problem:
        print(CANNOT_FINISH.format(loser=problem.args[0]))
        return 3 - problem.args[0]
    finally:
        clean_up(piles[1])
        clean_up(piles[2])
