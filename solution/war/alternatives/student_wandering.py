"""Model-written: global piles and flags; looks ahead with search, then moves the cards."""

hand1 = None
hand2 = None


def deck_size(head):
    steps = 0
    walker = head
    while walker is not None:
        walker = walker.nextptr
        steps = steps + 1
    return steps


def search(head, spot):
    found = None
    position = 0
    walker = head
    while walker is not None and found is None:
        if position == spot:
            found = walker
        walker = walker.nextptr
        position = position + 1
    return found


def copy_card(card):
    twin = Card(card.rank, card.type, card.nextptr)
    twin.nextptr = None
    return twin


def remove_deck(head, spot):
    unwanted = search(head, spot)
    if unwanted is not None:
        if unwanted is head:
            head = head.nextptr
        else:
            walker = head
            while walker.nextptr is not unwanted:
                walker = walker.nextptr
            walker.nextptr = unwanted.nextptr
        unwanted.nextptr = None
    return head


def insert_back_deck(head, card):
    behind = None
    walker = head
    while walker is not None:
        behind = walker
        walker = walker.nextptr
    if behind is None:
        return card
    behind.nextptr = card
    return head


def compare_card(card1, card2):
    answer = 0
    if card1.rank > card2.rank:
        answer = 1
    if card2.rank > card1.rank:
        answer = 2
    return answer


def move_card_back(head):
    if head is not None and head.nextptr is not None:
        old_top = head
        head = head.nextptr
        old_top.nextptr = None
        head = insert_back_deck(head, old_top)
    return head


def clean_up(head):
    while head is not None:
        head = remove_deck(head, 0)


def hand_out(deck):
    global hand1, hand2
    hand1 = None
    hand2 = None
    first_players_turn = True
    while deck_size(deck) > 0:
        where = random.randint(0, deck_size(deck) - 1)
        picked = copy_card(search(deck, where))
        deck = remove_deck(deck, where)
        if first_players_turn:
            hand1 = insert_back_deck(hand1, picked)
        else:
            hand2 = insert_back_deck(hand2, picked)
        first_players_turn = not first_players_turn


def collect(who, how_many):
    global hand1, hand2
    if who == 1:
        for i in range(how_many):
            hand1 = move_card_back(hand1)
        for i in range(how_many):
            hand1 = insert_back_deck(hand1, copy_card(hand2))
            hand2 = remove_deck(hand2, 0)
    else:
        for i in range(how_many):
            hand2 = insert_back_deck(hand2, copy_card(hand1))
            hand1 = remove_deck(hand1, 0)
        for i in range(how_many):
            hand2 = move_card_back(hand2)


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    hand_out(deck)
    game_over = False
    rounds = 0
    depth = 0  # the spot of the face-up cards
    while not game_over:
        mine = search(hand1, depth)
        theirs = search(hand2, depth)
        print(PLAYS.format(card1=mine.type, card2=theirs.type))
        who = compare_card(mine, theirs)
        if who == 0:
            print(TIE)
            left1 = deck_size(hand1) - depth - 1
            left2 = deck_size(hand2) - depth - 1
            if left1 >= 4 and left2 >= 4:
                depth = depth + 4
            else:
                game_over = True
                if left1 < left2:
                    print(CANNOT_FINISH.format(loser=1))
                else:
                    print(CANNOT_FINISH.format(loser=2))
        else:
            collect(who, depth + 1)
            if depth > 0:
                print(WINS_WAR.format(winner=who))
            else:
                print(WINS_TRICK.format(winner=who))
            print(PILES.format(count1=deck_size(hand1), count2=deck_size(hand2)))
            depth = 0
            rounds = rounds + 1
            if empty(hand1) or empty(hand2):
                game_over = True
            elif rounds == TRICK_LIMIT:
                print(LIMIT_REACHED)
                game_over = True
    champion = 1
    if deck_size(hand2) > deck_size(hand1):
        champion = 2
    clean_up(hand1)
    clean_up(hand2)
    return champion
