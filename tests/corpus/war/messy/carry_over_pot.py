"""Model-written: one pot, which a tie carries over to the next turn of the loop."""


def deck_size(head):
    count = 0
    current = head
    while current != None:
        count += 1
        current = current.nextptr
    return count


def search(head, spot):
    current = head
    count = 0
    while current != None:
        if count == spot:
            return current
        count += 1
        current = current.nextptr
    return None


def copy_card(card):
    new_card = Card(card.rank, card.type)
    return new_card


def remove_deck(head, spot):
    if spot == 0:
        new_head = head.nextptr
        head.nextptr = None
        return new_head
    prev = head
    for i in range(spot - 1):
        prev = prev.nextptr
    current = prev.nextptr
    prev.nextptr = current.nextptr
    current.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    current = head
    while current.nextptr != None:
        current = current.nextptr
    current.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card2.rank > card1.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    top = head
    head = head.nextptr
    top.nextptr = None
    return insert_back_deck(head, top)


def clean_up(head):
    while head != None:
        temp = head.nextptr
        head.nextptr = None
        head = temp


def to_pot(hand, pot):
    card = hand
    hand = remove_deck(hand, 0)
    pot = insert_back_deck(pot, card)
    return hand, pot


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    hand1 = None
    hand2 = None
    turn = 0
    while deck != None:
        num = random.randrange(deck_size(deck))
        card = search(deck, num)
        deck = remove_deck(deck, num)
        if turn % 2 == 0:
            hand1 = insert_back_deck(hand1, card)
        else:
            hand2 = insert_back_deck(hand2, card)
        turn += 1
    pot = None
    tricks = 0
    while hand1 != None and hand2 != None:
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        tricks += 1
        print(PLAYS.format(card1=hand1.type, card2=hand2.type))
        result = compare_card(hand1, hand2)
        hand1, pot = to_pot(hand1, pot)
        hand2, pot = to_pot(hand2, pot)
        if result == 0:
            print(TIE)
            if deck_size(hand1) < 4:
                if deck_size(hand1) < deck_size(hand2):
                    print(CANNOT_FINISH.format(loser=1))
                else:
                    print(CANNOT_FINISH.format(loser=2))
                break
            for i in range(3):
                hand1, pot = to_pot(hand1, pot)
                hand2, pot = to_pot(hand2, pot)
            continue
        while pot != None:
            if result == 1:
                pot, hand1 = to_pot(pot, hand1)
            else:
                pot, hand2 = to_pot(pot, hand2)
        print(WINS_TRICK.format(winner=result))
        print(PILES.format(count1=deck_size(hand1), count2=deck_size(hand2)))
    winner = 1
    if deck_size(hand2) > deck_size(hand1):
        winner = 2
    clean_up(hand1)
    clean_up(hand2)
    return winner
