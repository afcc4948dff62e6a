"""Model-written: nested functions that share the piles through nonlocal."""


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2


def play_round():
    deck = open_card_deck()
    red = blue = None

    def pick():
        nonlocal deck
        at = random.randrange(deck_size(deck))
        found = search(deck, at)
        deck = remove_deck(deck, at)
        return found

    def lay():
        nonlocal red, blue
        pair = red, blue
        red, blue = remove_deck(red, 0), remove_deck(blue, 0)
        return pair

    def collect(who, cards):
        nonlocal red, blue
        for c in cards:
            if who == 1:
                red = insert_back_deck(red, c)
            else:
                blue = insert_back_deck(blue, c)

    def leader():
        return 2 if deck_size(blue) > deck_size(red) else 1

    while deck:
        collect(1, [pick()])
        if deck:
            collect(2, [pick()])
    print(DECK_HAS.format(count=deck_size(deck)))

    rounds = 0
    while red and blue and rounds < TRICK_LIMIT:
        rounds += 1
        r, b = lay()
        reds, blues = [r], [b]
        print(PLAYS.format(card1=r.type, card2=b.type))
        while r.rank == b.rank:
            print(TIE)
            if deck_size(red) < 4 or deck_size(blue) < 4:
                print(CANNOT_FINISH.format(loser=3 - leader()))
                break
            down = [lay() for _ in range(4)]
            reds += [pair[0] for pair in down]
            blues += [pair[1] for pair in down]
            r, b = down[0]
            print(PLAYS.format(card1=r.type, card2=b.type))
        who = 1 if r.rank > b.rank else 2
        pot = reds + blues
        collect(who, [pot.pop() for _ in range(len(pot))])
        if len(reds) == 1:
            print(WINS_TRICK.format(winner=who))
        else:
            print(WINS_WAR.format(winner=who))
        print(PILES.format(count1=deck_size(red), count2=deck_size(blue)))

    if rounds == TRICK_LIMIT and red and blue:
        print(LIMIT_REACHED)
    clean_up(red)
    clean_up(blue)
    return leader()
