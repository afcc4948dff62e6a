"""Model-written: plays from memory of the family game, with a dictionary for each player."""


def worth(card):
    if card.type.startswith("Ace"):
        return 1
    return card.rank


def put_down(player):
    card = player["stack"]
    player["stack"] = remove_deck(card, 0)
    player["out"].append(card)
    return card


def has(player):
    return deck_size(player["stack"])


def pack_away(me, you):
    clean_up(me["stack"])
    clean_up(you["stack"])


def play_round():
    me = {"stack": None, "out": []}
    you = {"stack": None, "out": []}
    box = open_card_deck()
    print(DECK_HAS.format(count=deck_size(box)))
    gets = me
    while box != None:
        cut = random.randrange(deck_size(box))
        card = search(box, cut)
        box = remove_deck(box, cut)
        gets["stack"] = insert_back_deck(gets["stack"], card)
        gets = you if gets is me else me

    goes = 0
    while True:
        me["out"] = []
        you["out"] = []
        mine = put_down(me)
        yours = put_down(you)
        print(PLAYS.format(card1=mine, card2=yours))
        war = False
        while worth(mine) == worth(yours):
            war = True
            print(TIE)
            if has(me) < 4:
                print(CANNOT_FINISH.format(loser=1))
                pack_away(me, you)
                return 2
            if has(you) < 4:
                print(CANNOT_FINISH.format(loser=2))
                pack_away(me, you)
                return 1
            for word in ["I", "de", "clare", "war"]:
                mine = put_down(me)
                yours = put_down(you)
                print(PLAYS.format(card1=mine, card2=yours))

        if worth(mine) > worth(yours):
            number, taker = 1, me
        else:
            number, taker = 2, you
        if war:
            loot = me["out"] + you["out"]
            print(WINS_WAR.format(winner=number))
        else:
            loot = sorted([mine, yours], key=worth, reverse=True)
            print(WINS_TRICK.format(winner=number))
        for card in loot:
            taker["stack"] = insert_back_deck(taker["stack"], card)
        print(PILES.format(count1=has(me), count2=has(you)))

        goes += 1
        if has(me) <= 1 or has(you) <= 1:
            break
        if goes == 100:
            print(LIMIT_REACHED)
            break

    best = 1 if has(me) >= has(you) else 2
    pack_away(me, you)
    return best
