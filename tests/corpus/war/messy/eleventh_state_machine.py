"""One loop that switches on a string naming the phase of the game."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    node = head
    while spot > 0 and node != None:
        node = node.nextptr
        spot -= 1
    return node


def copy_card(card):
    other = Card(card.rank, card.type, None)
    return other


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    other = search(head, spot)
    if spot == 0:
        head = head.nextptr
    else:
        search(head, spot - 1).nextptr = other.nextptr
    other.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    node = head
    while node.nextptr != None:
        node = node.nextptr
    node.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.rank < card2.rank:
        return 2
    else:
        return 1


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    node = head
    while node.nextptr != None:
        node = node.nextptr
    other = head.nextptr
    node.nextptr = head
    head.nextptr = None
    return other


def clean_up(head):
    if not empty(head):
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    one = two = pot = None
    phase = "deal"
    flips = 0
    while phase != "over":
        if phase == "deal":
            spot = random.randrange(deck_size(deck))
            card = search(deck, spot)
            deck = remove_deck(deck, spot)
            if deck_size(one) == deck_size(two):
                one = insert_back_deck(one, card)
            else:
                two = insert_back_deck(two, card)
            if empty(deck):
                phase = "flip"
        elif phase == "flip":
            a, b = one, two
            one = remove_deck(one, 0)
            two = remove_deck(two, 0)
            pot = insert_back_deck(insert_back_deck(pot, a), b)
            flips += 1
            print(PLAYS.format(card1=a.type, card2=b.type))
            result = compare_card(a, b)
            phase = "war" if result == 0 else "collect"
        elif phase == "war":
            print(TIE)
            if deck_size(one) < 4 or deck_size(two) < 4:
                print(CANNOT_FINISH.format(loser=1 if deck_size(one) < deck_size(two) else 2))
                phase = "over"
            else:
                for i in range(FACE_DOWN):
                    a, b = one, two
                    one = remove_deck(one, 0)
                    two = remove_deck(two, 0)
                    pot = insert_back_deck(insert_back_deck(pot, a), b)
                phase = "flip"
        elif phase == "collect":
            if result == 1:
                one = insert_back_deck(one, pot)
            else:
                two = insert_back_deck(two, pot)
            pot = None
            print(WINS_TRICK.format(winner=result))
            print(PILES.format(count1=deck_size(one), count2=deck_size(two)))
            phase = "flip"
            if empty(one) or empty(two):
                phase = "over"
            elif flips >= TRICK_LIMIT:
                print(LIMIT_REACHED)
                phase = "over"
    winner = 1 if deck_size(one) >= deck_size(two) else 2
    clean_up(one)
    clean_up(two)
    return winner
