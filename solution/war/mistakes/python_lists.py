"""play_round: the piles are Python lists."""


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles, player = {1: [], 2: []}, FIRST_DEALT
    while deck:
        spot = random.randrange(deck_size(deck))
        piles[player].append(search(deck, spot))
        deck, player = remove_deck(deck, spot), 3 - player
    for _ in range(TRICK_LIMIT):
        laid = 1
        while True:
            one, two = piles[1][laid - 1], piles[2][laid - 1]
            print(PLAYS.format(card1=one.type, card2=two.type))
            if winner := compare_card(one, two):
                break
            print(TIE)
            if min(len(piles[1]), len(piles[2])) <= laid + FACE_DOWN:
                winner = 1 if len(piles[1]) >= len(piles[2]) else 2
                print(CANNOT_FINISH.format(loser=3 - winner))
                return winner
            laid += FACE_DOWN + 1
        first = {"winner": winner, "loser": 3 - winner}.get(PICK_UP_FIRST) or int(PICK_UP_FIRST[-1])
        pot = piles[first][:laid] + piles[3 - first][:laid]
        piles = {player: pile[laid:] for player, pile in piles.items()}
        piles[winner] += pot
        print((WINS_WAR if laid > 1 else WINS_TRICK).format(winner=winner))
        print(PILES.format(count1=len(piles[1]), count2=len(piles[2])))
        if not piles[3 - winner]:
            return winner
    print(LIMIT_REACHED)
    return 1 if len(piles[1]) >= len(piles[2]) else 2
