"""Model-written: try and except in place of most tests."""
import random


def deck_size(head):
    amount = 0
    try:
        while True:
            head = head.nextptr
            amount += 1
    except AttributeError:
        return amount


def search(head, spot):
    if spot < 0:
        return None
    try:
        for k in range(spot):
            head = head.nextptr
        return head
    except AttributeError:
        return None


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    try:
        victim = search(head, spot)
        rest = victim.nextptr
        victim.nextptr = None
        if spot == 0:
            return rest
        search(head, spot - 1).nextptr = rest
        return head
    except AttributeError:
        return None


def insert_back_deck(head, card):
    try:
        end = head
        while end.nextptr:
            end = end.nextptr
        end.nextptr = card
        return head
    except AttributeError:
        return card


def compare_card(card1, card2):
    best = max(card1.rank, card2.rank)
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank == best else 2


def move_card_back(head):
    try:
        rest = head.nextptr
        head.nextptr = None
        return insert_back_deck(rest, head)
    except AttributeError:
        return head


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
    piles[who] = card.nextptr
    card.nextptr = None
    return card


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles = {1: None, 2: None}
    who = 1
    while deck:
        try:
            k = random.randrange(deck_size(deck) - 1)
        except ValueError:
            k = 0
        card = search(deck, k)
        deck = remove_deck(deck, k)
        piles[who] = insert_back_deck(piles[who], card)
        who = 3 - who

    try:
        for k in range(TRICK_LIMIT):
            laid1 = [draw(piles, 1)]
            laid2 = [draw(piles, 2)]
            print(PLAYS.format(card1=laid1[0], card2=laid2[0]))
            who = compare_card(laid1[0], laid2[0])
            if who:
                print(WINS_TRICK.format(winner=who))
            else:
                while not who:
                    print(TIE)
                    for j in range(4):
                        laid1.append(draw(piles, 1))
                        laid2.append(draw(piles, 2))
                    who = compare_card(laid1[-1], laid2[-1])
                print(WINS_WAR.format(winner=who))
            for card in laid1 + laid2:
                piles[who] = insert_back_deck(piles[who], card)
            print(PILES.format(count1=deck_size(piles[1]), count2=deck_size(piles[2])))
        print(LIMIT_REACHED)
    except AttributeError:
        print("Somebody ran out of cards.")

    if deck_size(piles[1]) > deck_size(piles[2]):
        who = 1
    else:
        who = 2
    clean_up(piles[1])
    clean_up(piles[2])
    return who
