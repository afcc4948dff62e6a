"""Model-written: steers the game with try and except."""
import random

history = []


def deck_size(head):
    size = 0
    try:
        while True:
            head = head.nextptr
            size += 1
    except AttributeError:
        return size


def search(head, spot):
    if spot < 0:
        return None
    try:
        for _ in range(spot):
            head = head.nextptr
    except AttributeError:
        return None
    return head


def copy_card(card):
    return Card(card.rank, str(card))


def remove_deck(head, spot):
    try:
        if spot == 0:
            rest = head.nextptr
            head.nextptr = None
            return rest
        before = search(head, spot - 1)
        victim = before.nextptr
        before.nextptr = victim.nextptr
        victim.nextptr = None
    except AttributeError:
        print("Error: no card there")
    return head


def insert_back_deck(head, card):
    try:
        search(head, deck_size(head) - 1).nextptr = card
    except AttributeError:
        return card
    return head


def compare_card(card1, card2):
    if card1.rank != card2.rank:
        return 1 if card1.rank > card2.rank else 2
    return 0


def move_card_back(head):
    try:
        rest = head.nextptr
    except AttributeError:
        return None
    head.nextptr = None
    return insert_back_deck(rest, head)


def clean_up(head):
    try:
        while True:
            rest = head.nextptr
            head.nextptr = None
            head = rest
    except AttributeError:
        pass


def draw(piles, who):
    card = piles[who]
    if card is None:
        raise IndexError(who)
    piles[who] = remove_deck(card, 0)
    return card


def play_round():
    piles = [open_card_deck(), None, None]
    print(DECK_HAS.format(count=deck_size(piles[0])))
    who = 1
    while piles[0] is not None:
        try:
            spot = random.randrange(deck_size(piles[0]) - 1)
        except ValueError:
            spot = 0
        card = search(piles[0], spot)
        piles[0] = remove_deck(piles[0], spot)
        piles[who] = insert_back_deck(piles[who], card)
        history.append(card)
        who = 2 if who == 1 else 1

    try:
        for _ in range(TRICK_LIMIT):
            ones = [draw(piles, 1)]
            twos = [draw(piles, 2)]
            print(PLAYS.format(card1=ones[-1], card2=twos[-1]))
            while compare_card(ones[-1], twos[-1]) == 0:
                print(TIE)
                for _ in range(FACE_DOWN + 1):
                    ones.append(draw(piles, 1))
                    twos.append(draw(piles, 2))
                print(PLAYS.format(card1=ones[-1], card2=twos[-1]))
            who = compare_card(ones[-1], twos[-1])
            for card in ones + twos:
                piles[who] = insert_back_deck(piles[who], card)
            print((WINS_WAR if ones[1:] else WINS_TRICK).format(winner=who))
            print(PILES.format(count1=deck_size(piles[1]), count2=deck_size(piles[2])))
        print(LIMIT_REACHED)
        return 1 if deck_size(piles[1]) > deck_size(piles[2]) else 2
    except IndexError as problem:
        print(CANNOT_FINISH.format(loser=problem.args[0]))
        return 3 - problem.args[0]
    finally:
        clean_up(piles[1])
        clean_up(piles[2])
