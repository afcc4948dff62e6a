"""Model-written: a rough draft, with debug lines and faults all over."""


def deck_size(head):
    count = 0
    current = head
    while current is not None:
        count = count + 1
        current = current.nextptr
    return count


def search(head, spot):
    count = 0
    while count < spot:
        head = head.nextptr
        count += 1
    return head


def copy_card(card):
    new_card = Card(card.rank, card.type)
    new_card.nextptr = None
    return new_card


def remove_deck(head, spot):
    curr = head
    if spot == 0:
        head = curr.nextptr
        curr.nextptr = None
        return head
    for i in range(spot - 1):
        curr = curr.nextptr
    curr.nextptr = curr.nextptr.nextptr
    return head


def insert_back_deck(head, card):
    return insert_back_setup(head, card.type, card.rank)


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        result = 1
    elif card1.rank < card2.rank:
        result = 2
    else:
        result = 0
    return result


def move_card_back(head):
    last = head
    while last.nextptr != None:
        last = last.nextptr
    last.nextptr = head
    new = head.nextptr
    head.nextptr = None
    return new


def clean_up(head):
    while head.nextptr != None:
        nxt = head.nextptr
        head.nextptr = None
        head = nxt


def play_round():
    deck = open_card_deck()
    print("The deck has 52 cards.")
    one = None
    two = None
    while deck != None:
        r = random.randrange(deck_size(deck))
        # print("r is", r)
        two = insert_back_deck(two, search(deck, r))
        deck = remove_deck(deck, r)
        r = random.randrange(deck_size(deck))
        one = insert_back_deck(one, search(deck, r))
        deck = remove_deck(deck, r)
    print("done dealing", deck_size(one), deck_size(two))

    t = 0
    while deck_size(one) > 0 and deck_size(two) > 0:
        print(PLAYS.format(card1=one.type, card2=two.type))
        x = compare_card(one, two)
        if x == 1:
            one = move_card_back(one)
            one = insert_back_deck(one, two)
            two = remove_deck(two, 0)
            print(WINS_TRICK.format(winner=1))
        if x == 2:
            two = move_card_back(two)
            two = insert_back_deck(two, one)
            one = remove_deck(one, 0)
            print(WINS_TRICK.format(winner=2))
        if x == 0:
            print(TIE)
            a = search(one, 4)
            b = search(two, 4)
            print(PLAYS.format(card1=a.type, card2=b.type))
            if compare_card(a, b) == 1:
                for i in range(5):
                    one = move_card_back(one)
                    one = insert_back_deck(one, two)
                    two = remove_deck(two, 0)
                print(WINS_WAR.format(winner=1))
            else:
                for i in range(5):
                    two = move_card_back(two)
                    two = insert_back_deck(two, one)
                    one = remove_deck(one, 0)
                print(WINS_WAR.format(winner=2))
        print(PILES.format(count1=deck_size(one), count2=deck_size(two)))
        t += 1
        if t == 1000 and one != None and two != None:
            print(LIMIT_REACHED)
            break
    if deck_size(one) >= deck_size(two):
        return 1
    return 2
