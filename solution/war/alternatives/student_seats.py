"""Model-written: loops over the two seats, recursive list functions, and a trick's status."""


def deck_size(head):
    if empty(head):
        return 0
    return 1 + deck_size(head.nextptr)


def search(head, spot):
    if empty(head) or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if empty(head) or spot < 0:
        return head
    if spot == 0:
        remainder = head.nextptr
        head.nextptr = None
        return remainder
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    head.nextptr = insert_back_deck(head.nextptr, card)
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if empty(head) or empty(head.nextptr):
        return head
    second = head.nextptr
    head.nextptr = None
    return insert_back_deck(second, head)


def clean_up(head):
    if not empty(head):
        clean_up(head.nextptr)
        head.nextptr = None


def deal_hands():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    hands = {1: None, 2: None}
    seat = 1
    while not empty(deck):
        index = random.randint(0, deck_size(deck) - 1)
        card = search(deck, index)
        deck = remove_deck(deck, index)
        hands[seat] = insert_back_deck(hands[seat], card)
        seat = 2 if seat == 1 else 1
    return hands


def put_out(hands, laid, amount):
    for seat in (1, 2):
        for _ in range(amount):
            laid[seat].append(hands[seat])
            hands[seat] = remove_deck(hands[seat], 0)


def bigger_hand(hands):
    if deck_size(hands[2]) > deck_size(hands[1]):
        return 2
    return 1


def one_trick(hands):
    laid = {1: [], 2: []}
    ties = 0
    put_out(hands, laid, 1)
    while True:
        shown1 = laid[1][-1]
        shown2 = laid[2][-1]
        print(PLAYS.format(card1=shown1.type, card2=shown2.type))
        higher = compare_card(shown1, shown2)
        if higher != 0:
            break
        print(TIE)
        ties += 1
        for seat in (1, 2):
            if deck_size(hands[seat]) <= FACE_DOWN:
                print(CANNOT_FINISH.format(loser=3 - bigger_hand(hands)))
                return "short"
        put_out(hands, laid, FACE_DOWN + 1)
    for seat in (1, 2):
        for card in laid[seat]:
            hands[higher] = insert_back_deck(hands[higher], card)
    if ties > 0:
        print(WINS_WAR.format(winner=higher))
    else:
        print(WINS_TRICK.format(winner=higher))
    print(PILES.format(count1=deck_size(hands[1]), count2=deck_size(hands[2])))
    if empty(hands[1]) or empty(hands[2]):
        return "empty"
    return "go on"


def play_round():
    hands = deal_hands()
    status = "go on"
    count = 0
    while status == "go on":
        if count == TRICK_LIMIT:
            print(LIMIT_REACHED)
            status = "limit"
        else:
            status = one_trick(hands)
            count += 1
    winner = bigger_hand(hands)
    for seat in hands:
        clean_up(hands[seat])
    return winner
