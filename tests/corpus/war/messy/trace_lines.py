"""Model-written: step banners and a linked pot for each player."""
import random

DEBUG = True


def log(text):
    if DEBUG:
        print("[debug]", text)


def deck_size(head):
    length = 0
    walker = head
    while walker is not None:
        walker = walker.nextptr
        length += 1
    return length


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    walker = head
    for step in range(spot):
        walker = walker.nextptr
    return walker


def copy_card(card):
    duplicate = Card(card.rank, card.type)
    duplicate.nextptr = None
    return duplicate


def remove_deck(head, spot):
    walker = search(head, spot)
    if walker is None:
        return head
    after = walker.nextptr
    walker.nextptr = None
    if spot == 0:
        return after
    search(head, spot - 1).nextptr = after
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    walker = head
    while walker.nextptr is not None:
        walker = walker.nextptr
    walker.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    if deck_size(head) <= 1:
        return head
    log("moving " + head.type)
    rest = remove_deck(head, 0)
    return insert_back_deck(rest, head)


def clean_up(head):
    while head is not None:
        head = remove_deck(head, 0)


def transfer(source, target, amount):
    card = None
    for step in range(amount):
        card = source
        source = remove_deck(source, 0)
        target = insert_back_deck(target, card)
    return source, target, card


def play_round():
    ########## STEP 1 ##########
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))

    ########## STEP 2 ##########
    left = right = None
    while deck is not None:
        spot = 0
        if deck_size(deck) > 1:
            spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if deck_size(left) == deck_size(right):
            left = insert_back_deck(left, card)
        else:
            right = insert_back_deck(right, card)
    log("dealt " + str(deck_size(left)) + " / " + str(deck_size(right)))

    trick = 0
    while True:
        ########## STEP 3 ##########
        trick += 1
        log("trick " + str(trick))
        left, pot1, up1 = transfer(left, None, 1)
        right, pot2, up2 = transfer(right, None, 1)
        print(PLAYS.format(card1=up1.type, card2=up2.type))
        outcome = compare_card(up1, up2)
        line = WINS_TRICK

        ########## STEP 4 ##########
        while outcome == 0:
            print(TIE)
            line = WINS_WAR
            if deck_size(left) < 4:
                print(CANNOT_FINISH.format(loser=1))
                clean_up(left)
                clean_up(right)
                return 2
            if deck_size(right) < 4:
                print(CANNOT_FINISH.format(loser=2))
                clean_up(left)
                clean_up(right)
                return 1
            left, pot1, up1 = transfer(left, pot1, 4)
            right, pot2, up2 = transfer(right, pot2, 4)
            print(PLAYS.format(card1=up1.type, card2=up2.type))
            outcome = compare_card(up1, up2)

        ########## STEP 5 ##########
        for pot in (pot1, pot2):
            if outcome == 1:
                pot, left, card = transfer(pot, left, deck_size(pot))
            else:
                pot, right, card = transfer(pot, right, deck_size(pot))
        print(line.format(winner=outcome))
        print(PILES.format(count1=deck_size(left), count2=deck_size(right)))

        ########## STEP 6 ##########
        if left is None or right is None:
            break
        if trick > TRICK_LIMIT:
            print(LIMIT_REACHED)
            break

    champion = 1 if deck_size(left) >= deck_size(right) else 2
    clean_up(left)
    clean_up(right)
    return champion
