"""Model-written: two war stacks beside the piles, with C-style declarations first."""


def insert_back_deck(head, card):
    node = Card(card.rank, card.type)
    if head is None:
        head = node
    else:
        p = head
        while p.nextptr is not None:
            p = p.nextptr
        p.nextptr = node
    return head


def play_round():
    deck = None
    pile1 = None
    pile2 = None
    stack1 = None
    stack2 = None
    i = 0
    r = 0
    tricks = 0

    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    while deck_size(deck) > 1:
        r = random.randrange(deck_size(deck))
        if i % 2 == 0:
            pile1 = insert_back_deck(pile1, copy_card(search(deck, r)))
        else:
            pile2 = insert_back_deck(pile2, copy_card(search(deck, r)))
        deck = remove_deck(deck, r)
        i += 1
    pile2 = insert_back_deck(pile2, copy_card(deck))
    clean_up(deck)

    while pile1 is not None and pile2 is not None and tricks < TRICK_LIMIT:
        print(PLAYS.format(card1=pile1.type, card2=pile2.type))
        r = compare_card(pile1, pile2)
        if r == 0:
            if deck_size(pile1) < 5 or deck_size(pile2) < 5:
                if deck_size(pile1) >= deck_size(pile2):
                    print(CANNOT_FINISH.format(loser=2))
                else:
                    print(CANNOT_FINISH.format(loser=1))
                break
            while r == 0:
                print(TIE)
                for i in range(4):
                    stack1 = insert_back_deck(stack1, copy_card(pile1))
                    stack2 = insert_back_deck(stack2, copy_card(pile2))
                    pile1 = remove_deck(pile1, 0)
                    pile2 = remove_deck(pile2, 0)
                print(PLAYS.format(card1=pile1.type, card2=pile2.type))
                r = compare_card(pile1, pile2)
            print(WINS_WAR.format(winner=r))
        else:
            print(WINS_TRICK.format(winner=r))
        stack1 = insert_back_deck(stack1, copy_card(pile1))
        stack2 = insert_back_deck(stack2, copy_card(pile2))
        pile1 = remove_deck(pile1, 0)
        pile2 = remove_deck(pile2, 0)
        for i in range(deck_size(stack1)):
            if r == 1:
                pile1 = insert_back_deck(pile1, copy_card(search(stack1, i)))
            else:
                pile2 = insert_back_deck(pile2, copy_card(search(stack1, i)))
        for i in range(deck_size(stack2)):
            if r == 1:
                pile1 = insert_back_deck(pile1, copy_card(search(stack2, i)))
            else:
                pile2 = insert_back_deck(pile2, copy_card(search(stack2, i)))
        stack1 = None
        stack2 = None
        print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))
        tricks += 1

    if tricks == TRICK_LIMIT and pile1 is not None and pile2 is not None:
        print(LIMIT_REACHED)
    r = 1
    if deck_size(pile2) > deck_size(pile1):
        r = 2
    clean_up(pile1)
    clean_up(pile2)
    return r
