"""Model-written: a Player class, a dummy node, and a war that calls itself."""


def deck_size(head):
    total = 0
    walker = head
    while walker:
        walker = walker.nextptr
        total += 1
    return total


def search(head, spot):
    found = None
    position = 0
    walker = head
    while walker:
        if position == spot:
            found = walker
        position += 1
        walker = walker.nextptr
    return found


def copy_card(card):
    return Card(rank=card.rank, type=card.type)


def remove_deck(head, spot):
    if spot < 0 or spot > deck_size(head) - 1:
        return head
    dummy = Card(0, "dummy", head)
    before = dummy
    for _ in range(spot):
        before = before.nextptr
    removed = before.nextptr
    before.nextptr = removed.nextptr
    removed.nextptr = None
    return dummy.nextptr


def last_card(head):
    while head.nextptr is not None:
        head = head.nextptr
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    last_card(head).nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank < card2.rank:
        return 2
    if card1.rank > card2.rank:
        return 1
    return 0


def move_card_back(head):
    if deck_size(head) <= 1:
        return head
    new_head = head.nextptr
    last_card(head).nextptr = head
    head.nextptr = None
    return new_head


def clean_up(head):
    for _ in range(deck_size(head)):
        after = head.nextptr
        head.nextptr = None
        head = after


class Player:
    def __init__(self, number):
        self.number = number
        self.pile = None
        self.table = []

    def size(self):
        return deck_size(self.pile)

    def add(self, card):
        self.pile = insert_back_deck(self.pile, card)

    def lay(self):
        card = self.pile
        self.pile = remove_deck(self.pile, 0)
        self.table.append(card)
        return card

    def take_from(self, player):
        for card in player.table:
            self.add(card)
        player.table = []


def flip(one, two):
    mine = one.lay()
    yours = two.lay()
    print(PLAYS.format(card1=mine.type, card2=yours.type))
    return compare_card(mine, yours)


def war(one, two):
    """Return who wins the war, or 0 if it cannot be finished."""
    print(TIE)
    if min(one.size(), two.size()) < FACE_DOWN + 1:
        return 0
    for _ in range(FACE_DOWN):
        one.lay()
        two.lay()
    result = flip(one, two)
    if result == 0:
        return war(one, two)
    return result


def finish(one, two):
    winner = one if one.size() >= two.size() else two
    clean_up(one.pile)
    clean_up(two.pile)
    return winner.number


def play_round():
    one = Player(1)
    two = Player(2)
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    receiver, waiting = one, two
    while not empty(deck):
        spot = random.randrange(0, deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        receiver.add(card)
        receiver, waiting = waiting, receiver

    trick = 0
    while trick < TRICK_LIMIT:
        trick += 1
        line = WINS_TRICK
        result = flip(one, two)
        if result == 0:
            line = WINS_WAR
            result = war(one, two)
        if result == 0:
            loser = two if two.size() <= one.size() else one
            print(CANNOT_FINISH.format(loser=loser.number))
            return finish(one, two)
        taker = one if result == 1 else two
        taker.take_from(one)
        taker.take_from(two)
        print(line.format(winner=taker.number))
        print(PILES.format(count1=one.size(), count2=two.size()))
        if one.size() == 0 or two.size() == 0:
            return finish(one, two)
    print(LIMIT_REACHED)
    return finish(one, two)
