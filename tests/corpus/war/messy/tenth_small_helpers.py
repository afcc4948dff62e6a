"""Model-written: many small helpers that pass the piles back and forth."""


def take_top(pile):
    return pile, remove_deck(pile, 0)


def take_random(deck):
    spot = random.randint(0, deck_size(deck) - 1)
    card = search(deck, spot)
    return card, remove_deck(deck, spot)


def put_on(pile, card):
    card.nextptr = pile
    return card


def give(pile, cards):
    for card in cards:
        pile = insert_back_deck(pile, copy_card(card))
    return pile


def leader(pile1, pile2):
    return 1 if deck_size(pile1) >= deck_size(pile2) else 2


def deal(deck):
    pile1 = pile2 = None
    while not empty(deck):
        card, deck = take_random(deck)
        if deck_size(pile1) <= deck_size(pile2):
            pile1 = put_on(pile1, card)
        else:
            pile2 = put_on(pile2, card)
    return pile1, pile2


def do_war(pile1, pile2, card1, card2, pot1=[], pot2=[]):
    pot1.append(card1)
    pot2.append(card2)
    if compare_card(card1, card2) != 0:
        return compare_card(card1, card2), pile1, pile2, pot1[-5:] + pot2[-5:]
    print(TIE)
    if min(deck_size(pile1), deck_size(pile2)) < 4:
        print(CANNOT_FINISH.format(loser=3 - leader(pile1, pile2)))
        return 0, pile1, pile2, []
    for _ in range(FACE_DOWN):
        card, pile1 = take_top(pile1)
        pot1.append(card)
        card, pile2 = take_top(pile2)
        pot2.append(card)
    card1, pile1 = take_top(pile1)
    card2, pile2 = take_top(pile2)
    print(PLAYS.format(card1=card1, card2=card2))
    return do_war(pile1, pile2, card1, card2)


def do_trick(pile1, pile2):
    card1, pile1 = take_top(pile1)
    card2, pile2 = take_top(pile2)
    print(PLAYS.format(card1=card1, card2=card2))
    winner = compare_card(card1, card2)
    cards = [card1, card2]
    if winner == 0:
        winner, pile1, pile2, cards = do_war(pile1, pile2, card1, card2)
        if winner == 0:
            return pile1, pile2
        print(WINS_WAR.format(winner=winner))
    else:
        print(WINS_TRICK.format(winner=winner))
    if winner == 1:
        pile1 = give(pile1, cards)
    else:
        pile2 = give(pile2, cards)
    print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))
    return pile1, pile2


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    pile1, pile2 = deal(deck)
    tricks = 0
    while not empty(pile1) and not empty(pile2):
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        pile1, pile2 = do_trick(pile1, pile2)
        tricks += 1
    winner = leader(pile1, pile2)
    clean_up(pile1)
    clean_up(pile2)
    return winner
