"""Runs the game as a loop over named states."""


def deck_size(head):
    total = 0
    node = head
    while node:
        node = node.nextptr
        total = total + 1
    return total


def search(head, spot):
    if spot < 0:
        return None
    node = head
    while node and spot > 0:
        node = node.nextptr
        spot -= 1
    return node


def copy_card(card):
    other = Card(card.rank, card.type, None)
    return other


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        other = head.nextptr
        head.nextptr = None
        return other
    node = head
    for i in range(spot - 1):
        node = node.nextptr
    other = node.nextptr
    node.nextptr = other.nextptr
    other.nextptr = None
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
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    return 0


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    node = head
    while node.nextptr:
        other = node.nextptr
        node.rank, other.rank = other.rank, node.rank
        node.type, other.type = other.type, node.type
        node = other
    return head


def clean_up(head):
    while head is not None:
        other = head.nextptr
        head.nextptr = None
        head = other


def deal_out(deck):
    north = None
    south = None
    for dealt in range(deck_size(deck)):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if dealt % 2 == 0:
            north = insert_back_deck(north, card)
        else:
            south = insert_back_deck(south, card)
    return north, south


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    north, south = deal_out(deck)
    state = "lay"
    amount = 1
    at_war = False
    tricks = 0
    up, down = [], []
    while state != "over":
        if state == "lay":
            for i in range(amount):
                up.append(north)
                down.append(south)
                north = remove_deck(north, 0)
                south = remove_deck(south, 0)
            print(PLAYS.format(card1=up[-1].type, card2=down[-1].type))
            winner = compare_card(up[-1], down[-1])
            state = "tie" if winner == 0 else "collect"
        elif state == "tie":
            print(TIE)
            at_war = True
            amount = FACE_DOWN + 2
            state = "lay"
            if deck_size(north) < 4 or deck_size(south) < 4:
                print(CANNOT_FINISH.format(loser=1 if deck_size(north) < deck_size(south) else 2))
                state = "stop"
        elif state == "collect":
            for card in up + down:
                if winner == 1:
                    north = insert_back_deck(north, card)
                else:
                    south = insert_back_deck(south, card)
            print((WINS_WAR if at_war else WINS_TRICK).format(winner=winner))
            print(PILES.format(count1=deck_size(north), count2=deck_size(south)))
            up, down, amount = [], [], 1
            tricks += 1
            if empty(north) or empty(south):
                state = "over"
            elif tricks == TRICK_LIMIT:
                state = "stop"
            else:
                state = "lay"
        elif state == "stop":
            print(LIMIT_REACHED)
            state = "over"
    winner = 1 if deck_size(north) >= deck_size(south) else 2
    clean_up(north)
    clean_up(south)
    return winner
