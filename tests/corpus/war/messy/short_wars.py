"""Model-written: short code that leans on built-in containers."""
import random


def to_list(head):
    out = []
    while head:
        out.append(head)
        head = head.nextptr
    return out


def deck_size(head):
    return len(to_list(head))


def search(head, spot):
    try:
        return to_list(head)[spot]
    except IndexError:
        return None


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    cards = to_list(head)
    if spot not in range(len(cards)):
        return head
    cards.pop(spot).nextptr = None
    for x, y in zip(cards, cards[1:] + [None]):
        x.nextptr = y
    return cards[0] if cards else None


def insert_back_deck(head, card):
    cards = to_list(head)
    if not cards:
        return card
    cards[-1].nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    cards = to_list(head)
    if len(cards) > 1:
        cards[-1].nextptr = cards[0]
        cards[0].nextptr = None
        return cards[1]
    return head


def clean_up(head):
    for c in to_list(head):
        c.nextptr = None


def play_round():
    deck = open_card_deck()
    cards = to_list(deck)
    clean_up(deck)
    print(DECK_HAS.format(count=len(cards)))
    random.shuffle(cards)
    h1, h2 = cards[0::2], cards[1::2]

    n = 0
    while h1 and h2 and n < TRICK_LIMIT:
        n += 1
        t1, t2 = [h1.pop(0)], [h2.pop(0)]
        print(PLAYS.format(card1=t1[-1], card2=t2[-1]))
        while compare_card(t1[-1], t2[-1]) == 0:
            print(TIE)
            if min(len(h1), len(h2)) < 3:
                w = 1 if len(h1) >= len(h2) else 2
                print(CANNOT_FINISH.format(loser=3 - w))
                return w
            t1, h1 = t1 + h1[:3], h1[3:]
            t2, h2 = t2 + h2[:3], h2[3:]
            print(PLAYS.format(card1=t1[-1], card2=t2[-1]))
        w = compare_card(t1[-1], t2[-1])
        (h1 if w == 1 else h2).extend(t1 + t2)
        print((WINS_WAR if len(t1) > 1 else WINS_TRICK).format(winner=w))
        print(PILES.format(count1=len(h1), count2=len(h2)))
    return 1 if len(h1) >= len(h2) else 2
