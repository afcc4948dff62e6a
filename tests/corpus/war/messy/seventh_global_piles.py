"""Model-written: piles in globals, changed by small procedures."""

hand1 = None
hand2 = None
pot1 = []
pot2 = []
turns = 0


def move_card_back(head):
    second = head.nextptr
    last = head
    while last.nextptr:
        last = last.nextptr
    last.nextptr = head
    head.nextptr = None
    return second


def clean_up(head):
    while head.nextptr:
        after = head.nextptr
        head.nextptr = None
        head = after


def deal():
    global hand1, hand2
    hand1 = None
    hand2 = None
    deck = open_card_deck()
    total = deck_size(deck)
    print(DECK_HAS.format(count=52))
    for i in range(total):
        pick = random.randrange(deck_size(deck))
        card = copy_card(search(deck, pick))
        deck = remove_deck(deck, pick)
        if i < total / 2:
            hand1 = insert_back_deck(hand1, card)
        else:
            hand2 = insert_back_deck(hand2, card)


def flip():
    global hand1, hand2
    pot1.append(copy_card(hand1))
    pot2.append(copy_card(hand2))
    hand1 = remove_deck(hand1, 0)
    hand2 = remove_deck(hand2, 0)


def give(who):
    global hand1, hand2
    for card in pot1 + pot2:
        if who == 1:
            hand1 = insert_back_deck(hand1, card)
        else:
            hand2 = insert_back_deck(hand2, card)


def finish():
    who = 1 if deck_size(hand1) >= deck_size(hand2) else 2
    if hand1:
        clean_up(hand1)
    if hand2:
        clean_up(hand2)
    return who


def play_round():
    global turns
    deal()
    while hand1 and hand2:
        if turns >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        turns += 1
        flip()
        print(PLAYS.format(card1=pot1[-1], card2=pot2[-1]))
        who = compare_card(pot1[-1], pot2[-1])
        if who == 0 and (deck_size(hand1) < 4 or deck_size(hand2) < 4):
            print(TIE)
            who = finish()
            print(CANNOT_FINISH.format(loser=3 - who))
            pot1.clear()
            pot2.clear()
            return who
        while who == 0:
            print(TIE)
            flip()
            flip()
            flip()
            flip()
            print(PLAYS.format(card1=pot1[-1], card2=pot2[-1]))
            who = compare_card(pot1[-1], pot2[-1])
        print(WINS_TRICK.format(winner=who))
        print(PILES.format(count1=deck_size(hand1), count2=deck_size(hand2)))
        give(who)
        pot1.clear()
        pot2.clear()
    return finish()
