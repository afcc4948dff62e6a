"""Model-written: a draft that plays ordinary tricks, and has no wars yet."""


def deck_size(head):
    count = 0
    current = head
    while current is not None:
        count = count + 1
        current = current.nextptr
    return count


def search(head, spot):
    if spot < 0:
        return None
    current = head
    i = 0
    while current is not None:
        if i == spot:
            return current
        current = current.nextptr
        i = i + 1
    return None


def copy_card(card):
    new_card = Card(card.rank, card.type)
    new_card.nextptr = None
    return new_card


def remove_deck(head, spot):
    if spot == 0:
        return head.nextptr
    prev = search(head, spot - 1)
    if prev is None or prev.nextptr is None:
        return head
    gone = prev.nextptr
    prev.nextptr = gone.nextptr
    gone.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        head = card
    else:
        current = head
        while current.nextptr is not None:
            current = current.nextptr
        current.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        result = 1
    elif card1.rank < card2.rank:
        result = 2
    else:
        result = 0
    return result


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    first = head
    head = head.nextptr
    first.nextptr = None
    last = head
    while last.nextptr is not None:
        last = last.nextptr
    last.nextptr = first
    return head


def clean_up(head):
    if head is not None:
        head.nextptr = None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    player_1 = None
    player_2 = None
    for i in range(deck_size(deck) // 2):
        num = random.randrange(deck_size(deck))
        player_1 = insert_back_deck(player_1, copy_card(search(deck, num)))
        deck = remove_deck(deck, num)
        num = random.randrange(deck_size(deck))
        player_2 = insert_back_deck(player_2, copy_card(search(deck, num)))
        deck = remove_deck(deck, num)

    tricks = 0
    while not empty(player_1) and not empty(player_2) and tricks < 1000:
        print(PLAYS.format(card1=player_1.type, card2=player_2.type))
        result = compare_card(player_1, player_2)
        if result == 1:
            player_1 = move_card_back(player_1)
            player_1 = insert_back_deck(player_1, copy_card(player_2))
            player_2 = remove_deck(player_2, 0)
            print(WINS_TRICK.format(winner=1))
        elif result == 2:
            player_2 = insert_back_deck(player_2, copy_card(player_1))
            player_2 = move_card_back(player_2)
            player_1 = remove_deck(player_1, 0)
            print(WINS_TRICK.format(winner=2))
        else:
            print(TIE)
            # TODO war, for now everybody keeps their card
            player_1 = move_card_back(player_1)
            player_2 = move_card_back(player_2)
        print(PILES.format(count1=deck_size(player_1), count2=deck_size(player_2)))
        tricks += 1

    winner = 2
    if deck_size(player_1) >= deck_size(player_2):
        winner = 1
    clean_up(player_1)
    clean_up(player_2)
    return winner
