"""Walks along both piles with cursors, as in the lecture on traversal."""


def deck_size(head):
    if empty(head):
        return 0
    return 1 + deck_size(head.nextptr)


def search(head, spot):
    if head == None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        return head.nextptr
    node = head
    for i in range(spot - 1):
        node = node.nextptr
    node.nextptr = node.nextptr.nextptr
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        node = head
        while node.nextptr:
            node = node.nextptr
        node.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    temp = head.nextptr
    head.nextptr = None
    return insert_back_deck(temp, head)


def clean_up(head):
    while head != None:
        temp = head.nextptr
        head.nextptr = None
        head = temp


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    list1 = None
    list2 = None
    while deck is not None:
        index = random.randrange(deck_size(deck))
        item = copy_card(search(deck, index))
        deck = remove_deck(deck, index)
        if random.randrange(2) == 0:
            list1 = insert_back_deck(list1, item)
        else:
            list2 = insert_back_deck(list2, item)
    cur1 = list1
    cur2 = list2
    steps = 0
    while cur1 is not None and cur2 is not None and steps < TRICK_LIMIT:
        print(PLAYS.format(card1=cur1.type, card2=cur2.type))
        text = WINS_TRICK
        if cur1.rank == cur2.rank:
            print(TIE)
            if deck_size(cur1) <= 3 or deck_size(cur2) <= 3:
                print(CANNOT_FINISH.format(loser=1 if deck_size(list1) < deck_size(list2) else 2))
                break
            cur1 = cur1.nextptr.nextptr.nextptr
            cur2 = cur2.nextptr.nextptr.nextptr
            print(PLAYS.format(card1=cur1.type, card2=cur2.type))
            text = WINS_WAR
        if cur1.rank >= cur2.rank:
            list1 = insert_back_deck(list1, copy_card(cur1))
            list1 = insert_back_deck(list1, copy_card(cur2))
            print(text.format(winner=1))
        else:
            list2 = insert_back_deck(list2, copy_card(cur1))
            list2 = insert_back_deck(list2, copy_card(cur2))
            print(text.format(winner=2))
        print(PILES.format(count1=deck_size(list1), count2=deck_size(list2)))
        cur1 = cur1.nextptr
        cur2 = cur2.nextptr
        steps += 1
    if cur1 is None:
        return 2
    if cur2 is None:
        return 1
    return 1 if deck_size(list1) >= deck_size(list2) else 2
