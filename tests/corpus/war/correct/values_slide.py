"""Takes a card by moving ranks and names up the chain, and unlinking its last node."""

hands = {1: None, 2: None}


def draw(who):
    node = hands[who]
    top = node.rank, node.type
    spot = 0
    while node.nextptr:
        node.rank, node.type = node.nextptr.rank, node.nextptr.type
        node, spot = node.nextptr, spot + 1
    hands[who] = remove_deck(hands[who], spot)
    return top


def bigger():
    return 2 if deck_size(hands[2]) > deck_size(hands[1]) else 1


def battle(mine, yours):
    print(PLAYS.format(card1=mine[-1][1], card2=yours[-1][1]))
    result = compare_card(Card(*mine[-1]), Card(*yours[-1]))
    if result:
        for rank, name in mine + yours:
            hands[result] = insert_back_setup(hands[result], name, rank)
        print((WINS_TRICK if len(mine) == 1 else WINS_WAR).format(winner=result))
        return result
    print(TIE)
    if search(hands[1], 3) is None or search(hands[2], 3) is None:
        print(CANNOT_FINISH.format(loser=3 - bigger()))
        return 0
    more1 = [draw(1) for _ in range(4)]
    more2 = [draw(2) for _ in range(4)]
    return battle(mine + more1, yours + more2)


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    who = 1
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        hands[who] = insert_back_deck(hands[who], card)
        who = 3 - who
    played = 0
    while hands[1] and hands[2]:
        if played == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        result = battle([draw(1)], [draw(2)])
        if result == 0:
            break
        print(PILES.format(count1=deck_size(hands[1]), count2=deck_size(hands[2])))
        played += 1
    winner = bigger()
    for who in hands:
        clean_up(hands[who])
        hands[who] = None
    return winner
