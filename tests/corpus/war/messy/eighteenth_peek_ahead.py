def deck_size(head):
    if head is None:
        return 0
    size = 1
    while head.nextptr is not None:
        size += 1
        head = head.nextptr
    return size


def search(head, spot):
    for position in range(deck_size(head)):
        if position == spot:
            return head
        head = head.nextptr
    return None


def copy_card(card):
    rank = card.rank
    name = card.type
    return Card(rank, name)


def remove_deck(head, spot):
    if spot < 0 or spot > deck_size(head):
        return head
    leaving = search(head, spot)
    behind = leaving.nextptr
    leaving.nextptr = None
    if spot == 0:
        return behind
    search(head, spot - 1).nextptr = behind
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    walker = head
    while walker.nextptr is not None:
        walker = walker.nextptr
    walker.nextptr = card
    return head


def compare_card(card1, card2):
    gap = card1.rank - card2.rank
    if gap == 0:
        return 0
    elif gap > 0:
        return 1
    else:
        return 2


def move_card_back(head):
    if head is None:
        return None
    walker = head
    while walker.nextptr is not None:
        ahead = walker.nextptr
        walker.rank, ahead.rank = ahead.rank, walker.rank
        walker.type, ahead.type = ahead.type, walker.type
        walker = ahead
    return head


def clean_up(head):
    for position in range(deck_size(head)):
        head = remove_deck(head, 0)


def rotate(pile, times):
    for i in range(times):
        pile = move_card_back(pile)
    return pile


def steal(thief, victim, times):
    for i in range(times):
        thief = insert_back_deck(thief, copy_card(victim))
        victim = remove_deck(victim, 0)
    return thief, victim


def play_round():
    stock = open_card_deck()
    print(DECK_HAS.format(count=deck_size(stock)))
    north = None
    south = None
    while stock is not None:
        pick = random.randrange(max(1, deck_size(stock) - 1))
        if deck_size(north) == deck_size(south):
            north = insert_back_deck(north, copy_card(search(stock, pick)))
        else:
            south = insert_back_deck(south, copy_card(search(stock, pick)))
        stock = remove_deck(stock, pick)

    for trick in range(TRICK_LIMIT):
        # look first, move the cards afterwards
        depth = 0
        print(PLAYS.format(card1=north.type, card2=south.type))
        verdict = compare_card(north, south)
        if verdict == 1:
            north = rotate(north, 1)
            north, south = steal(north, south, 1)
            print(WINS_TRICK.format(winner=1))
        elif verdict == 2:
            south, north = steal(south, north, 1)
            south = rotate(south, 1)
            print(WINS_TRICK.format(winner=2))
        else:
            print(TIE)
            if search(north, 4) is None or search(south, 4) is None:
                if deck_size(north) >= deck_size(south):
                    print(CANNOT_FINISH.format(loser=2))
                else:
                    print(CANNOT_FINISH.format(loser=1))
                break
            while verdict == 0:
                depth += FACE_DOWN
                card_n = search(north, depth)
                card_s = search(south, depth)
                print(PLAYS.format(card1=card_n.type, card2=card_s.type))
                verdict = compare_card(card_n, card_s)
            if verdict == 1:
                north, south = steal(north, south, depth + 1)
                north = rotate(north, depth + 1)
            else:
                south, north = steal(south, north, depth + 1)
                south = rotate(south, depth + 1)
            print(WINS_WAR.format(winner=verdict))
        print(PILES.format(count1=deck_size(north), count2=deck_size(south)))
        if north is None or south is None:
            break

    if deck_size(north) >= deck_size(south):
        return 1
    return 2
