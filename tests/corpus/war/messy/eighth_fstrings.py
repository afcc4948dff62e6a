"""Model-written: one long function that types its messages as f-strings."""


def play_round():
    cards = open_card_deck()
    print(f"The deck has {deck_size(cards)} cards.")
    hand1 = hand2 = None
    dealt = 0
    while cards:
        dealt += 1
        idx = random.randrange(deck_size(cards))
        picked = search(cards, idx)
        cards = remove_deck(cards, idx)
        if dealt % 2 == 0:
            hand1 = insert_back_deck(hand1, picked)
        else:
            hand2 = insert_back_deck(hand2, picked)

    for trick in range(TRICK_LIMIT):
        top1, top2 = hand1, hand2
        hand1 = remove_deck(hand1, 0)
        hand2 = remove_deck(hand2, 0)
        stack1, stack2 = [top1], [top2]
        print(f"Player 1 plays {top1}. Player 2 plays {top2}.")
        kind = "trick"

        while top1.rank == top2.rank:
            kind = "war"
            print("Tie! WAR!")
            left1, left2 = deck_size(hand1), deck_size(hand2)
            if left1 < 3 or left2 < 3:
                loser = 1 if left1 < left2 else 2
                print(f"Player {loser} can't finish the war.")
                return 2 if loser == 1 else 1
            for _ in range(4):
                top1, top2 = hand1, hand2
                hand1 = remove_deck(hand1, 0)
                hand2 = remove_deck(hand2, 0)
                stack1.append(top1)
                stack2.append(top2)
            print(f"Player 1 plays {top1}. Player 2 plays {top2}.")

        if top1.rank > top2.rank:
            print(f"Player 1 wins the {kind}.")
            for c in stack1 + stack2:
                hand1 = insert_back_deck(hand1, c)
        else:
            print(f"Player 2 wins the {kind}.")
            for c in stack2 + stack1:
                hand2 = insert_back_deck(hand2, c)
        print(f"Piles: player 1 has {deck_size(hand1)}, player 2 has {deck_size(hand2)}.")

        if not hand2:
            return 1
        if not hand1:
            return 2

    print("Trick limit reached.")
    return 1 if deck_size(hand1) >= deck_size(hand2) else 2
