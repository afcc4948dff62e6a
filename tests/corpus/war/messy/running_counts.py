"""Model-written: keeps each pile's size in a variable, with leftover trial prints."""


def deck_size(head):
    c = 0
    node = head
    while node != None:
        node = node.nextptr
        c = c + 1
    return c


def search(head, spot):
    node = head
    c = 0
    while c < spot:
        c = c + 1
        node = node.nextptr
    return node


def copy_card(card):
    return Card(card.rank, card.type, None)


def remove_deck(head, spot):
    if spot == 0:
        second = head.nextptr
        head.nextptr = None
        return second
    node = head
    c = 1
    while node.nextptr != None:
        if c == spot:
            bye = node.nextptr
            node.nextptr = bye.nextptr
            bye.nextptr = None
            return head
        node = node.nextptr
        c = c + 1
    return head


def insert_back_deck(head, card):
    if head == None:
        return copy_card(card)
    node = head
    while node.nextptr != None:
        node = node.nextptr
    node.nextptr = copy_card(card)
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    if card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    head = insert_back_deck(head, copy_card(head))
    head = remove_deck(head, 0)
    return head


def clean_up(head):
    for c in range(deck_size(head)):
        second = head.nextptr
        head.nextptr = None
        head = second


def play_round():
    cards = open_card_deck()
    remaining = deck_size(cards)
    print(DECK_HAS.format(count=remaining))
    one = None
    two = None
    n1 = 0
    n2 = 0
    while remaining > 0:
        pick = random.randrange(remaining)
        got = copy_card(search(cards, pick))
        cards = remove_deck(cards, pick)
        remaining = remaining - 1
        if n2 == n1:
            two = insert_back_deck(two, got)
            n2 = n2 + 1
        else:
            one = insert_back_deck(one, got)
            n1 = n1 + 1
    print("dealt", n1, n2)

    tricks = 0
    while n1 != 52 and n2 != 52:
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        tricks = tricks + 1
        # print("trick", tricks)
        print(PLAYS.format(card1=one.type, card2=two.type))
        k = 0
        while compare_card(search(one, k), search(two, k)) == 0:
            print(TIE)
            k = k + 4
            if n1 <= k or n2 <= k:
                if n1 >= n2:
                    print(CANNOT_FINISH.format(loser=2))
                    return 1
                print(CANNOT_FINISH.format(loser=1))
                return 2
            print(PLAYS.format(card1=search(one, k).type, card2=search(two, k).type))
        who = compare_card(search(one, k), search(two, k))
        if k == 0:
            print(WINS_TRICK.format(winner=who))
        else:
            print(WINS_WAR.format(winner=who))
        if who == 1:
            for j in range(k + 1):
                one = move_card_back(one)
            for j in range(k + 1):
                one = insert_back_deck(one, copy_card(two))
                two = remove_deck(two, 0)
            n1 = n1 + k + 1
            n2 = n2 - k - 1
        else:
            for j in range(k + 1):
                two = move_card_back(two)
            for j in range(k + 1):
                two = insert_back_deck(two, copy_card(one))
                one = remove_deck(one, 0)
            n2 = n2 + k + 1
            n1 = n1 - k - 1
        print(PILES.format(count1=n1, count2=n2))

    if n1 >= n2:
        return 1
    else:
        return 2
