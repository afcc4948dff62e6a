"""Model-written: the piles are Python lists."""


def deck_size(head):
    size = 0
    while not empty(head):
        size += 1
        head = head.nextptr
    return size


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    node = head
    for _ in range(spot):
        node = node.nextptr
    return node


def copy_card(card):
    return Card(card.rank, card.type, card.nextptr)


def remove_deck(head, spot):
    target = search(head, spot)
    if target is None:
        return head
    if spot == 0:
        head = target.nextptr
    else:
        before = search(head, spot - 1)
        before.nextptr = target.nextptr
    target.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    tail = search(head, deck_size(head) - 1)
    tail.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    top = head
    head = remove_deck(head, 0)
    return insert_back_deck(head, top)


def clean_up(head):
    while head is not None:
        head = head.nextptr


def play_round():
    head = open_card_deck()
    cards = []
    while head is not None:
        cards.append(head)
        head = head.nextptr
    print(DECK_HAS.format(count=len(cards)))

    hands = [[], []]
    who = 0
    while len(cards) > 0:
        hands[who].append(cards.pop(random.randrange(len(cards))))
        who = 1 - who

    tricks = 0
    while hands[0] and hands[1]:
        first = hands[0].pop(0)
        second = hands[1].pop(0)
        pot = [first, second]
        print(PLAYS.format(card1=first.type, card2=second.type))
        message = WINS_TRICK
        while first.rank == second.rank:
            print(TIE)
            message = WINS_WAR
            if len(hands[0]) < 4 or len(hands[1]) < 4:
                loser = 1 if len(hands[0]) < len(hands[1]) else 2
                print(CANNOT_FINISH.format(loser=loser))
                return 3 - loser
            for i in range(4):
                first = hands[0].pop(0)
                second = hands[1].pop(0)
                pot += [first, second]
            print(PLAYS.format(card1=first.type, card2=second.type))
        winner = compare_card(first, second)
        hands[winner - 1].extend(pot)
        print(message.format(winner=winner))
        print(PILES.format(count1=len(hands[0]), count2=len(hands[1])))
        tricks += 1
        if tricks > TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
    return 1 if len(hands[0]) >= len(hands[1]) else 2
