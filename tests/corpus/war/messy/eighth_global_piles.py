"""Model-written: the piles and the pot are globals, changed by small procedures."""

pile1 = None
pile2 = None
pot = None


def copy_card(card):
    return Card(card.rank, card.type, card.nextptr)


def clean_up(head):
    if head != None:
        head.nextptr = None


def shuffle_and_deal():
    global pile1, pile2
    pile1 = None
    pile2 = None
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    who = 2
    while deck != None:
        place = random.randrange(deck_size(deck))
        card = search(deck, place)
        deck = remove_deck(deck, place)
        if who == 1:
            pile1 = insert_back_deck(pile1, card)
            who = 2
        else:
            pile2 = insert_back_deck(pile2, card)
            who = 1


def both_lay():
    global pile1, pile2, pot
    first = pile1
    second = pile2
    pile1 = remove_deck(pile1, 0)
    pile2 = remove_deck(pile2, 0)
    pot = insert_back_deck(pot, first)
    pot = insert_back_deck(pot, second)
    return first, second


def give_pot(who):
    global pile1, pile2, pot
    while pot != None:
        card = pot
        pot = remove_deck(pot, 0)
        if who == 1:
            pile1 = insert_back_deck(pile1, card)
        else:
            pile2 = insert_back_deck(pile2, card)


def who_has_more():
    if deck_size(pile1) > deck_size(pile2):
        return 1
    return 2


def play_round():
    shuffle_and_deal()
    turns = 0
    while pile1 != None and pile2 != None:
        if turns >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        turns += 1
        first, second = both_lay()
        print(PLAYS.format(card1=first.type, card2=second.type))
        who = compare_card(first, second)
        stuck = False
        while who == 0:
            print(TIE)
            if deck_size(pile1) < 4 or deck_size(pile2) < 4:
                stuck = True
                break
            both_lay()
            both_lay()
            both_lay()
            first, second = both_lay()
            print(PLAYS.format(card1=first.type, card2=second.type))
            who = compare_card(first, second)
        if stuck:
            print(CANNOT_FINISH.format(loser=3 - who_has_more()))
            break
        give_pot(who)
        print(WINS_TRICK.format(winner=who))
        print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))
    answer = who_has_more()
    clean_up(pile1)
    clean_up(pile2)
    return answer
