class Hand:
    """A linked pile that works with len(), +=, and the with statement."""

    def __init__(self, number):
        self.number = number
        self._front = None
        self._back = None
        self._length = 0

    def __len__(self):
        return self._length

    def __iadd__(self, card):
        if self._back is None:
            self._front = card
        else:
            self._back.nextptr = card
        self._back = card
        self._length += 1
        return self

    def __enter__(self):
        return self

    def __exit__(self, *error):
        clean_up(self._front)
        self._front = self._back = None
        return False

    def pop(self):
        card = self._front
        self._front = remove_deck(card, 0)
        self._length -= 1
        if self._front is None:
            self._back = None
        return card

    def pour_into(self, other):
        while self:
            other += self.pop()


def deck_size(head):
    """Count the cards."""
    total = 0
    node = head
    while node:
        total, node = total + 1, node.nextptr
    return total


def search(head, spot):
    """Find the card at an index."""
    if spot not in range(deck_size(head)):
        return None
    node = head
    for _ in range(spot):
        node = node.nextptr
    return node


def copy_card(card):
    """Make an unlinked twin."""
    twin = Card(card.rank, card.type)
    return twin


def remove_deck(head, spot):
    """Unlink the card at an index."""
    anchor = Card(0, "anchor", head)
    before = search(anchor, spot)
    if before and before.nextptr:
        gone = before.nextptr
        before.nextptr = gone.nextptr
        gone.nextptr = None
    head, anchor.nextptr = anchor.nextptr, None
    return head


def insert_back_deck(head, card):
    """Link a card after the last one."""
    if not head:
        return card
    search(head, deck_size(head) - 1).nextptr = card
    return head


def compare_card(card1, card2):
    """Say which card is higher."""
    outcomes = {(True, False): 1, (False, True): 2, (False, False): 0}
    return outcomes[card1.rank > card2.rank, card1.rank < card2.rank]


def move_card_back(head):
    """Rotate the list by one."""
    if deck_size(head) < 2:
        return head
    new_head = head.nextptr
    head.nextptr = None
    return insert_back_deck(new_head, head)


def clean_up(head):
    """Unlink everything."""
    while head:
        head = remove_deck(head, 0)


def _deal(first, second):
    deck = open_card_deck()
    total = deck_size(deck)
    print(DECK_HAS.format(count=total))
    for remaining in range(total, 0, -1):
        spot = random.randrange(remaining)
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        first += card
        first, second = second, first


def _show(hand1, hand2, stake1, stake2):
    up1, up2 = hand1.pop(), hand2.pop()
    stake1 += up1
    stake2 += up2
    print(PLAYS.format(card1=up1, card2=up2))
    return compare_card(up1, up2)


def play_round():
    """Play a game. The with statement releases the cards on every way out."""
    with Hand(1) as hand1, Hand(2) as hand2, Hand(1) as stake1, Hand(2) as stake2:
        _deal(hand1, hand2)
        played = 0
        while hand1 and hand2:
            if played == TRICK_LIMIT:
                print(LIMIT_REACHED)
                break
            played += 1
            template = WINS_TRICK
            while not (result := _show(hand1, hand2, stake1, stake2)):
                print(TIE)
                template = WINS_WAR
                best, worst = sorted((hand1, hand2), key=len, reverse=True)
                if len(worst) < FACE_DOWN + 1:
                    print(CANNOT_FINISH.format(loser=worst.number))
                    return best.number
                for _ in range(FACE_DOWN):
                    stake1 += hand1.pop()
                    stake2 += hand2.pop()
            taker = hand1 if result == 1 else hand2
            stake1.pour_into(taker)
            stake2.pour_into(taker)
            print(template.format(winner=result))
            print(PILES.format(count1=len(hand1), count2=len(hand2)))
        return 1 if len(hand1) >= len(hand2) else 2
