"""Model-written: one loop steered by integer flags."""


def move_card_back(head):
    second = head.nextptr
    walk = head
    while walk.nextptr != None:
        walk = walk.nextptr
    walk.nextptr = head
    head.nextptr = None
    if second == None:
        return head
    return second


def clean_up(head):
    while head.nextptr != None:
        old = head
        head = head.nextptr
        old.nextptr = None


def play_round():
    cards = open_card_deck()
    one = None
    two = None
    pot = None
    flip = 0
    done = 0
    inWar = 0
    winner = 0
    rounds = 0

    print(DECK_HAS.format(count=deck_size(cards)))
    while empty(cards) == False:
        k = random.randrange(deck_size(cards))
        if flip == 0:
            one = insert_back_deck(one, copy_card(search(cards, k)))
            flip = 1
        else:
            two = insert_back_deck(two, copy_card(search(cards, k)))
            flip = 0
        cards = remove_deck(cards, k)

    while done == 0:
        print(PLAYS.format(card1=one.type, card2=two.type))
        who = compare_card(one, two)
        pot = insert_back_deck(pot, copy_card(one))
        pot = insert_back_deck(pot, copy_card(two))
        one = remove_deck(one, 0)
        two = remove_deck(two, 0)
        rounds += 1
        if who == 0:
            inWar = 1
            print(TIE)
            if deck_size(one) < FACE_DOWN or deck_size(two) < FACE_DOWN:
                done = 1
                if deck_size(one) < deck_size(two):
                    print(CANNOT_FINISH.format(loser=1))
                    winner = 2
                else:
                    print(CANNOT_FINISH.format(loser=2))
                    winner = 1
            else:
                for j in range(FACE_DOWN):
                    pot = insert_back_deck(pot, copy_card(one))
                    pot = insert_back_deck(pot, copy_card(two))
                    one = remove_deck(one, 0)
                    two = remove_deck(two, 0)
        else:
            while pot != None:
                if who == 1:
                    one = insert_back_deck(one, copy_card(pot))
                else:
                    two = insert_back_deck(two, copy_card(pot))
                pot = remove_deck(pot, 0)
            if inWar == 1:
                print(WINS_WAR.format(winner=who))
            else:
                print(WINS_TRICK.format(winner=who))
            inWar = 0
            print(PILES.format(count1=deck_size(one), count2=deck_size(two)))
        if done == 0:
            if one == None:
                done = 1
                winner = 2
            elif two == None:
                done = 1
                winner = 1
            elif rounds == TRICK_LIMIT:
                print(LIMIT_REACHED)
                done = 1
                winner = 1
                if deck_size(two) > deck_size(one):
                    winner = 2

    if one != None:
        clean_up(one)
    if two != None:
        clean_up(two)
    return winner
