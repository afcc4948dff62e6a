"""Model-written: one flat loop with continue for a tie, copied cards, and lines printed last."""


def deck_size(head):
    n = 0
    p = head
    while True:
        if p is None:
            return n
        n += 1
        p = p.nextptr


def search(head, spot):
    match = None
    i = 0
    q = head
    while q is not None and i <= spot:
        if i == spot:
            match = q
        q = q.nextptr
        i = i + 1
    return match


def copy_card(card):
    return Card(rank=card.rank, type=card.type)


def remove_deck(head, spot):
    if spot not in range(deck_size(head)):
        return head
    fake = Card(0, "fake", head)
    left = fake
    steps = 0
    while steps < spot:
        left = left.nextptr
        steps += 1
    gone = left.nextptr
    left.nextptr = gone.nextptr
    gone.nextptr = None
    return fake.nextptr


def insert_back_deck(head, card):
    end = None
    ahead = head
    while ahead is not None:
        end = ahead
        ahead = ahead.nextptr
    if end is None:
        return card
    end.nextptr = card
    return head


def compare_card(card1, card2):
    a = card1.rank
    b = card2.rank
    if a == b:
        return 0
    return 1 if a > b else 2


def move_card_back(head):
    if head is None:
        return None
    first = head
    head = first.nextptr
    first.nextptr = None
    return insert_back_deck(head, first)


def clean_up(head):
    seen = []
    while head is not None:
        seen.append(head)
        head = head.nextptr
    for each in seen:
        each.nextptr = None


def play_round():
    out = []
    cards = open_card_deck()
    out.append(DECK_HAS.format(count=deck_size(cards)))

    # deal
    mine = None
    yours = None
    turn = FIRST_DEALT
    while not empty(cards):
        r = random.randrange(deck_size(cards))
        fresh = copy_card(search(cards, r))
        cards = remove_deck(cards, r)
        if turn == 1:
            mine = insert_back_deck(mine, fresh)
            turn = 2
        else:
            yours = insert_back_deck(yours, fresh)
            turn = 1

    # play
    my_table = []
    your_table = []
    to_lay = 1  # a normal trick
    done = 0
    winner = 0
    while winner == 0:
        for _ in range(to_lay):
            my_table.append(copy_card(mine))
            mine = remove_deck(mine, 0)
            your_table.append(copy_card(yours))
            yours = remove_deck(yours, 0)
        out.append(PLAYS.format(card1=my_table[-1].type, card2=your_table[-1].type))
        high = compare_card(my_table[-1], your_table[-1])

        if high == 0:
            out.append(TIE)
            if deck_size(mine) > 3 and deck_size(yours) > 3:
                to_lay = 4
            elif deck_size(yours) > deck_size(mine):
                out.append(CANNOT_FINISH.format(loser=1))
                winner = 2  # I ran short
            else:
                out.append(CANNOT_FINISH.format(loser=2))
                winner = 1  # you ran short
            continue

        my_table.extend(your_table)
        while len(my_table) > 0:
            c = my_table.pop(0)
            if high == 1:
                mine = insert_back_deck(mine, c)
            else:
                yours = insert_back_deck(yours, c)
        your_table.clear()
        if to_lay == 1:
            out.append(WINS_TRICK.format(winner=high))
        else:
            out.append(WINS_WAR.format(winner=high))
        n1 = deck_size(mine)
        n2 = deck_size(yours)
        out.append(PILES.format(count1=n1, count2=n2))
        to_lay = 1  # back to normal
        done += 1

        if n1 == 0 or n2 == 0:
            winner = high
        elif done == TRICK_LIMIT:
            out.append(LIMIT_REACHED)
            winner = 1 if n1 >= n2 else 2

    clean_up(mine)
    clean_up(yours)
    print("\n".join(out))
    return winner
