# the piles are global so every function can get at them
hand1 = None
hand2 = None
pot1 = None
pot2 = None
tricks_played = 0


def deck_size(head):
    if head is None:
        return 0
    size = 1
    temp = head
    while temp.nextptr is not None:
        temp = temp.nextptr
        size += 1
    return size


def search(head, spot):
    if spot < 0 or spot > deck_size(head) - 1:
        return None
    temp = head
    for step in range(spot):
        temp = temp.nextptr
    return temp


def copy_card(card):
    r = card.rank
    t = card.type
    return Card(r, t, None)


def remove_deck(head, spot):
    prev = None
    curr = head
    i = 0
    while curr is not None and i != spot:
        prev = curr
        curr = curr.nextptr
        i += 1
    if curr is None:
        return head
    if prev is None:
        head = curr.nextptr
    else:
        prev.nextptr = curr.nextptr
    curr.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        head = card
        return head
    end = head
    while end.nextptr is not None:
        end = end.nextptr
    end.nextptr = card
    return head


def compare_card(card1, card2):
    answer = 0
    if card1.rank > card2.rank:
        answer = 1
    if card2.rank > card1.rank:
        answer = 2
    return answer


def move_card_back(head):
    if head is None:
        return None
    bottom = head
    while bottom.nextptr is not None:
        bottom = bottom.nextptr
    bottom.nextptr = head
    front = head.nextptr
    head.nextptr = None
    return front


def clean_up(head):
    node = head
    while node is not None:
        old = node
        node = node.nextptr
        old.nextptr = None


def set_up_game():
    global hand1, hand2, tricks_played
    tricks_played = 0
    deck = open_card_deck()
    remaining = deck_size(deck)
    print(DECK_HAS.format(count=remaining))
    first_player = True
    while remaining > 0:
        num = random.randint(0, remaining - 1)
        dealt = search(deck, num)
        deck = remove_deck(deck, num)
        remaining -= 1
        if first_player:
            hand1 = insert_back_deck(hand1, dealt)
        else:
            hand2 = insert_back_deck(hand2, dealt)
        first_player = not first_player


def lay_one_each():
    global hand1, hand2, pot1, pot2
    top1 = hand1
    top2 = hand2
    hand1 = remove_deck(hand1, 0)
    hand2 = remove_deck(hand2, 0)
    pot1 = insert_back_deck(pot1, top1)
    pot2 = insert_back_deck(pot2, top2)
    return top1, top2


def face_up():
    c1, c2 = lay_one_each()
    print(PLAYS.format(card1=c1, card2=c2))
    return compare_card(c1, c2)


def give_pot(player):
    global pot1, pot2, hand1, hand2
    for pot in [pot1, pot2]:
        while pot is not None:
            prize = pot
            pot = remove_deck(pot, 0)
            if player == 1:
                hand1 = insert_back_deck(hand1, prize)
            else:
                hand2 = insert_back_deck(hand2, prize)
    pot1 = None
    pot2 = None


def who_is_ahead():
    if deck_size(hand1) < deck_size(hand2):
        return 2
    return 1


def end_game():
    global hand1, pot1, hand2, pot2
    ahead = who_is_ahead()
    for leftover in [hand1, hand2, pot1, pot2]:
        clean_up(leftover)
    hand1 = hand2 = pot1 = pot2 = None
    return ahead


def play_round():
    global tricks_played
    set_up_game()
    while hand1 is not None and hand2 is not None:
        if tricks_played >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        had_war = False
        outcome = face_up()
        while outcome == 0:
            had_war = True
            print(TIE)
            if deck_size(hand1) < 4 or deck_size(hand2) < 4:
                print(CANNOT_FINISH.format(loser=3 - who_is_ahead()))
                return end_game()
            for k in range(FACE_DOWN):
                lay_one_each()
            outcome = face_up()
        give_pot(outcome)
        if had_war:
            print(WINS_WAR.format(winner=outcome))
        else:
            print(WINS_TRICK.format(winner=outcome))
        print(PILES.format(count1=deck_size(hand1), count2=deck_size(hand2)))
        tricks_played += 1
    return end_game()
