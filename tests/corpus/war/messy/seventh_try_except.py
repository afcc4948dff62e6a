"""Model-written: small helpers, with exceptions to end the game."""


class OutOfCards(Exception):
    pass


def draw(piles, index):
    if piles[index] is None:
        raise OutOfCards(index + 1)
    card = piles[index]
    piles[index] = remove_deck(card, 0)
    return card


def deal_cards():
    deck = open_card_deck()
    total = deck_size(deck)
    print(DECK_HAS.format(count=total))
    piles = [None, None]
    dealt = 0
    while deck is not None:
        spot = random.randrange(total)
        card = search(deck, spot)
        if card is None:
            continue
        deck = remove_deck(deck, spot)
        piles[dealt % 2] = insert_back_deck(piles[dealt % 2], card)
        dealt += 1
    return piles


def one_trick(piles):
    first = [draw(piles, 0)]
    second = [draw(piles, 1)]
    print(PLAYS.format(card1=first[-1], card2=second[-1]))
    winner = compare_card(first[-1], second[-1])
    while winner == 0:
        print(TIE)
        for _ in range(FACE_DOWN + 1):
            first.append(draw(piles, 0))
            second.append(draw(piles, 1))
        winner = compare_card(first[-1], second[-1])
    for card in first + second:
        piles[winner - 1] = insert_back_deck(piles[winner - 1], card)
    print((WINS_WAR if len(first) > 1 else WINS_TRICK).format(winner=winner))
    print(PILES.format(count1=deck_size(piles[0]), count2=deck_size(piles[1])))


def play_round():
    piles = deal_cards()
    try:
        for _ in range(TRICK_LIMIT):
            one_trick(piles)
        print(LIMIT_REACHED)
        return 1 if deck_size(piles[0]) >= deck_size(piles[1]) else 2
    except OutOfCards as problem:
        loser = problem.args[0]
        print(CANNOT_FINISH.format(loser=loser))
        return 3 - loser
    finally:
        clean_up(piles[0])
        clean_up(piles[1])
