def deck_size(head):
    n = 0
    try:
        while True:
            head = head.nextptr
            n += 1
    except AttributeError:
        return n


def search(head, spot):
    if spot < 0:
        return None
    try:
        for x in range(spot):
            head = head.nextptr
        return head
    except AttributeError:
        return None


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    try:
        bye = search(head, spot)
        after = bye.nextptr
    except AttributeError:
        return head
    bye.nextptr = None
    if spot == 0:
        return after
    search(head, spot - 1).nextptr = after
    return head


def insert_back_deck(head, card):
    new = copy_card(card)
    try:
        search(head, deck_size(head) - 1).nextptr = new
        return head
    except AttributeError:
        return new


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank == card2.rank:
        return 0
    else:
        return 2


def move_card_back(head):
    if deck_size(head) <= 1:
        return head
    front = head.nextptr
    search(head, deck_size(head) - 1).nextptr = head
    head.nextptr = None
    return front


def clean_up(head):
    for x in range(deck_size(head)):
        head = remove_deck(head, 0)


def play_round():
    cards = open_card_deck()
    print(DECK_HAS.format(count=deck_size(cards)))
    me = None
    cpu = None
    try:
        while True:
            x = random.randrange(deck_size(cards))
            me = insert_back_deck(me, copy_card(search(cards, x)))
            cards = remove_deck(cards, x)
            x = random.randrange(deck_size(cards))
            cpu = insert_back_deck(cpu, copy_card(search(cards, x)))
            cards = remove_deck(cards, x)
    except ValueError:
        pass  # no cards left
    print("dealt", deck_size(me), deck_size(cpu))

    for turn in range(TRICK_LIMIT):
        mine = [copy_card(me)]
        theirs = [copy_card(cpu)]
        me = remove_deck(me, 0)
        cpu = remove_deck(cpu, 0)
        print(PLAYS.format(card1=mine[0], card2=theirs[0]))
        win = compare_card(mine[0], theirs[0])
        while win == 0:
            print(TIE)
            for x in range(4):
                try:
                    mine.append(copy_card(me))
                except AttributeError:
                    print(CANNOT_FINISH.format(loser=1))
                    clean_up(cpu)
                    return 2
                try:
                    theirs.append(copy_card(cpu))
                except AttributeError:
                    print(CANNOT_FINISH.format(loser=2))
                    clean_up(me)
                    return 1
                me = remove_deck(me, 0)
                cpu = remove_deck(cpu, 0)
            up = len(mine) - 4
            print(PLAYS.format(card1=mine[up], card2=theirs[up]))
            win = compare_card(mine[up], theirs[up])

        for c in mine + theirs:
            if win == 1:
                me = insert_back_deck(me, c)
            else:
                cpu = insert_back_deck(cpu, c)
        if len(mine) > 1:
            print(WINS_WAR.format(winner=win))
        else:
            print(f"Player {win} won this round!")
            print(PILES.format(count1=deck_size(me), count2=deck_size(cpu)))
        if me is None or cpu is None:
            break
    else:
        print(LIMIT_REACHED)
    clean_up(me)
    clean_up(cpu)
    return win
