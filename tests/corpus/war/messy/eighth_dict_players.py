"""Model-written: piles and table in dictionaries keyed by player number."""


def other(player):
    return 2 if player == 1 else 1


def ahead(piles):
    return max((1, 2), key=lambda player: deck_size(piles[player]))


def turn_over(piles, table):
    for player in (1, 2):
        table[player].append(piles[player])
        piles[player] = remove_deck(piles[player], 0)


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles = {1: None, 2: None}
    player = FIRST_DEALT
    while not empty(deck):
        player = other(player)
        spot = random.randrange(deck_size(deck))
        piles[player] = insert_back_deck(piles[player], copy_card(search(deck, spot)))
        deck = remove_deck(deck, spot)

    count = 0
    table = {1: [], 2: []}
    while True:
        turn_over(piles, table)
        print(PLAYS.format(card1=table[1][-1].type, card2=table[2][-1].type))
        winner = compare_card(table[1][-1], table[2][-1])
        count += 1

        if winner == 0:
            print(TIE)
            if all(deck_size(pile) < FACE_DOWN + 1 for pile in piles.values()):
                print(CANNOT_FINISH.format(loser=other(ahead(piles))))
                break
            for _ in range(FACE_DOWN):
                turn_over(piles, table)
            continue

        for card in table[winner] + table[other(winner)]:
            piles[winner] = insert_back_deck(piles[winner], card)
        line = WINS_WAR if len(table[1]) > 1 else WINS_TRICK
        print(line.format(winner=winner))
        print(PILES.format(count1=deck_size(piles[1]), count2=deck_size(piles[2])))
        table = {1: [], 2: []}

        if empty(piles[other(winner)]):
            break
        if count >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break

    winner = ahead(piles)
    for pile in piles.values():
        clean_up(pile)
    return winner
