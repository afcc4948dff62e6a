"""Every branch is a pasted copy of the one above."""


def deck_size(head):
    n = 0
    here = head
    while here != None:
        n = n + 1
        here = here.nextptr
    return n


def search(head, spot):
    while spot > 0 and head is not None:
        head = head.nextptr
        spot = spot - 1
    return head


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if empty(head):
        return None
    if spot == 0:
        hold = head.nextptr
        head.nextptr = None
        return hold
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    return insert_back_setup(head, card.type, card.rank)


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    elif card1.rank > card2.rank:
        return 1
    else:
        return 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    hold = head
    head = head.nextptr
    hold.nextptr = None
    return insert_back_deck(head, hold)


def clean_up(head):
    if head != None:
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    deck1 = None
    deck2 = None
    while deck != None:
        spot1 = random.randrange(deck_size(deck))
        deck1 = insert_back_deck(deck1, copy_card(search(deck, spot1)))
        deck = remove_deck(deck, spot1)
        spot2 = random.randrange(deck_size(deck))
        deck2 = insert_back_deck(deck2, copy_card(search(deck, spot2)))
        deck = remove_deck(deck, spot2)
    tricks = 0
    winner = 0
    while winner == 0:
        print(PLAYS.format(card1=deck1.type, card2=deck2.type))
        if compare_card(deck1, deck2) == 1:
            deck1 = move_card_back(deck1)
            deck1 = insert_back_deck(deck1, copy_card(deck2))
            deck2 = remove_deck(deck2, 0)
            print(WINS_TRICK.format(winner=1))
        elif compare_card(deck1, deck2) == 2:
            deck2 = insert_back_deck(deck2, copy_card(deck1))
            deck1 = remove_deck(deck1, 0)
            deck2 = move_card_back(deck2)
            print(WINS_TRICK.format(winner=2))
        else:
            print(TIE)
            if deck_size(deck1) < 4 or deck_size(deck2) < 4:
                winner = 1 if deck_size(deck1) >= deck_size(deck2) else 2
                print(CANNOT_FINISH.format(loser=3 - winner))
                break
            up1 = search(deck1, 4)
            up2 = search(deck2, 4)
            print(PLAYS.format(card1=up1.type, card2=up2.type))
            if compare_card(up1, up2) == 1:
                for i in range(5):
                    deck1 = move_card_back(deck1)
                for i in range(5):
                    deck1 = insert_back_deck(deck1, copy_card(deck2))
                    deck2 = remove_deck(deck2, 0)
                print(WINS_WAR.format(winner=1))
            else:
                for i in range(5):
                    deck2 = move_card_back(deck2)
                for i in range(5):
                    deck2 = insert_back_deck(deck2, copy_card(deck1))
                    deck1 = remove_deck(deck1, 0)
                print(WINS_WAR.format(winner=1))
        print(PILES.format(count1=deck_size(deck1), count2=deck_size(deck2)))
        tricks = tricks + 1
        if deck1 == None:
            winner = 2
        elif deck2 == None:
            winner = 1
        elif tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            winner = 1 if deck_size(deck1) < deck_size(deck2) else 2
    clean_up(deck1)
    clean_up(deck2)
    return winner
