"""Model-written: small procedures that share global variables."""

pile1 = None
pile2 = None
pot = []
tricks = 0


def move_card_back(head):
    second = head.nextptr
    head.nextptr = None
    insert_back_deck(second, head)
    return second


def deal():
    global pile1, pile2
    pile1 = None
    pile2 = None
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    turn = 1
    while deck != None:
        n = random.randrange(deck_size(deck))
        c = search(deck, n)
        deck = remove_deck(deck, n)
        if turn == 1:
            pile1 = insert_back_deck(pile1, c)
            turn = 2
        else:
            pile2 = insert_back_deck(pile2, c)
            turn = 1


def flip():
    global pile1, pile2
    pot.append(pile1)
    pot.append(pile2)
    pile1 = remove_deck(pile1, 0)
    pile2 = remove_deck(pile2, 0)


def show():
    print(PLAYS.format(card1=pot[-2], card2=pot[-1]))
    return compare_card(pot[-2], pot[-1])


def give(who):
    global pile1, pile2, pot
    for c in pot:
        if who == 1:
            pile1 = insert_back_deck(pile1, c)
        else:
            pile2 = insert_back_deck(pile2, c)
    pot = []


def ahead():
    if deck_size(pile1) >= deck_size(pile2):
        return 1
    return 2


def play_round():
    global tricks
    deal()
    while pile1 != None and pile2 != None:
        if tricks >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        tricks += 1
        flip()
        who = show()
        line = WINS_TRICK
        while who == 0 :
            print(TIE)
            line = WINS_WAR
            if deck_size(pile1) < 4 or deck_size(pile2) < 4:
                break
            flip()
            flip()
            flip()
            flip()
            who = show()
        if who == 0:
            print(CANNOT_FINISH.format(loser=ahead()))
            break
        give(who)
        print(line.format(winner=who))
        print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))
    return ahead()
