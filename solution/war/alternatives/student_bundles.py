"""Model-written: cards move in linked bundles, cut off a pile and joined on whole."""

import random


def last_card(head):
    while head.nextptr is not None:
        head = head.nextptr
    return head


def deck_size(head):
    size = 0
    node = head
    while node is not None:
        size += 1
        node = node.nextptr
    return size


def search(head, spot):
    if spot < 0:
        return None
    node = head
    for _ in range(spot):
        if node is None:
            break
        node = node.nextptr
    return node


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    target = search(head, spot)
    if target is None:
        return head
    if spot == 0:
        head = target.nextptr
    else:
        before = search(head, spot - 1)
        before.nextptr = target.nextptr
    target.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    last_card(head).nextptr = card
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
    while not empty(head):
        rest = head.nextptr
        head.nextptr = None
        head = rest


def cut(pile, how_many):
    """Cut a bundle off the top. Gives back (bundle, what is left)."""
    end = search(pile, how_many - 1)
    left = end.nextptr
    end.nextptr = None
    return pile, left


def join(front, back):
    """Put one whole bundle under another."""
    if front is None:
        return back
    last_card(front).nextptr = back
    return front


def deal(deck):
    left, right = None, None
    for i in range(deck_size(deck)):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if i % 2 == 0:
            left = insert_back_deck(left, card)
        else:
            right = insert_back_deck(right, card)
    return left, right


def face_off(bundle1, bundle2):
    """The face-up card is always the last one of a bundle."""
    up1 = last_card(bundle1)
    up2 = last_card(bundle2)
    print(PLAYS.format(card1=up1.type, card2=up2.type))
    return compare_card(up1, up2)


def finish(pile1, pile2):
    """Release the piles and say who had more."""
    ahead = 1 if deck_size(pile1) >= deck_size(pile2) else 2
    clean_up(pile1)
    clean_up(pile2)
    return ahead


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    pile1, pile2 = deal(deck)
    need = FACE_DOWN + 1

    for trick in range(TRICK_LIMIT):
        bundle1, pile1 = cut(pile1, 1)
        bundle2, pile2 = cut(pile2, 1)
        result = face_off(bundle1, bundle2)
        message = WINS_TRICK

        while result == 0:
            print(TIE)
            if deck_size(pile1) < need or deck_size(pile2) < need:
                clean_up(join(bundle1, bundle2))
                champion = finish(pile1, pile2)
                print(CANNOT_FINISH.format(loser=3 - champion))
                return champion
            more1, pile1 = cut(pile1, need)
            more2, pile2 = cut(pile2, need)
            bundle1 = join(bundle1, more1)
            bundle2 = join(bundle2, more2)
            result = face_off(bundle1, bundle2)
            message = WINS_WAR

        prize = join(bundle1, bundle2)
        if result == 1:
            pile1 = join(pile1, prize)
        else:
            pile2 = join(pile2, prize)
        print(message.format(winner=result))
        print(PILES.format(count1=deck_size(pile1), count2=deck_size(pile2)))
        if empty(pile1) or empty(pile2):
            return finish(pile1, pile2)

    print(LIMIT_REACHED)
    return finish(pile1, pile2)
