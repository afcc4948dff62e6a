"""Model-written: falls back on Python lists and slices."""


def to_list(head):
    cards = []
    while head:
        cards.append(head)
        head = head.nextptr
    return cards


def play_round():
    deck = open_card_deck()
    cards = to_list(deck)
    clean_up(deck)
    print(DECK_HAS.format(count=len(cards)))
    random.shuffle(cards)
    hand1 = cards[0::2]
    hand2 = cards[1::2]

    rounds = 0
    while hand1 and hand2 and rounds < TRICK_LIMIT:
        rounds += 1
        down1 = [hand1.pop(0)]
        down2 = [hand2.pop(0)]
        print(PLAYS.format(card1=down1[-1], card2=down2[-1]))
        while down1[-1].rank == down2[-1].rank:
            print(TIE)
            if not hand1 or not hand2:
                if len(hand1) < len(hand2):
                    print(CANNOT_FINISH.format(loser=1))
                    return 2
                print(CANNOT_FINISH.format(loser=2))
                return 1
            down1 += hand1[:4]
            down2 += hand2[:4]
            hand1 = hand1[4:]
            hand2 = hand2[4:]
            print(PLAYS.format(card1=down1[-1], card2=down2[-1]))
        w = compare_card(down1[-1], down2[-1])
        if w == 1:
            hand1 += down1 + down2
        else:
            hand2 += down1 + down2
        if len(down1) > 1:
            print(WINS_WAR.format(winner=w))
        else:
            print(WINS_TRICK.format(winner=w))
        print(PILES.format(count1=len(hand1), count2=len(hand2)))

    return 1 if len(hand1) >= len(hand2) else 2
