"""Model-written: came from Java; a Hand class with a tail and a count, dummy nodes, f-strings."""


def deck_size(head):
    if head is None:
        return 0
    size = 1
    while head.nextptr is not None:
        head = head.nextptr
        size += 1
    return size


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    cursor = head
    for step in range(spot):
        cursor = cursor.nextptr
    return cursor


def copy_card(card):
    value = card.rank
    name = card.type
    return Card(value, name)


def remove_deck(head, spot):
    dummy = Card(0, "dummy", head)
    previous = dummy
    index = 0
    while previous.nextptr is not None:
        if index == spot:
            victim = previous.nextptr
            previous.nextptr = victim.nextptr
            victim.nextptr = None
            break
        previous = previous.nextptr
        index += 1
    first = dummy.nextptr
    dummy.nextptr = None
    return first


def insert_back_deck(head, card):
    if head is None:
        return card
    runner = head
    while runner.nextptr is not None:
        runner = runner.nextptr
    runner.nextptr = card
    return head


def compare_card(card1, card2):
    difference = card1.rank - card2.rank
    if difference > 0:
        return 1
    elif difference < 0:
        return 2
    else:
        return 0


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    new_head = head.nextptr
    head.nextptr = None
    return insert_back_deck(new_head, head)


def clean_up(head):
    while head is not None:
        saved = head.nextptr
        head.nextptr = None
        head = saved


class Hand:
    """A queue of cards."""

    def __init__(self):
        self.front = None
        self.back = None
        self.count = 0

    def enqueue(self, card):
        if self.front is None:
            self.front = card
        else:
            self.back.nextptr = card
        self.back = card
        self.count += 1

    def dequeue(self):
        card = self.front
        self.front = remove_deck(self.front, 0)
        self.count -= 1
        return card

    def take_all(self, other):
        while other.count > 0:
            self.enqueue(other.dequeue())


class WarGame:
    """Everything about one game."""

    def __init__(self):
        self.one = Hand()
        self.two = Hand()
        self.table_one = Hand()
        self.table_two = Hand()

    def deal(self, deck):
        total = deck_size(deck)
        print(f"The deck has {total} cards.")
        for dealt in range(total):
            position = random.randint(0, total - dealt - 1)
            card = search(deck, position)
            deck = remove_deck(deck, position)
            if dealt % 2 == 0:
                self.one.enqueue(card)
            else:
                self.two.enqueue(card)

    def lay(self):
        self.table_one.enqueue(self.one.dequeue())
        self.table_two.enqueue(self.two.dequeue())

    def flip(self):
        self.lay()
        a = self.table_one.back
        b = self.table_two.back
        print(f"Player 1 plays {a.type}. Player 2 plays {b.type}.")
        return compare_card(a, b)

    def get_leader(self):
        if self.two.count > self.one.count:
            return 2
        return 1

    def play_trick(self):
        """Returns False if a war could not be finished."""
        what = "trick"
        outcome = self.flip()
        while outcome == 0:
            print("Tie! W-A-R!")
            what = "war"
            if self.one.count < 4 or self.two.count < 4:
                return False
            for down in range(3):
                self.lay()
            outcome = self.flip()
        if outcome == 1:
            taker = self.one
        else:
            taker = self.two
        taker.take_all(self.table_one)
        taker.take_all(self.table_two)
        print(f"Player {outcome} wins the {what}.")
        print(f"Piles: player 1 has {self.one.count}, player 2 has {self.two.count}.")
        return True

    def destroy(self):
        for hand in [self.one, self.two, self.table_one, self.table_two]:
            clean_up(hand.front)


def play_round():
    game = WarGame()
    game.deal(open_card_deck())
    played = 0
    while game.one.count > 0 and game.two.count > 0:
        if played >= 1000:
            print("Trick limit reached.")
            break
        if not game.play_trick():
            print(f"Player {3 - game.get_leader()} cannot finish the war.")
            break
        played += 1
    champion = game.get_leader()
    game.destroy()
    return champion
