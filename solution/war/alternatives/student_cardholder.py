def deck_size(head):
    n = 0
    ptr = head
    while not empty(ptr):
        ptr = ptr.nextptr
        n += 1
    return n


def search(head, spot):
    found = None
    ptr = head
    idx = 0
    while ptr is not None and found is None:
        if idx == spot:
            found = ptr
        idx += 1
        ptr = ptr.nextptr
    return found


def copy_card(card):
    duplicate = Card(0, "")
    duplicate.rank = card.rank
    duplicate.type = card.type
    return duplicate


def remove_deck(head, spot):
    if head is None:
        return None
    if spot == 0:
        victim = head
        head = head.nextptr
        victim.nextptr = None
    else:
        parent = search(head, spot - 1)
        if parent is not None and parent.nextptr is not None:
            victim = parent.nextptr
            parent.nextptr = victim.nextptr
            victim.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    ptr = head
    while ptr.nextptr:
        ptr = ptr.nextptr
    ptr.nextptr = card
    return head


def compare_card(card1, card2):
    highest = max(card1.rank, card2.rank)
    if card1.rank == card2.rank:
        return 0
    elif card1.rank == highest:
        return 1
    return 2


def move_card_back(head):
    if deck_size(head) <= 1:
        return head
    old_top = head
    new_top = head.nextptr
    last = search(head, deck_size(head) - 1)
    last.nextptr = old_top
    old_top.nextptr = None
    return new_top


def clean_up(head):
    for _ in range(deck_size(head)):
        following = head.nextptr
        head.nextptr = None
        head = following


class Holder:
    """One player's pile, and the cards that player has on the table."""

    def __init__(self, number):
        self.number = number
        self.top = None
        self.count = 0
        self.shown = []

    def receive(self, card):
        self.top = insert_back_deck(self.top, card)
        self.count += 1

    def lay(self, how_many):
        for _ in range(how_many):
            card = self.top
            self.top = remove_deck(self.top, 0)
            self.count -= 1
            self.shown.append(card)
        return self.shown[-1]

    def collect_from(self, other):
        while other.shown:
            self.receive(other.shown.pop(0))

    def can_fight(self):
        return self.count > FACE_DOWN

    def release(self):
        clean_up(self.top)
        self.top = None


def play_round():
    one = Holder(1)
    two = Holder(2)
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    getting, waiting = one, two
    while deck is not None:
        pos = random.randrange(deck_size(deck))
        drawn = search(deck, pos)
        deck = remove_deck(deck, pos)
        getting.receive(drawn)
        getting, waiting = waiting, getting

    rounds = 0
    stuck = False
    while one.count > 0 and two.count > 0 and rounds < TRICK_LIMIT:
        x = one.lay(1)
        y = two.lay(1)
        print(PLAYS.format(card1=x, card2=y))
        text = WINS_TRICK
        while compare_card(x, y) == 0:
            print(TIE)
            if not (one.can_fight() and two.can_fight()):
                stuck = True
                break
            x = one.lay(FACE_DOWN + 1)
            y = two.lay(FACE_DOWN + 1)
            print(PLAYS.format(card1=x, card2=y))
            text = WINS_WAR
        if stuck:
            break
        taker = one if compare_card(x, y) == 1 else two
        taker.collect_from(one)
        taker.collect_from(two)
        print(text.format(winner=taker.number))
        print(PILES.format(count1=one.count, count2=two.count))
        rounds += 1

    if one.count >= two.count:
        winner, loser = one, two
    else:
        winner, loser = two, one
    if stuck:
        print(CANNOT_FINISH.format(loser=loser.number))
    elif loser.count > 0:
        print(LIMIT_REACHED)
    one.release()
    two.release()
    return winner.number
