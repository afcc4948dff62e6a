"""Written in one sitting and never run."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    i = 0
    while head != None:
        if i == spot:
            return head
        head = head.nextptr
        i += 1
    return None


def copy_card(card):
    new = Card(card.rank, card.type, None)
    return new


def remove_deck(head, spot):
    if spot == 0:
        new_head = head.nextptr
        head.nextptr = None
        return new_head
    before = head
    for i in range(spot - 1):
        before = before.nextptr
    target = before.nextptr
    before.nextptr = target.nextptr
    target.nextptr = None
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
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    rest = head.nextptr
    head.nextptr = None
    return insert_back_deck(rest, head)


def clean_up(head):
    while head != None:
        head.nextptr = None
        head = head.nextptr


def play_round():
    deck = open_card_deck()
    print(DECK_HAS)
    pile_1 = None
    pile_2 = None
    turn = 1
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if turn == 1:
            pile_1 = insert_back_deck(pile_1, card)
        else:
            pile_2 = insert_back_deck(pile_2, card)
        turn = 3 - turn
    tricks = 0
    while not empty(pile_1) or not empty(pile_2):
        laid_1 = [pile_1]
        laid_2 = [pile_2]
        pile_1 = remove_deck(pile_1, 0)
        pile_2 = remove_deck(pile_2, 0)
        print(PLAYS.format(card1=laid_1[0].type, card2=laid_2[0].type))
        result = compare_card(laid_1[0], laid_2[0])
        line = WINS_TRICK
        while result == 0:
            print(TIE)
            line = WINS_WAR
            if deck_size(pile_1) < 4 or deck_size(pile_2) < 4:
                result = 1 if deck_size(pile_1) >= deck_size(pile_2) else 2
                print(CANNOT_FINISH.format(loser=3 - result))
                return result
            for i in range(FACEDOWN + 1):
                laid_1.append(pile_1)
                laid_2.append(pile_2)
                pile_1 = remove_deck(pile_1, 0)
                pile_2 = remove_deck(pile_2, 0)
            print(PLAYS.format(card1=laid_1[-1].type, card2=laid_2[-1].type))
        for card in laid_1 + laid_2:
            if result == 1:
                pile_1 = insert_back_deck(pile_1, card)
            else:
                pile_2 = insert_back_deck(pile_2, card)
        print(line.format(winner=result))
        print(PILES.format(count1=deck_size(pile_1), count2=deck_size(pile_2)))
        tricks + 1
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
    return 1 if deck_size(pile_1) >= deck_size(pile_2) else 2
    clean_up(pile_1)
    clean_up(pile_2)
