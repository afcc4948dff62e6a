"""Model-written: moves the dealt cards into Python lists and plays with those."""


def insert_back_deck(head, card):
    walker = head
    while walker.nextptr is not None:
        walker = walker.nextptr
    walker.nextptr = card
    return head


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    insert_back_deck(head, copy_card(head))
    return head.nextptr


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    hands = [[], []]
    while deck is not None:
        where = random.randrange(deck_size(deck))
        card = search(deck, where)
        deck = remove_deck(deck, where)
        if len(hands[0]) == len(hands[1]):
            hands[0].append(card)
        else:
            hands[1].append(card)

    first, second = hands
    rounds = 0
    while len(first) != 0 and len(second) != 0:
        if rounds == TRICK_LIMIT:
            print(LIMIT_REACHED)
            return 0
        rounds += 1
        down1 = [first.pop(0)]
        down2 = [second.pop(0)]
        print(PLAYS.format(card1=down1[0], card2=down2[0]))
        high = compare_card(down1[0], down2[0])
        at_war = high == 0
        while high == 0:
            print(TIE)
            if len(first) < 4:
                print(CANNOT_FINISH.format(loser=1))
                return 2
            if len(second) < 4:
                print(CANNOT_FINISH.format(loser=2))
                return 1
            down1 += first[:4]
            down2 += second[:4]
            del first[:4]
            del second[:4]
            high = compare_card(down1[-1], down2[-1])
        if high == 1:
            first.extend(down1 + down2)
        else:
            second.extend(down2 + down1)
        if at_war:
            print(WINS_WAR.format(winner=high))
        else:
            print(WINS_TRICK.format(winner=high))
        print(PILES.format(count1=len(first), count2=len(second)))
    return 1 if first else 2
