"""Model-written: lets exceptions decide when a pile has run out."""


def search(head, spot):
    try:
        for _ in range(spot):
            head = head.nextptr
        return head
    except AttributeError:
        return None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    hand1 = None
    hand2 = None
    try:
        while True:
            n = random.randrange(deck_size(deck))
            hand1 = insert_back_deck(hand1, copy_card(search(deck, n)))
            deck = remove_deck(deck, n)
            n = random.randrange(deck_size(deck))
            hand2 = insert_back_deck(hand2, copy_card(search(deck, n)))
            deck = remove_deck(deck, n)
    except ValueError:
        pass

    for trick in range(1, TRICK_LIMIT):
        try:
            print(PLAYS.format(card1=hand1.type, card2=hand2.type))
        except AttributeError:
            break
        outcome = compare_card(hand1, hand2)
        prize = [copy_card(hand1), copy_card(hand2)]
        hand1 = remove_deck(hand1, 0)
        hand2 = remove_deck(hand2, 0)
        try:
            while outcome == 0:
                print(TIE)
                for _ in range(4):
                    prize.append(copy_card(hand1))
                    hand1 = remove_deck(hand1, 0)
                for _ in range(4):
                    prize.append(copy_card(hand2))
                    hand2 = remove_deck(hand2, 0)
                print(PLAYS.format(card1=prize[-5].type, card2=prize[-1].type))
                outcome = compare_card(prize[-5], prize[-1])
        except AttributeError:
            if hand1 is None:
                print(CANNOT_FINISH.format(loser=1))
                return 2
            print(CANNOT_FINISH.format(loser=2))
            return 1
        if len(prize) > 2:
            print(WINS_WAR.format(winner=outcome))
        print(WINS_TRICK.format(winner=outcome))
        for card in prize:
            if outcome == 1:
                hand1 = insert_back_deck(hand1, card)
            else:
                hand2 = insert_back_deck(hand2, card)
        print(PILES.format(count1=deck_size(hand1), count2=deck_size(hand2)))
    else:
        print(LIMIT_REACHED)

    result = 1 if deck_size(hand1) >= deck_size(hand2) else 2
    clean_up(hand1)
    clean_up(hand2)
    return result
