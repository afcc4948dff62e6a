"""Model-written: a struct for each player and a do-while loop."""


class Player:
    def __init__(self):
        self.cards = None
        self.size = 0


def copy_card(card):
    new = Card(0, "")
    new.rank = card.rank
    new.type = card.type
    new.nextptr = card.nextptr
    return new


def search(head, spot):
    if spot <= 0:
        return head
    return search(head.nextptr, spot - 1)


def push(p, card):
    c = copy_card(card)
    c.nextptr = None
    p.cards = insert_back_deck(p.cards, c)
    p.size += 1


def pop(p):
    p.cards = p.cards.nextptr
    p.size -= 1


def play_round():
    deck = open_card_deck()
    p1 = Player()
    p2 = Player()
    pot = Player()
    print(DECK_HAS.format(count=deck_size(deck)))
    while deck != None:
        r = random.randrange(deck_size(deck))
        if p1.size < p2.size:
            push(p1, search(deck, r))
        else:
            push(p2, search(deck, r))
        deck = remove_deck(deck, r)

    n = 0
    while True:
        print(PLAYS.format(card1=p1.cards.type, card2=p2.cards.type))
        cmp = compare_card(p1.cards, p2.cards)
        while cmp == 0:
            print(TIE)
            if p1.size < 5:
                print(CANNOT_FINISH.format(loser=1))
                return 2
            for i in range(4):
                push(pot, p1.cards)
                pop(p1)
            for i in range(4):
                push(pot, p2.cards)
                pop(p2)
            print(PLAYS.format(card1=p1.cards.type, card2=p2.cards.type))
            cmp = compare_card(p1.cards, p2.cards)
        if cmp == 1:
            win = p1
            lose = p2
        else:
            win = p2
            lose = p1
        push(win, win.cards)
        push(win, lose.cards)
        pop(win)
        pop(lose)
        if pot.size > 0:
            print(WINS_WAR.format(winner=cmp))
        else:
            print(WINS_TRICK.format(winner=cmp))
        while pot.size > 0:
            push(win, pot.cards)
            pop(pot)
        print(PILES.format(count1=p1.size, count2=p2.size))
        n += 1
        if not (p1.size > 0 and p2.size > 0 and n < TRICK_LIMIT):
            break

    if p1.size == 0:
        return 2
    elif p2.size == 0:
        return 1
    print(LIMIT_REACHED)
    if p1.size > p2.size:
        return 1
    else:
        return 2
