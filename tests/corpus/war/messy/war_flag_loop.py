"""Model-written: one flat loop with flags, the table carried over after a tie."""


def deck_size(head):
    num_cards = 0
    ptr = head
    while (ptr != None):
        num_cards += 1
        ptr = ptr.nextptr
    return num_cards


def search(head, spot):
    ptr = head
    i = 0
    while (i != spot):
        ptr = ptr.nextptr
        i += 1
    return ptr


def copy_card(card):
    new_card = Card(card.rank, card.type)
    new_card.nextptr = card.nextptr
    return new_card


def remove_deck(head, spot):
    if (head == None or spot < 0 or spot >= deck_size(head)):
        return head
    ptr = search(head, spot)
    if (spot == 0):
        head = ptr.nextptr
    else:
        prev = search(head, spot - 1)
        prev.nextptr = ptr.nextptr
    ptr.nextptr = None
    return head


def insert_back_deck(head, card):
    if (head == None):
        head = card
    ptr = head
    while (ptr.nextptr != None):
        ptr = ptr.nextptr
    ptr.nextptr = card
    return head


def compare_card(card1, card2):
    if (card1.rank > card2.rank):
        return 1
    elif (card1.rank < card2.rank):
        return 2
    else:
        return 0


def move_card_back(head):
    if (head.nextptr == None):
        return head
    ptr = head
    head = head.nextptr
    ptr.nextptr = None
    return insert_back_deck(head, ptr)


def clean_up(head):
    ptr = head
    while (ptr != None):
        head = ptr.nextptr
        ptr.nextptr = None
        ptr = head


def play_round():
    deck = open_card_deck()
    pile_a = None
    pile_b = None
    print(DECK_HAS.format(count=deck_size(deck)))
    a_turn = False
    while (deck != None):
        idx = random.randrange(deck_size(deck))
        ptr = search(deck, idx)
        deck = remove_deck(deck, idx)
        if (a_turn == True):
            pile_a = insert_back_deck(pile_a, ptr)
        else:
            pile_b = insert_back_deck(pile_b, ptr)
        a_turn = not a_turn

    table_a = []
    table_b = []
    at_war = False
    game_over = False
    num_tricks = 0
    while (game_over == False):
        to_lay = 1
        if (at_war == True):
            to_lay = 4
        for i in range(to_lay):
            table_a.append(pile_a)
            pile_a = remove_deck(pile_a, 0)
            table_b.append(pile_b)
            pile_b = remove_deck(pile_b, 0)
        print(PLAYS.format(card1=table_a[-1].type, card2=table_b[-1].type))
        res = compare_card(table_a[-1], table_b[-1])
        num_tricks += 1

        if (res == 0):
            print(TIE)
            at_war = True
            if (deck_size(pile_a) < 4 and deck_size(pile_b) < 4):
                if (deck_size(pile_a) < deck_size(pile_b)):
                    print(CANNOT_FINISH.format(loser=1))
                else:
                    print(CANNOT_FINISH.format(loser=2))
                game_over = True
            continue

        if (res == 1):
            for ptr in table_a + table_b:
                pile_a = insert_back_deck(pile_a, ptr)
        else:
            for ptr in table_b + table_a:
                pile_b = insert_back_deck(pile_b, ptr)
        print(WINS_TRICK.format(winner=res))
        if (at_war == True):
            print(WINS_WAR.format(winner=res))
        print(PILES.format(count1=deck_size(pile_a), count2=deck_size(pile_b)))
        table_a = []
        table_b = []
        at_war = False
        if (pile_a == None or pile_b == None):
            game_over = True
        elif (num_tricks >= TRICK_LIMIT):
            print(LIMIT_REACHED)
            game_over = True

    b_won = deck_size(pile_b) > deck_size(pile_a)
    clean_up(pile_a)
    clean_up(pile_b)
    if (b_won == True):
        return 2
    return 1
