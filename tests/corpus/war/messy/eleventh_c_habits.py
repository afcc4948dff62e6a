"""C habits: variables declared at the top, index loops and status flags."""


def deck_size(head):
    i = 0
    curr = head
    while curr != None:
        i = i + 1
        curr = curr.nextptr
    return i


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    curr = head
    for i in range(spot):
        curr = curr.nextptr
    return curr


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    prev = None
    curr = head
    i = 0
    while i < spot:
        prev = curr
        curr = curr.nextptr
        i = i + 1
    if prev == None:
        head = curr.nextptr
    else:
        prev.nextptr = curr.nextptr
    del curr
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    curr = head
    while curr.nextptr != None:
        curr = curr.nextptr
    curr.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    curr = head
    while curr.nextptr != None:
        tmp_rank = curr.rank
        tmp_type = curr.type
        curr.rank = curr.nextptr.rank
        curr.type = curr.nextptr.type
        curr.nextptr.rank = tmp_rank
        curr.nextptr.type = tmp_type
        curr = curr.nextptr
    return head


def clean_up(head):
    tmp = None
    while head != None:
        tmp = head
        head = head.nextptr
        del tmp


def play_round():
    deck_ptr = None
    p1_ptr = None
    p2_ptr = None
    i = 0
    idx = 0
    len_deck = 0
    n_tricks = 0
    status = 0
    n_take = 0

    deck_ptr = open_card_deck()
    len_deck = deck_size(deck_ptr)
    while i < len_deck:
        idx = random.randrange(len_deck)
        if i % 2 == 1:
            p1_ptr = insert_back_deck(p1_ptr, copy_card(search(deck_ptr, idx)))
        else:
            p2_ptr = insert_back_deck(p2_ptr, copy_card(search(deck_ptr, idx)))
        i = i + 1
    print(DECK_HAS.format(count=len_deck))

    while deck_size(p1_ptr) != 52 and deck_size(p2_ptr) != 52 and n_tricks < TRICK_LIMIT:
        print(PLAYS.format(card1=p1_ptr.type, card2=p2_ptr.type))
        status = compare_card(p1_ptr, p2_ptr)
        n_take = 1
        while status == 0:
            print(TIE)
            idx = n_take + 3
            print(PLAYS.format(card1=search(p1_ptr, idx).type, card2=search(p2_ptr, idx).type))
            status = compare_card(search(p1_ptr, idx), search(p2_ptr, idx))
            n_take = n_take + 4
        i = 0
        while i < n_take:
            if status == 1:
                p1_ptr = move_card_back(p1_ptr)
                p1_ptr = insert_back_deck(p1_ptr, copy_card(p2_ptr))
                p2_ptr = remove_deck(p2_ptr, 0)
            else:
                p2_ptr = move_card_back(p2_ptr)
                p2_ptr = insert_back_deck(p2_ptr, copy_card(p1_ptr))
                p1_ptr = remove_deck(p1_ptr, 0)
            i = i + 1
        print(WINS_TRICK.format(winner=status))
        print(PILES.format(count1=deck_size(p1_ptr), count2=deck_size(p2_ptr)))
        n_tricks = n_tricks + 1

    if n_tricks == TRICK_LIMIT:
        print(LIMIT_REACHED)
    status = 1
    if deck_size(p2_ptr) > deck_size(p1_ptr):
        status = 2
    clean_up(deck_ptr)
    clean_up(p1_ptr)
    clean_up(p2_ptr)
    return status - 1
