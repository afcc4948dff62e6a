"""Model-written: a war that calls itself, and gives the spoils away on the way back."""


def deck_size(head):
    return 0 if empty(head) else deck_size(head.nextptr) + 1


def search(head, spot):
    if empty(head):
        return None
    elif spot == 0:
        return head
    else:
        return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type, None)


def remove_deck(head, spot):
    if empty(head):
        return head
    elif spot == 0:
        after = head.nextptr
        head.nextptr = None
        return after
    else:
        head.nextptr = remove_deck(head.nextptr, spot - 1)
        return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    elif empty(head.nextptr):
        head.nextptr = card
    else:
        insert_back_deck(head.nextptr, card)
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 2 if card1.rank < card2.rank else 1


def move_card_back(head):
    second = head.nextptr
    head.nextptr = None
    return insert_back_deck(second, head)


def clean_up(head):
    if not empty(head):
        clean_up(head.nextptr)
        head.nextptr = None


def take(hands, who, n):
    cards = []
    for i in range(n):
        cards.append(hands[who])
        hands[who] = remove_deck(hands[who], 0)
    return cards


def fight(hands, n):
    a = take(hands, 1, n)
    b = take(hands, 2, n)
    print(PLAYS.format(card1=a[-1], card2=b[-1]))
    w = compare_card(a[-1], b[-1])
    if w == 0:
        print(TIE)
        if deck_size(hands[1]) < 4 or deck_size(hands[2]) < 4:
            return 0
        w = fight(hands, 4)
        if w == 0:
            return 0
        print(WINS_WAR.format(winner=w))
    elif n == 1:
        print(WINS_TRICK.format(winner=w))
    for card in a + b:
        hands[w] = insert_back_deck(hands[w], card)
    return w


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    hands = {1: None, 2: None}
    who = 1
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        hands[who] = insert_back_deck(hands[who], card)
        who = 3 - who
    for trick in range(TRICK_LIMIT):
        w = fight(hands, 1)
        if w == 0:
            winner = 1 if deck_size(hands[1]) > deck_size(hands[2]) else 2
            print(CANNOT_FINISH.format(loser=3 - winner))
            break
        print(PILES.format(count1=deck_size(hands[1]), count2=deck_size(hands[2])))
        if empty(hands[3 - w]):
            winner = w
            break
    else:
        print(LIMIT_REACHED)
        winner = 1 if deck_size(hands[1]) >= deck_size(hands[2]) else 2
    clean_up(hands[1])
    clean_up(hands[2])
    return winner
