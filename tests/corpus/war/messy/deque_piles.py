"""Model-written: a student who knows the standard library, and skimmed the handout."""


def deck_size(head):
    count = 0
    current = head
    while current != None:
        count += 1
        current = current.nextptr
    return count


def search(head, spot):
    current = head
    count = 0
    while current != None:
        if count == spot:
            return current
        count += 1
        current = current.nextptr
    return None


def copy_card(card):
    new_card = Card(card.rank, card.type)
    return new_card


def remove_deck(head, spot):
    if head is None or spot < 0:
        return head
    if spot == 0:
        return head.nextptr
    prev = search(head, spot - 1)
    if prev is not None and prev.nextptr is not None:
        prev.nextptr = prev.nextptr.nextptr
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    current = head
    while current.nextptr != None:
        current = current.nextptr
    current.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card2.rank > card1.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    node = head
    while node is not None and node.nextptr is not None:
        after = node.nextptr
        node.rank, after.rank = after.rank, node.rank
        node.type, after.type = after.type, node.type
        node = after
    return head


def clean_up(head):
    while head != None:
        temp = head.nextptr
        head.nextptr = None
        head = temp


def play_round():
    from collections import deque

    deck = open_card_deck()
    cards = [copy_card(search(deck, i)) for i in range(deck_size(deck))]
    clean_up(deck)
    print(DECK_HAS.format(count=len(cards)))
    order = [cards.pop(random.randrange(len(cards))) for _ in range(len(cards))]
    hands = [deque(order[0::2]), deque(order[1::2])]

    def leader():
        return 0 if len(hands[0]) >= len(hands[1]) else 1

    for _ in range(TRICK_LIMIT):
        a, b = [[hand.popleft()] for hand in hands]
        print(PLAYS.format(card1=a[-1], card2=b[-1]))
        while not compare_card(a[-1], b[-1]):
            print(TIE)
            if min(map(len, hands)) <= FACE_DOWN:
                print(CANNOT_FINISH.format(loser=2 - leader()))
                return leader()
            a += [hands[0].popleft() for _ in range(FACE_DOWN + 1)]
            b += [hands[1].popleft() for _ in range(FACE_DOWN + 1)]
            print(PLAYS.format(card1=a[-1], card2=b[-1]))
        w = compare_card(a[-1], b[-1])
        hands[w - 1].extend(a + b)
        print((WINS_WAR if len(a) > 1 else WINS_TRICK).format(winner=w))
        print(PILES.format(count1=len(hands[0]), count2=len(hands[1])))
        if not all(hands):
            return leader()
    print(LIMIT_REACHED)
    return leader()
