"""Model-written: a Game class with short methods, and a generator to walk a list."""


def walk(head):
    while head is not None:
        yield head
        head = head.nextptr


def deck_size(head):
    return len(list(walk(head)))


def search(head, spot):
    return list(walk(head))[spot]


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    before = None
    for position, card in enumerate(walk(head)):
        if position == spot:
            rest, card.nextptr = card.nextptr, None
            if before is None:
                return rest
            before.nextptr = rest
            break
        before = card
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    list(walk(head))[-1].nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    return 2 if card1.rank < card2.rank else 0


def move_card_back(head):
    if head is not None:
        top = head
        head = insert_back_deck(remove_deck(head, 0), top)
    return head


def clean_up(head):
    for card in list(walk(head)):
        card.nextptr = None


class Game:
    def __init__(self):
        self.p1 = None
        self.p2 = None
        self.tricks = 0

    def deal(self):
        deck = open_card_deck()
        print(f"The deck has {deck_size(deck)} cards.")
        for turn in range(deck_size(deck)):
            spot = random.randrange(deck_size(deck))
            card = search(deck, spot)
            deck = remove_deck(deck, spot)
            self.award(turn % 2 + 1, [card])

    def award(self, player, cards):
        for card in cards:
            if player == 1:
                self.p1 = insert_back_deck(self.p1, card)
            else:
                self.p2 = insert_back_deck(self.p2, card)

    def flip(self, count):
        self.up1, self.up2 = [], []
        for _ in range(count):
            self.up1.append(self.p1)
            self.up2.append(self.p2)
            self.p1 = remove_deck(self.p1, 0)
            self.p2 = remove_deck(self.p2, 0)
        print(f"Player 1 plays {self.up1[-1]}. Player 2 plays {self.up2[-1]}.")
        return compare_card(self.up1[-1], self.up2[-1])

    def ahead(self):
        return 1 if deck_size(self.p1) >= deck_size(self.p2) else 2

    def trick(self):
        """False means the game cannot go on."""
        kind = "trick"
        winner = self.flip(1)
        while winner == 0:
            kind = "war"
            print("Tie! W-A-R!")
            if deck_size(self.p1) < 4 or deck_size(self.p2) < 4:
                print(f"Player {self.ahead()} cannot finish the war.")
                return False
            winner = self.flip(4)
        own, taken = (self.up1, self.up2) if winner == 1 else (self.up2, self.up1)
        self.award(winner, own + taken)
        print(f"Player {winner} wins the {kind}.")
        print(f"Piles: Player 1 has {deck_size(self.p1)}, Player 2 has {deck_size(self.p2)}.")
        self.tricks += 1
        return self.p1 is not None and self.p2 is not None

    def close(self):
        winner = self.ahead()
        clean_up(self.p1)
        clean_up(self.p2)
        return winner


def play_round():
    game = Game()
    game.deal()
    while game.trick():
        if game.tricks == TRICK_LIMIT:
            print("Trick limit reached.")
            break
    return game.close()
