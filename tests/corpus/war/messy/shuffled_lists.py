"""Model-written: a student who is more at home with built-in lists."""
import random


def to_list(head):
    cards = []
    while head:
        cards.append(head)
        head = head.nextptr
    return cards


def deck_size(head):
    return len(to_list(head))


def search(head, spot):
    try:
        return to_list(head)[spot]
    except IndexError:
        return None


def copy_card(card):
    return Card(rank=card.rank, type=card.type)


def remove_deck(head, spot):
    cards = to_list(head)
    if spot not in range(len(cards)):
        return head
    cards.pop(spot).nextptr = None
    for card, after in zip(cards, cards[1:] + [None]):
        card.nextptr = after
    return cards[0] if cards else None


def insert_back_deck(head, card):
    if not head:
        return card
    to_list(head)[-1].nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if max(card1.rank, card2.rank) == card1.rank else 2


def move_card_back(head):
    cards = to_list(head)
    values = [(c.rank, c.type) for c in cards]
    for card, value in zip(cards, values[1:] + values[:1]):
        card.rank, card.type = value
    return head


def clean_up(head):
    for card in to_list(head):
        card.nextptr = None


def play_round():
    cards = to_list(open_card_deck())
    print(DECK_HAS.format(count=len(cards)))
    random.shuffle(cards)
    first, second = cards[0::2], cards[1::2]

    for _ in range(TRICK_LIMIT):
        up1, up2 = [first.pop(0)], [second.pop(0)]
        print(PLAYS.format(card1=up1[-1], card2=up2[-1]))
        while up1[-1].rank == up2[-1].rank:
            print(TIE)
            if len(first) < 4 or len(second) < 4:
                loser = 2 if len(first) >= len(second) else 1
                print(CANNOT_FINISH.format(loser=loser))
                return loser
            up1 += first[:4]
            up2 += second[:4]
            del first[:4], second[:4]
            print(PLAYS.format(card1=up1[-1], card2=up2[-1]))
        winner = compare_card(up1[-1], up2[-1])
        if winner == 1:
            first.extend(up1 + up2)
        else:
            second.extend(up2 + up1)
        print((WINS_WAR if len(up1) > 1 else WINS_TRICK).format(winner=winner))
        print(PILES.format(count1=len(first), count2=len(second)))
        if not first or not second:
            return winner

    print(LIMIT_REACHED)
    return 1 if len(first) >= len(second) else 2
