"""Model-written: two global hands, a draw function for each, messages typed by hand."""

hand1 = None
hand2 = None


def deck_size(head):
    n = 0
    while not empty(head):
        n += 1
        head = head.nextptr
    return n


def search(head, spot):
    n = 0
    while n < spot and not empty(head):
        head = head.nextptr
        n += 1
    return head


def copy_card(card):
    c = Card(card.rank, card.type, card.nextptr)
    return c


def remove_deck(head, spot):
    prev = None
    cur = head
    n = 0
    while cur != None:
        if n == spot:
            if prev == None:
                head = cur.nextptr
            else:
                prev.nextptr = cur.nextptr
            cur.nextptr = None
            break
        prev = cur
        cur = cur.nextptr
        n += 1
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        end = search(head, deck_size(head) - 1)
        end.nextptr = card
    return head


def compare_card(card1, card2):
    diff = card1.rank - card2.rank
    if diff > 0:
        return 1
    if diff < 0:
        return 2
    return 0


def move_card_back(head):
    if head.nextptr == None:
        return head
    top = head
    head = remove_deck(head, 0)
    return insert_back_deck(head, top)


def clean_up(head):
    while not empty(head):
        head = remove_deck(head, 0)


def draw1():
    global hand1
    c = hand1
    hand1 = remove_deck(hand1, 0)
    return c


def draw2():
    global hand2
    c = hand2
    hand2 = remove_deck(hand2, 0)
    return c


def give(player, cards):
    global hand1, hand2
    for c in cards:
        if player == 1:
            hand1 = insert_back_deck(hand1, c)
        else:
            hand2 = insert_back_deck(hand2, c)


def play_round():
    global hand1, hand2
    hand1 = None
    hand2 = None
    deck = open_card_deck()
    print("The deck has", deck_size(deck), "cards.")
    for i in range(deck_size(deck)):
        pos = random.randrange(deck_size(deck))
        c = search(deck, pos)
        deck = remove_deck(deck, pos)
        give(i % 2, [c])

    turn = 0
    while True:
        mine = [draw1()]
        theirs = [draw2()]
        word = "trick"
        print("Player 1 plays " + mine[0].type + ". Player 2 plays " + theirs[0].type + ".")
        while mine[-1].rank == theirs[-1].rank:
            print("Tie! WAR!")
            word = "war"
            if deck_size(hand1) < 4:
                print("Player 1 cannot finish the war.")
                return 2
            for i in range(4):
                mine.append(draw1())
                theirs.append(draw2())
            print("Player 1 plays " + mine[-1].type + ". Player 2 plays " + theirs[-1].type + ".")
        if compare_card(mine[-1], theirs[-1]) == 1:
            give(1, mine + theirs)
            print("Player 1 wins the " + word + ".")
        else:
            give(2, theirs + mine)
            print("Player 2 wins the " + word + ".")
        print(f"Piles: player 1 has {deck_size(hand1)}, player 2 has {deck_size(hand2)}.")
        turn += 1
        if empty(hand1):
            return 2
        if empty(hand2):
            return 1
        if turn == 1000:
            print("Trick limit reached.")
            if deck_size(hand1) >= deck_size(hand2):
                return 1
            return 2
