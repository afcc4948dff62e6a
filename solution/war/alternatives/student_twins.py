"""Model-written: global piles, and nearly every helper written twice, once for each player."""

pile_one = None
pile_two = None


def deck_size(head):
    count = 0
    current = head
    while current is not None:
        count += 1
        current = current.nextptr
    return count


def search(head, spot):
    current = head
    i = 0
    while current is not None and i != spot:
        current = current.nextptr
        i += 1
    return current


def copy_card(card):
    rank = card.rank
    name = card.type
    return Card(rank, name, None)


def remove_deck(head, spot):
    previous = None
    current = head
    i = 0
    while current is not None:
        if i == spot:
            if previous is None:
                head = current.nextptr
            else:
                previous.nextptr = current.nextptr
            current.nextptr = None
            return head
        previous = current
        current = current.nextptr
        i += 1
    return head


def insert_back_deck(head, card):
    if head is None:
        head = card
        return head
    current = head
    while current.nextptr is not None:
        current = current.nextptr
    current.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    if card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    top = head
    head = remove_deck(head, 0)
    head = insert_back_deck(head, top)
    return head


def clean_up(head):
    while head is not None:
        head = remove_deck(head, 0)


def draw_one():
    global pile_one
    card = pile_one
    pile_one = remove_deck(pile_one, 0)
    return card


def draw_two():
    global pile_two
    card = pile_two
    pile_two = remove_deck(pile_two, 0)
    return card


def give_one(cards):
    global pile_one
    for card in cards:
        pile_one = insert_back_deck(pile_one, card)


def give_two(cards):
    global pile_two
    for card in cards:
        pile_two = insert_back_deck(pile_two, card)


def deal_cards(deck):
    dealt = 0
    while not empty(deck):
        index = random.randrange(deck_size(deck))
        picked = search(deck, index)
        deck = remove_deck(deck, index)
        if dealt % 2 == 0:
            give_one([picked])
        else:
            give_two([picked])
        dealt += 1


def who_has_more():
    if deck_size(pile_one) >= deck_size(pile_two):
        return 1
    else:
        return 2


def do_trick():
    # returns False if the game has to stop
    cards_one = [draw_one()]
    cards_two = [draw_two()]
    print(PLAYS.format(card1=cards_one[0], card2=cards_two[0]))
    message = WINS_TRICK
    while compare_card(cards_one[-1], cards_two[-1]) == 0:
        print(TIE)
        if deck_size(pile_one) <= FACE_DOWN or deck_size(pile_two) <= FACE_DOWN:
            print(CANNOT_FINISH.format(loser=3 - who_has_more()))
            return False
        for i in range(FACE_DOWN + 1):
            cards_one.append(draw_one())
            cards_two.append(draw_two())
        print(PLAYS.format(card1=cards_one[-1], card2=cards_two[-1]))
        message = WINS_WAR
    if compare_card(cards_one[-1], cards_two[-1]) == 1:
        give_one(cards_one)
        give_one(cards_two)
        print(message.format(winner=1))
    else:
        give_two(cards_one)
        give_two(cards_two)
        print(message.format(winner=2))
    print(PILES.format(count1=deck_size(pile_one), count2=deck_size(pile_two)))
    return True


def play_round():
    global pile_one, pile_two
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    deal_cards(deck)

    num_tricks = 0
    keep_going = True
    while keep_going:
        keep_going = do_trick()
        num_tricks += 1
        if empty(pile_one) or empty(pile_two):
            keep_going = False
        if keep_going and num_tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            keep_going = False

    winner = who_has_more()
    clean_up(pile_one)
    clean_up(pile_two)
    pile_one = None
    pile_two = None
    return winner
