"""One long play_round, with the table in two Python lists."""


def deck_size(head):
    count = 0
    current = head
    while current is not None:
        count = count + 1
        current = current.nextptr
    return count


def search(head, spot):
    current = head
    i = 0
    while current is not None:
        if i == spot:
            return current
        current = current.nextptr
        i = i + 1
    return None


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    prev = None
    current = head
    i = 0
    while current is not None:
        if i == spot:
            if prev is None:
                head = current.nextptr
            else:
                prev.nextptr = current.nextptr
            current.nextptr = None
            return head
        prev = current
        current = current.nextptr
        i = i + 1
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    current = head
    while current.nextptr is not None:
        current = current.nextptr
    current.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    if card1.rank < card2.rank:
        return 2
    return 0


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    new_head = head.nextptr
    head.nextptr = None
    current = new_head
    while current.nextptr is not None:
        current = current.nextptr
    current.nextptr = head
    return new_head


def clean_up(head):
    current = head
    while current is not None:
        temp = current.nextptr
        current.nextptr = None
        current = temp


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    p1 = None
    p2 = None
    turn = 1
    while deck is not None:
        index = random.randrange(deck_size(deck))
        card = search(deck, index)
        deck = remove_deck(deck, index)
        if turn == 1:
            p1 = insert_back_deck(p1, card)
            turn = 2
        else:
            p2 = insert_back_deck(p2, card)
            turn = 1

    tricks = 0
    while True:
        pot1 = [p1]
        p1 = remove_deck(p1, 0)
        pot2 = [p2]
        p2 = remove_deck(p2, 0)
        print(PLAYS.format(card1=pot1[-1].type, card2=pot2[-1].type))
        was_war = False
        while compare_card(pot1[-1], pot2[-1]) == 0:
            print(TIE)
            was_war = True
            if deck_size(p1) < FACE_DOWN + 1 or deck_size(p2) < FACE_DOWN + 1:
                if deck_size(p1) >= deck_size(p2):
                    print(CANNOT_FINISH.format(loser=2))
                    clean_up(p1)
                    clean_up(p2)
                    return 1
                print(CANNOT_FINISH.format(loser=1))
                clean_up(p1)
                clean_up(p2)
                return 2
            for _ in range(FACE_DOWN + 1):
                pot1.append(p1)
                p1 = remove_deck(p1, 0)
                pot2.append(p2)
                p2 = remove_deck(p2, 0)
            print(PLAYS.format(card1=pot1[-1].type, card2=pot2[-1].type))
        winner = compare_card(pot1[-1], pot2[-1])
        for card in pot1 + pot2:
            if winner == 1:
                p1 = insert_back_deck(p1, card)
            else:
                p2 = insert_back_deck(p2, card)
        if was_war:
            print(WINS_WAR.format(winner=winner))
        else:
            print(WINS_TRICK.format(winner=winner))
        print(PILES.format(count1=deck_size(p1), count2=deck_size(p2)))
        tricks = tricks + 1
        if p1 is None:
            clean_up(p2)
            return 2
        if p2 is None:
            clean_up(p1)
            return 1
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            size1 = deck_size(p1)
            size2 = deck_size(p2)
            clean_up(p1)
            clean_up(p2)
            if size1 >= size2:
                return 1
            return 2
