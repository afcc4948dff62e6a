"""Moves the cards into Python lists and plays with pop and append."""


def deck_size(head):
    if empty(head):
        return 0
    return 1 + deck_size(head.nextptr)


def search(head, spot):
    if head is None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        temp = head.nextptr
        head.nextptr = None
        return temp
    cur = head
    for i in range(spot - 1):
        cur = cur.nextptr
    temp = cur.nextptr
    cur.nextptr = temp.nextptr
    temp.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        cur = head
        while cur.nextptr:
            cur = cur.nextptr
        cur.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    temp = head.nextptr
    head.nextptr = None
    return insert_back_deck(temp, head)


def clean_up(head):
    while head is not None:
        temp = head.nextptr
        head.nextptr = None
        head = temp


def play_round():
    head = open_card_deck()
    cards = [search(head, i) for i in range(deck_size(head))]
    clean_up(head)
    print(DECK_HAS.format(count=len(cards)))
    random.shuffle(cards)
    one = cards[0::2]
    two = cards[1::2]
    count = 0
    while len(one) > 0 and len(two) > 0:
        if count == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        count += 1
        left = [one.pop(0)]
        right = [two.pop(0)]
        print(PLAYS.format(card1=left[-1].type, card2=right[-1].type))
        while left[-1].rank == right[-1].rank:
            print(TIE)
            if len(one) > 4 and len(two) > 4:
                for _ in range(4):
                    left.append(one.pop(0))
                    right.append(two.pop(0))
                print(PLAYS.format(card1=left[-1].type, card2=right[-1].type))
            elif len(one) > len(two):
                print(CANNOT_FINISH.format(loser=2))
                return 1
            else:
                print(CANNOT_FINISH.format(loser=1))
                return 2
        w = compare_card(left[-1], right[-1])
        if w == 1:
            one += left + right
        else:
            two += left + right
        print((WINS_WAR if len(left) > 1 else WINS_TRICK).format(winner=w))
        print(PILES.format(count1=len(one), count2=len(two)))
    return 1 if len(one) > len(two) else 2
