"""Model-written: copies each card it moves, keeps counts in variables and links the table."""


def deck_size(head):
    if head is None:
        return 0
    length = 1
    node = head
    while node.nextptr is not None:
        node = node.nextptr
        length += 1
    return length


def search(head, spot):
    if spot < 0 or spot > deck_size(head) - 1:
        return None
    node = head
    for i in range(0, spot):
        node = node.nextptr
    return node


def copy_card(card):
    rank = card.rank
    name = card.type
    return Card(rank, name)


def remove_deck(head, spot):
    if search(head, spot) is None:
        return head
    if spot == 0:
        removed = head
        head = head.nextptr
    else:
        previous = search(head, spot - 1)
        removed = previous.nextptr
        previous.nextptr = removed.nextptr
    removed.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    node = head
    while node.nextptr is not None:
        node = node.nextptr
    node.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    elif card1.rank > card2.rank:
        return 1
    else:
        return 2


def move_card_back(head):
    if deck_size(head) <= 1:
        return head
    front = head
    head = head.nextptr
    front.nextptr = None
    insert_back_deck(head, front)
    return head


def clean_up(head):
    node = head
    while node is not None:
        saved = node.nextptr
        node.nextptr = None
        node = saved


def add_copies(pile, table):
    while table is not None:
        pile = insert_back_deck(pile, copy_card(table))
        table = table.nextptr
    return pile


def play_round():
    # Step 1 and step 2
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    player1 = None
    player2 = None
    count1 = 0
    count2 = 0
    while deck is not None:
        index = random.randrange(deck_size(deck))
        duplicate = copy_card(search(deck, index))
        deck = remove_deck(deck, index)
        if count1 == count2:
            player1 = insert_back_deck(player1, duplicate)
            count1 += 1
        else:
            player2 = insert_back_deck(player2, duplicate)
            count2 += 1
    rounds = 0
    stuck = False
    while count1 > 0 and count2 > 0 and not stuck:
        if rounds == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        rounds += 1
        # Step 3 and step 4
        table1 = None
        table2 = None
        needed = 1
        best = 0
        while best == 0 and not stuck:
            for i in range(needed):
                shown1 = copy_card(player1)
                shown2 = copy_card(player2)
                table1 = insert_back_deck(table1, shown1)
                table2 = insert_back_deck(table2, shown2)
                player1 = remove_deck(player1, 0)
                player2 = remove_deck(player2, 0)
            count1 -= needed
            count2 -= needed
            print(PLAYS.format(card1=shown1.type, card2=shown2.type))
            best = compare_card(shown1, shown2)
            if best == 0:
                print(TIE)
                needed = FACE_DOWN + 1
                stuck = count1 < needed or count2 < needed
        # Step 5
        if best == 1:
            player1 = add_copies(add_copies(player1, table1), table2)
            count1 = deck_size(player1)
        elif best == 2:
            player2 = add_copies(add_copies(player2, table1), table2)
            count2 = deck_size(player2)
        clean_up(table1)
        clean_up(table2)
        if not stuck:
            if needed == 1:
                print(WINS_TRICK.format(winner=best))
            else:
                print(WINS_WAR.format(winner=best))
            print(PILES.format(count1=count1, count2=count2))
    # Step 6
    clean_up(player1)
    clean_up(player2)
    if count1 >= count2:
        winner, loser = 1, 2
    else:
        winner, loser = 2, 1
    if stuck:
        print(CANNOT_FINISH.format(loser=loser))
    return winner
