"""Model-written: piles in a dictionary keyed by player number."""


def top(piles, who):
    card = piles[who]
    piles[who] = remove_deck(piles[who], 0)
    return card


def ahead(piles):
    return max(piles, key=lambda who: deck_size(piles[who]))


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles = {1: None, 2: None}
    who = 1
    while deck:
        left = deck_size(deck)
        spot = random.randrange(left) if left > 1 else 0
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        piles[who] = insert_back_deck(piles[who], card)
        who = 3 - who

    played = 0
    while all(piles.values()) and played < TRICK_LIMIT:
        played += 1
        table = {p: [top(piles, p)] for p in piles}
        print(PLAYS.format(card1=table[1][0], card2=table[2][0]))
        result = compare_card(table[1][0], table[2][0])
        line = WINS_TRICK if result else WINS_WAR
        while not result:
            print(TIE)
            if any(deck_size(pile) < 4 for pile in piles.values()):
                winner = ahead(piles)
                print(CANNOT_FINISH.format(loser=winner))
                for pile in piles.values():
                    clean_up(pile)
                return winner
            table = {p: [top(piles, p) for _ in range(4)] for p in piles}
            print(PLAYS.format(card1=table[1][-1], card2=table[2][-1]))
            result = compare_card(table[1][-1], table[2][-1])
        for card in table[1] + table[2]:
            piles[result] = insert_back_deck(piles[result], card)
        print(line.format(winner=result))
        print(PILES.format(count1=deck_size(piles[1]), count2=deck_size(piles[2])))

    if all(piles.values()):
        print(LIMIT_REACHED)
    winner = ahead(piles)
    for pile in piles.values():
        clean_up(pile)
    return winner
