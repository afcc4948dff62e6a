def deck_size(head):
    n = 0
    while head:
        n, head = n + 1, head.nextptr
    return n


def search(head, spot):
    while head and spot != 0:
        spot, head = spot - 1, head.nextptr
    return head


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    this = search(head, spot)
    last = search(head, spot - 1)
    if this and last:
        last.nextptr = this.nextptr
    elif this:
        head = this.nextptr
    if this:
        this.nextptr = None
    return head


def insert_back_deck(head, card):
    last = search(head, deck_size(head) - 1)
    if last:
        last.nextptr = card
    return head or card


def compare_card(card1, card2):
    outcome = 0
    if card1.rank > card2.rank:
        outcome = 1
    elif card1.rank < card2.rank:
        outcome = 2
    return outcome


def move_card_back(head):
    if head:
        rest = remove_deck(head, 0)
        head = insert_back_deck(rest, head)
    return head


def clean_up(head):
    while head:
        head.nextptr = None
        head = head.nextptr


def shift(source, target):
    card = source
    source = remove_deck(source, 0)
    return source, insert_back_deck(target, card)


def play_round():
    state = "DEAL"
    hand1 = hand2 = table1 = table2 = None
    tricks = 0
    winner = 0
    while state != "STOP":
        if state == "DEAL":
            deck = open_card_deck()
            for k in range(deck_size(deck)):
                spot = random.randrange(deck_size(deck))
                card = search(deck, spot)
                deck = remove_deck(deck, spot)
                if k % 2:
                    hand2 = insert_back_deck(hand2, card)
                else:
                    hand1 = insert_back_deck(hand1, card)
            print(DECK_HAS.format(count=deck_size(deck)))
            state = "CHECK"

        elif state == "CHECK":
            if not hand1 or not hand2:
                state = "SCORE"
            elif tricks == TRICK_LIMIT:
                print(LIMIT_REACHED)
                state = "SCORE"
            else:
                state = "FLIP"

        elif state == "FLIP":
            print(PLAYS.format(card1=hand1, card2=hand2))
            best = compare_card(hand1, hand2)
            hand1, table1 = shift(hand1, table1)
            hand2, table2 = shift(hand2, table2)
            if best == 0:
                state = "WAR"
            else:
                state = "COLLECT"

        elif state == "WAR":
            if min(deck_size(hand1), deck_size(hand2)) < FACE_DOWN + 1:
                state = "SHORT"
            else:
                print(TIE)
                for k in range(FACE_DOWN):
                    hand1, table1 = shift(hand1, table1)
                    hand2, table2 = shift(hand2, table2)
                state = "FLIP"

        elif state == "COLLECT":
            laid = deck_size(table1)
            if best == 1:
                while table1:
                    table1, hand1 = shift(table1, hand1)
                while table2:
                    table2, hand1 = shift(table2, hand1)
            else:
                while table1:
                    table1, hand2 = shift(table1, hand2)
                while table2:
                    table2, hand2 = shift(table2, hand2)
            if laid > 1:
                print(WINS_WAR.format(winner=best))
                state = "CHECK"
            else:
                print(WINS_TRICK.format(winner=best))
                state = "REPORT"

        elif state == "REPORT":
            print(PILES.format(count1=deck_size(hand1), count2=deck_size(hand2)))
            tricks += 1
            state = "CHECK"

        elif state == "SHORT":
            print(CANNOT_FINISH.format(loser=1 if deck_size(hand1) < deck_size(hand2) else 2))
            state = "SCORE"

        elif state == "SCORE":
            winner = 2 if deck_size(hand1) < deck_size(hand2) else 1
            while hand1:
                hand1 = remove_deck(hand1, 0)
            while hand2:
                hand2 = remove_deck(hand2, 0)
            state = "STOP"
    return winner
