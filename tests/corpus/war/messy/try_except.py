"""Model-written: try and except in place of tests."""


class OutOfCards(Exception):
    pass


def draw(piles, who):
    try:
        card = piles[who]
        piles[who] = card.nextptr
        card.nextptr = None
        return card
    except AttributeError:
        raise OutOfCards(who)


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles = {1: None, 2: None}
    who = 1
    try:
        while True:
            spot = random.randrange(deck_size(deck))
            card = search(deck, spot)
            deck = remove_deck(deck, spot)
            piles[who] = insert_back_deck(piles[who], card)
            who = 3 - who
    except ValueError:
        pass  # all dealt

    while piles[1] and piles[2]:
        ones = [draw(piles, 1)]
        twos = [draw(piles, 2)]
        print(PLAYS.format(card1=ones[0].type, card2=twos[0].type))
        winner = compare_card(ones[0], twos[0])
        text = WINS_TRICK
        while not winner:
            print(TIE)
            text = WINS_WAR
            try:
                for i in range(FACE_DOWN + 1):
                    ones.append(draw(piles, 1))
                    twos.append(draw(piles, 2))
            except OutOfCards as problem:
                loser = problem.args[0]
                print(CANNOT_FINISH.format(loser=loser))
                return 3 - loser
            print(PLAYS.format(card1=ones[-1].type, card2=twos[-1].type))
            winner = compare_card(ones[-1], twos[-1])
        for card in ones + twos:
            piles[winner] = insert_back_deck(piles[winner], card)
        print(PILES.format(count1=deck_size(piles[1]), count2=deck_size(piles[2])))
        print(text.format(winner=winner))

    clean_up(piles[winner])
    return winner
