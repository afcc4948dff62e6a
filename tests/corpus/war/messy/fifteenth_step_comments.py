"""Numbers its comments after the handout's steps."""


def deck_size(head):
    total = 0
    cur = head
    while not empty(cur):
        cur = cur.nextptr
        total = total + 1
    return total


def search(head, spot):
    i = 0
    while head != None:
        if i == spot:
            return head
        head = head.nextptr
        i += 1
    return None


def copy_card(card):
    return Card(card.rank, card.type, card.nextptr)


def remove_deck(head, spot):
    prev = None
    cur = head
    i = 0
    while cur != None and i != spot:
        prev = cur
        cur = cur.nextptr
        i += 1
    if cur == None:
        return head
    if prev == None:
        head = cur.nextptr
    else:
        prev.nextptr = cur.nextptr
    cur.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    cur = head
    while cur.nextptr != None:
        cur = cur.nextptr
    cur.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    second = head.nextptr
    head.nextptr = None
    last = second
    while last.nextptr != None:
        last = last.nextptr
    last.nextptr = head
    return second


def clean_up(head):
    while head != None:
        head.nextptr = None
        head = head.nextptr


def play_round():
    # step 1
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    # step 2
    first_pile = None
    second_pile = None
    while not empty(deck):
        position = random.randrange(deck_size(deck))
        chosen = search(deck, position)
        deck = remove_deck(deck, position)
        if random.randrange(2) == 0:
            first_pile = insert_back_deck(first_pile, chosen)
        else:
            second_pile = insert_back_deck(second_pile, chosen)
    number = 0
    while not empty(first_pile) and not empty(second_pile):
        # step 3
        first_laid = [first_pile]
        second_laid = [second_pile]
        first_pile = remove_deck(first_pile, 0)
        second_pile = remove_deck(second_pile, 0)
        print(PLAYS.format(card1=first_laid[0], card2=second_laid[0]))
        winner = compare_card(first_laid[0], second_laid[0])
        # step 4
        while winner == 0:
            print(TIE)
            if deck_size(first_pile) < 4 or deck_size(second_pile) < 4:
                print(CANNOT_FINISH.format(loser=2))
                clean_up(first_pile)
                clean_up(second_pile)
                return 1
            print(PLAYS.format(card1=first_pile, card2=second_pile))
            winner = compare_card(first_pile, second_pile)
            for i in range(4):
                first_laid.append(first_pile)
                second_laid.append(second_pile)
                first_pile = remove_deck(first_pile, 0)
                second_pile = remove_deck(second_pile, 0)
        # step 5
        if len(first_laid) == 1:
            print(WINS_TRICK.format(winner=winner))
        else:
            print(WINS_WAR.format(winner=winner))
        print(PILES.format(count1=deck_size(first_pile), count2=deck_size(second_pile)))
        for card in first_laid + second_laid:
            if winner == 1:
                first_pile = insert_back_deck(first_pile, card)
            else:
                second_pile = insert_back_deck(second_pile, card)
        # step 6
        number += 1
        if number == TRICK_LIMIT and first_pile and second_pile:
            print(LIMIT_REACHED)
            return 1 if deck_size(first_pile) >= deck_size(second_pile) else 2
    clean_up(first_pile)
    clean_up(second_pile)
    return 2 if empty(first_pile) else 1
