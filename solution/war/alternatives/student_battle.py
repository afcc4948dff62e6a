"""Model-written: two heads in a list, a deal that copies, and a battle that calls itself."""


def deck_size(head):
    if head is None:
        return 0
    size = 1
    while head.nextptr is not None:
        head = head.nextptr
        size = size + 1
    return size


def search(head, spot):
    if spot < 0 or spot > deck_size(head) - 1:
        return None
    found = head
    for _ in range(spot):
        found = found.nextptr
    return found


def copy_card(card):
    return Card(card.rank, card.type, None)


def remove_deck(head, spot):
    prev = None
    curr = head
    index = 0
    while curr is not None and index != spot:
        prev = curr
        curr = curr.nextptr
        index = index + 1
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
        return card
    end = search(head, deck_size(head) - 1)
    end.nextptr = card
    return head


def compare_card(card1, card2):
    difference = card1.rank - card2.rank
    if difference > 0:
        answer = 1
    elif difference < 0:
        answer = 2
    else:
        answer = 0
    return answer


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    old_top = head
    rest = remove_deck(head, 0)
    return insert_back_deck(rest, old_top)


def clean_up(head):
    while not empty(head):
        head = remove_deck(head, 0)


def deal(deck):
    hands = [None, None]
    turn = 0
    while deck is not None:
        r = random.randrange(deck_size(deck))
        picked = copy_card(search(deck, r))
        hands[turn] = insert_back_deck(hands[turn], picked)
        deck = remove_deck(deck, r)
        turn = 1 - turn
    return hands


def flip(hands, who):
    top = hands[who]
    hands[who] = remove_deck(hands[who], 0)
    return top


def battle(hands, mine, yours):
    # gives back 1 or 2, or 0 if somebody is too short for the war
    mine.append(flip(hands, 0))
    yours.append(flip(hands, 1))
    print(PLAYS.format(card1=mine[-1].type, card2=yours[-1].type))
    outcome = compare_card(mine[-1], yours[-1])
    if outcome != 0:
        return outcome
    print(TIE)
    if deck_size(hands[0]) > FACE_DOWN and deck_size(hands[1]) > FACE_DOWN:
        for _ in range(FACE_DOWN):
            mine.append(flip(hands, 0))
            yours.append(flip(hands, 1))
        return battle(hands, mine, yours)
    return 0


def finish(hands):
    winner = 1
    if deck_size(hands[1]) > deck_size(hands[0]):
        winner = 2
    for hand in hands:
        clean_up(hand)
    return winner


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    hands = deal(deck)
    for _trick in range(1, TRICK_LIMIT + 1):
        table1 = []
        table2 = []
        taker = battle(hands, table1, table2)
        if taker == 0:
            ahead = finish(hands)
            if ahead == 1:
                print(CANNOT_FINISH.format(loser=2))
            else:
                print(CANNOT_FINISH.format(loser=1))
            return ahead
        for won in table1 + table2:
            hands[taker - 1] = insert_back_deck(hands[taker - 1], won)
        if len(table1) == 1:
            print(WINS_TRICK.format(winner=taker))
        else:
            print(WINS_WAR.format(winner=taker))
        size1 = deck_size(hands[0])
        size2 = deck_size(hands[1])
        print(PILES.format(count1=size1, count2=size2))
        if size1 == 0 or size2 == 0:
            return finish(hands)
    print(LIMIT_REACHED)
    return finish(hands)
