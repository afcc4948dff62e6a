"""Looks down both piles with search, and moves the cards once the winner is known."""


def deck_size(head):
    n = 0
    while not empty(head):
        head = head.nextptr
        n += 1
    return n


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    for _ in range(spot):
        head = head.nextptr
    return head


def copy_card(card):
    return Card(rank=card.rank, type=card.type)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    gone = search(head, spot)
    if spot > 0:
        search(head, spot - 1).nextptr = gone.nextptr
    else:
        head = head.nextptr
    gone.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        search(head, deck_size(head) - 1).nextptr = card
    return head


def compare_card(card1, card2):
    difference = card1.rank - card2.rank
    if difference == 0:
        return 0
    if difference > 0:
        return 1
    return 2


def move_card_back(head):
    if empty(head):
        return head
    top = head
    head = remove_deck(head, 0)
    return insert_back_deck(head, top)


def clean_up(head):
    while not empty(head):
        head = remove_deck(head, 0)


def play_round():
    cards = open_card_deck()
    total = deck_size(cards)
    print(DECK_HAS.format(count=total))
    one = two = None
    for i in range(total):
        where = random.randrange(total - i)
        picked = search(cards, where)
        cards = remove_deck(cards, where)
        if i % 2 == 0:
            one = insert_back_deck(one, picked)
        else:
            two = insert_back_deck(two, picked)

    played = 0
    position = 0
    game_over = False
    while not game_over:
        up1 = search(one, position)
        up2 = search(two, position)
        if up1 is None or up2 is None:
            print(CANNOT_FINISH.format(loser=2 if deck_size(two) <= deck_size(one) else 1))
            break
        print(PLAYS.format(card1=up1, card2=up2))
        outcome = compare_card(up1, up2)
        if outcome == 0:
            print(TIE)
            position += FACE_DOWN + 1
            continue
        if outcome == 1:
            for _ in range(position + 1):
                one = move_card_back(one)
            for _ in range(position + 1):
                taken = two
                two = remove_deck(two, 0)
                one = insert_back_deck(one, taken)
        else:
            for _ in range(position + 1):
                taken = one
                one = remove_deck(one, 0)
                two = insert_back_deck(two, taken)
            for _ in range(position + 1):
                two = move_card_back(two)
        template = WINS_WAR if position > 0 else WINS_TRICK
        print(template.format(winner=outcome))
        print(PILES.format(count1=deck_size(one), count2=deck_size(two)))
        position = 0
        played += 1
        if empty(one) or empty(two):
            game_over = True
        elif played >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            game_over = True

    answer = 1
    if deck_size(two) > deck_size(one):
        answer = 2
    clean_up(one)
    clean_up(two)
    return answer
