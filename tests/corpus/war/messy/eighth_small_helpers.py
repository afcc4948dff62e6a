"""Model-written: short helpers for dealing, laying and collecting."""


def deal(deck):
    a = None
    b = None
    to_first = False
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if to_first:
            a = insert_back_deck(a, card)
        else:
            b = insert_back_deck(b, card)
        to_first = not to_first
    return a, b


def lay(pile, table, how_many):
    for _ in range(how_many):
        table.append(pile)
        pile = remove_deck(pile, 0)
    return pile


def collect(pile, cards):
    for card in cards:
        pile = insert_back_deck(pile, card)
    return pile


def leader(a, b):
    return 1 if deck_size(a) >= deck_size(b) else 2


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    a, b = deal(deck)
    tricks = 0
    while a and b:
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        laid_a, laid_b = [], []
        a = lay(a, laid_a, 1)
        b = lay(b, laid_b, 1)
        print(PLAYS.format(card1=laid_a[-1], card2=laid_b[-1]))
        message = WINS_TRICK
        while compare_card(laid_a[-1], laid_b[-1]) == 0:
            print(TIE)
            if deck_size(a) <= FACE_DOWN or deck_size(b) <= FACE_DOWN:
                winner = leader(a, b)
                print(CANNOT_FINISH.format(loser=3 - winner))
                return winner
            a = lay(a, laid_a, FACE_DOWN + 1)
            b = lay(b, laid_b, FACE_DOWN + 1)
            print(PLAYS.format(card1=laid_a[-1], card2=laid_b[-1]))
            message = WINS_WAR
        winner = compare_card(laid_a[-1], laid_b[-1])
        if winner == 1:
            a = collect(a, laid_a + laid_b)
        else:
            b = collect(b, laid_b + laid_a)
        print(message.format(winner=winner))
        print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
        tricks += 1
    winner = leader(a, b)
    clean_up(a)
    clean_up(b)
    return winner
