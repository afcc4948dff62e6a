"""Model-written: a right game on top of shaky list functions."""


def deck_size(head):
    count = 1
    while head.nextptr != None:
        count += 1
        head = head.nextptr
    return count


def search(head, spot):
    current = head
    count = 0
    while current != None:
        if count == spot:
            return current
        count += 1
        current = current.nextptr
    return None


def copy_card(card):
    new_card = Card(card.rank, card.type)
    new_card.nextptr = card.nextptr
    return new_card


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        new_head = head.nextptr
        head.nextptr = None
        return new_head
    prev = search(head, spot - 1)
    current = prev.nextptr
    prev.nextptr = current.nextptr
    current.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        head = card
    current = head
    while current.nextptr != None:
        current = current.nextptr
    current.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card2.rank > card1.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    last = head
    while last.nextptr != None:
        last = last.nextptr
    last.nextptr = head
    return head.nextptr


def clean_up(head):
    while head != None:
        head.nextptr = None
        head = head.nextptr


def move(zones, source, spot, target):
    card = search(zones[source], spot)
    zones[source] = remove_deck(zones[source], spot)
    zones[target] = insert_back_deck(zones[target], card)
    return card


def play_round():
    DECK, TABLE1, TABLE2 = 0, 3, 4
    zones = [open_card_deck(), None, None, None, None]
    print(DECK_HAS.format(count=deck_size(zones[DECK])))
    player = 1
    while zones[DECK] != None:
        move(zones, DECK, random.randrange(deck_size(zones[DECK])), player)
        player = 2 if player == 1 else 1
    tricks = 0
    need = 1
    while True:
        for i in range(need):
            card1 = move(zones, 1, 0, TABLE1)
            card2 = move(zones, 2, 0, TABLE2)
        print(PLAYS.format(card1=card1.type, card2=card2.type))
        result = compare_card(card1, card2)
        if result == 0:
            print(TIE)
            need = FACE_DOWN + 1
            size1 = deck_size(zones[1])
            size2 = deck_size(zones[2])
            if size1 < need or size2 < need:
                print(CANNOT_FINISH.format(loser=2 if size1 >= size2 else 1))
                break
        else:
            for table in (TABLE1, TABLE2):
                while zones[table] != None:
                    move(zones, table, 0, result)
            print((WINS_TRICK if need == 1 else WINS_WAR).format(winner=result))
            size1 = deck_size(zones[1])
            size2 = deck_size(zones[2])
            print(PILES.format(count1=size1, count2=size2))
            need = 1
            tricks += 1
            if size1 == 0 or size2 == 0:
                break
            if tricks == TRICK_LIMIT:
                print(LIMIT_REACHED)
                break
    for zone in zones:
        clean_up(zone)
    return 1 if size1 >= size2 else 2
