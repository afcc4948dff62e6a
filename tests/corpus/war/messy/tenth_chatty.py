"""Model-written: a comment on every step, and a chain of separate ifs."""


def remove_deck(head, spot):
    # nothing to do
    if head is None or spot < 0 or spot > deck_size(head):
        return head
    # the front card
    if spot == 0:
        rest = head.nextptr
        head.nextptr = None
        return rest
    # any other card
    before = search(head, spot - 1)
    gone = before.nextptr
    before.nextptr = gone.nextptr
    gone.nextptr = None
    return head


def play_round():
    # step 1, open the deck
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))

    # step 2, deal
    you = None
    cpu = None
    dealt = 0
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        if dealt % 2 == 0:
            you = insert_back_deck(you, copy_card(search(deck, spot)))
        else:
            cpu = insert_back_deck(cpu, copy_card(search(deck, spot)))
        deck = remove_deck(deck, spot)
        dealt += 1
    print("done dealing", deck_size(you), deck_size(cpu))

    # step 3, play
    tricks = 0
    while tricks < TRICK_LIMIT:
        yours = copy_card(you)
        theirs = copy_card(cpu)
        print(PLAYS.format(card1=yours, card2=theirs))
        laid = 1

        # step 4, war
        if compare_card(yours, theirs) == 0:
            print(TIE)
            if deck_size(you) < 5 or deck_size(cpu) < 5:
                if deck_size(you) < deck_size(cpu):
                    print(CANNOT_FINISH.format(loser=1))
                else:
                    print(CANNOT_FINISH.format(loser=2))
                break
            yours = search(you, 4)
            theirs = search(cpu, 4)
            print(PLAYS.format(card1=yours, card2=theirs))
            laid = 5

        # step 5, pick up
        if compare_card(yours, theirs) == 1:
            for i in range(laid):
                you = move_card_back(you)
            for i in range(laid):
                you = insert_back_deck(you, copy_card(cpu))
                cpu = remove_deck(cpu, 0)
        if compare_card(yours, theirs) == 2:
            for i in range(laid):
                cpu = insert_back_deck(cpu, copy_card(you))
                you = remove_deck(you, 0)
            for i in range(laid):
                cpu = move_card_back(cpu)
        if laid == 1:
            print(WINS_TRICK.format(winner=compare_card(yours, theirs)))
        if laid == 5:
            print(WINS_WAR.format(winner=compare_card(yours, theirs)))

        # step 6, is it over
        if empty(you):
            clean_up(cpu)
            return 2
        if empty(cpu):
            clean_up(you)
            return 1
        print(PILES.format(count1=deck_size(you), count2=deck_size(cpu)))
        tricks += 1

    print(LIMIT_REACHED)
    answer = 1
    if deck_size(cpu) > deck_size(you):
        answer = 2
    clean_up(you)
    clean_up(cpu)
    return answer
