"""Model-written: keeps the size of each pile in a variable."""


def play_round():
    deck = open_card_deck()
    total = deck_size(deck)
    print(DECK_HAS.format(count=total))
    hand1 = None
    hand2 = None
    num1 = 0
    num2 = 0
    while total > 0:
        r = random.randrange(total)
        if num1 == num2:
            hand1 = insert_back_deck(hand1, copy_card(search(deck, r)))
            num1 += 1
        else:
            hand2 = insert_back_deck(hand2, copy_card(search(deck, r)))
            num2 += 1
        deck = remove_deck(deck, r)
        total -= 1

    turns = 0
    while num1 > 0 and num2 > 0 and turns <= TRICK_LIMIT:
        print(PLAYS.format(card1=hand1.type, card2=hand2.type))
        if compare_card(hand1, hand2) == 1:
            hand1 = move_card_back(hand1)
            hand1 = insert_back_deck(hand1, copy_card(hand2))
            hand2 = remove_deck(hand2, 0)
            num1 += 1
            num2 -= 1
            print(WINS_TRICK.format(winner=1))
        elif compare_card(hand1, hand2) == 2:
            hand2 = move_card_back(hand2)
            hand2 = insert_back_deck(hand2, copy_card(hand1))
            hand1 = remove_deck(hand1, 0)
            num2 += 1
            num1 -= 1
            print(WINS_TRICK.format(winner=2))
        else:
            at = 0
            while compare_card(search(hand1, at), search(hand2, at)) == 0:
                print(TIE)
                at += 4
                if num1 <= at or num2 <= at:
                    print(CANNOT_FINISH.format(loser=1 if num1 < num2 else 2))
                    clean_up(hand1)
                    clean_up(hand2)
                    return 2 if num1 < num2 else 1
                print(PLAYS.format(card1=search(hand1, at).type, card2=search(hand2, at).type))
            if compare_card(search(hand1, at), search(hand2, at)) == 1:
                for i in range(at + 1):
                    hand1 = move_card_back(hand1)
                for i in range(at + 1):
                    hand1 = insert_back_deck(hand1, copy_card(hand2))
                    hand2 = remove_deck(hand2, 0)
                num1 += 5
                num2 -= 5
                print(WINS_WAR.format(winner=1))
            else:
                for i in range(at + 1):
                    hand2 = move_card_back(hand2)
                for i in range(at + 1):
                    hand2 = insert_back_deck(hand2, copy_card(hand1))
                    hand1 = remove_deck(hand1, 0)
                num2 += 5
                num1 -= 5
                print(WINS_WAR.format(winner=2))
        print(PILES.format(count1=num1, count2=num2))
        turns += 1

    if num1 > 0 and num2 > 0:
        print(LIMIT_REACHED)
    clean_up(hand1)
    clean_up(hand2)
    if num1 > num2:
        return 1
    return 2
