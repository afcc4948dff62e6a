"""Model-written: copies the cards into Python lists and plays with pop and extend."""


def remove_deck(head, spot):
    nodes = []
    while head:
        nodes.append(head)
        head = head.nextptr
    gone = nodes.pop(spot)
    gone.nextptr = None
    for i in range(len(nodes) - 1):
        nodes[i].nextptr = nodes[i + 1]
    if len(nodes) == 0:
        return None
    nodes[-1].nextptr = None
    return nodes[0]


def play_round():
    deck = open_card_deck()
    cards = [copy_card(search(deck, i)) for i in range(deck_size(deck))]
    clean_up(deck)
    print(DECK_HAS.format(count=len(cards)))
    random.shuffle(cards)
    me = cards[0::2]
    you = cards[1::2]

    for trick in range(TRICK_LIMIT):
        mine = [me.pop(0)]
        yours = [you.pop(0)]
        print(PLAYS.format(card1=mine[0].type, card2=yours[0].type))
        text = WINS_TRICK
        while mine[-1].rank == yours[-1].rank:
            text = WINS_WAR
            print(TIE)
            if len(me) < 4:
                print(CANNOT_FINISH.format(loser=1))
                return 2
            if len(you) < 4:
                print(CANNOT_FINISH.format(loser=2))
                return 1
            mine += me[:4]
            yours += you[:4]
            me = me[4:]
            you = you[4:]
            print(PLAYS.format(card1=mine[-1].type, card2=yours[-1].type))
        if mine[-1].rank > yours[-1].rank:
            me.extend(mine + yours)
            print(text.format(winner=1))
        else:
            you.extend(yours + mine)
            print(text.format(winner=2))
        if len(me) == 0:
            return 2
        if len(you) == 0:
            return 1
        print(PILES.format(count1=len(me), count2=len(you)))

    print(LIMIT_REACHED)
    return 1 if len(me) >= len(you) else 2
