"""Model-written: a state machine with named phases."""


def clean_up(head):
    node = head
    while node is not None:
        node.nextptr = None
        node = node.nextptr


def play_round():
    state = "deal"
    deck = open_card_deck()
    a = b = table_a = table_b = None
    at_war = False
    tricks = 0
    to_lay = 1
    print(DECK_HAS.format(count=deck_size(deck)))
    while state != "done":
        if state == "deal":
            spot = random.randrange(deck_size(deck))
            card = search(deck, spot)
            deck = remove_deck(deck, spot)
            if deck_size(a) == deck_size(b):
                a = insert_back_deck(a, card)
            else:
                b = insert_back_deck(b, card)
            if empty(deck):
                state = "lay"
        elif state == "lay":
            for _ in range(to_lay):
                up_a = a
                up_b = b
                a = remove_deck(a, 0)
                b = remove_deck(b, 0)
                table_a = insert_back_deck(table_a, up_a)
                table_b = insert_back_deck(table_b, up_b)
            print(PLAYS.format(card1=up_a.type, card2=up_b.type))
            result = compare_card(up_a, up_b)
            state = "tie" if result == 0 else "collect"
        elif state == "tie":
            print(TIE)
            at_war = True
            to_lay = FACE_DOWN
            if deck_size(a) > FACE_DOWN and deck_size(b) > FACE_DOWN:
                state = "lay"
            else:
                print(CANNOT_FINISH.format(loser=2 if deck_size(a) >= deck_size(b) else 1))
                state = "done"
        elif state == "collect":
            for table in (table_a, table_b):
                while not empty(table):
                    card = table
                    table = remove_deck(table, 0)
                    if result == 1:
                        a = insert_back_deck(a, card)
                    else:
                        b = insert_back_deck(b, card)
            table_a = table_b = None
            if at_war:
                print(WINS_WAR.format(winner=result))
            else:
                print(WINS_TRICK.format(winner=result))
            print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
            to_lay = 1
            tricks += 1
            state = "check"
        elif state == "check":
            if tricks == TRICK_LIMIT:
                print(LIMIT_REACHED)
                state = "done"
            elif empty(a) or empty(b):
                state = "done"
            else:
                state = "lay"
    winner = 1 if deck_size(a) >= deck_size(b) else 2
    clean_up(a)
    clean_up(b)
    return winner
