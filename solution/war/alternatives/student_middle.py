"""Model-written: the cards in the middle are two more linked lists, and flags end the loops."""


def deck_size(head):
    if head is None:
        return 0
    total = 1
    temp = head
    while temp.nextptr is not None:
        total += 1
        temp = temp.nextptr
    return total


def search(head, spot):
    index = 0
    temp = head
    while temp is not None:
        if index == spot:
            return temp
        index += 1
        temp = temp.nextptr
    return None


def copy_card(card):
    return Card(card.rank, card.type, None)


def remove_deck(head, spot):
    prev = None
    temp = head
    index = 0
    while temp is not None and index != spot:
        prev = temp
        temp = temp.nextptr
        index += 1
    if temp is None:
        return head
    if prev is None:
        head = temp.nextptr
    else:
        prev.nextptr = temp.nextptr
    temp.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        head = card
    else:
        end = head
        while end.nextptr is not None:
            end = end.nextptr
        end.nextptr = card
    return head


def compare_card(card1, card2):
    difference = card1.rank - card2.rank
    if difference == 0:
        return 0
    if difference > 0:
        return 1
    return 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    front = head
    head = head.nextptr
    front.nextptr = None
    return insert_back_deck(head, front)


def clean_up(head):
    current = head
    while current is not None:
        saved = current.nextptr
        current.nextptr = None
        current = saved


def lay(hand, middle, how_many):
    for _ in range(how_many):
        middle = insert_back_deck(middle, copy_card(hand))
        hand = remove_deck(hand, 0)
    return hand, middle


def last_of(cards):
    return search(cards, deck_size(cards) - 1)


def collect(hand, middle):
    while middle is not None:
        hand = insert_back_deck(hand, copy_card(middle))
        middle = remove_deck(middle, 0)
    return hand


def play_round():
    deck = open_card_deck()
    size = deck_size(deck)
    print(DECK_HAS.format(count=size))
    hand1 = None
    hand2 = None
    for dealt in range(size):
        pick = random.randrange(size - dealt)
        drawn = copy_card(search(deck, pick))
        deck = remove_deck(deck, pick)
        if dealt % 2 == 0:
            hand1 = insert_back_deck(hand1, drawn)
        else:
            hand2 = insert_back_deck(hand2, drawn)

    played = 0
    game_over = False
    while not game_over:
        hand1, middle1 = lay(hand1, None, 1)
        hand2, middle2 = lay(hand2, None, 1)
        print(PLAYS.format(card1=middle1.type, card2=middle2.type))
        higher = compare_card(middle1, middle2)
        was_war = False
        while higher == 0 and not game_over:
            print(TIE)
            was_war = True
            if deck_size(hand1) < FACE_DOWN + 1 or deck_size(hand2) < FACE_DOWN + 1:
                short = 1 if deck_size(hand1) < deck_size(hand2) else 2
                print(CANNOT_FINISH.format(loser=short))
                clean_up(middle1)
                clean_up(middle2)
                game_over = True
            else:
                hand1, middle1 = lay(hand1, middle1, FACE_DOWN + 1)
                hand2, middle2 = lay(hand2, middle2, FACE_DOWN + 1)
                up1 = last_of(middle1)
                up2 = last_of(middle2)
                print(PLAYS.format(card1=up1.type, card2=up2.type))
                higher = compare_card(up1, up2)
        if game_over:
            break
        if higher == 1:
            hand1 = collect(collect(hand1, middle1), middle2)
        else:
            hand2 = collect(collect(hand2, middle1), middle2)
        if was_war:
            print(WINS_WAR.format(winner=higher))
        else:
            print(WINS_TRICK.format(winner=higher))
        print(PILES.format(count1=deck_size(hand1), count2=deck_size(hand2)))
        played += 1
        if hand1 is None or hand2 is None:
            game_over = True
        elif played == TRICK_LIMIT:
            print(LIMIT_REACHED)
            game_over = True

    champion = 2
    if deck_size(hand1) >= deck_size(hand2):
        champion = 1
    clean_up(hand1)
    clean_up(hand2)
    return champion
