def deck_size(head):
    """Count the cards."""
    return 0 if head is None else 1 + deck_size(head.nextptr)


def search(head, spot):
    """Find the card at a spot."""
    index = 0
    while head is not None:
        if index == spot:
            return head
        head, index = head.nextptr, index + 1
    return None


def copy_card(card):
    """Duplicate a card."""
    return Card(rank=card.rank, type=card.type)


def remove_deck(head, spot):
    """Take a card out."""
    node = search(head, spot)
    if node is None:
        return head
    rest = node.nextptr
    node.nextptr = None
    if node is head:
        return rest
    search(head, spot - 1).nextptr = rest
    return head


def insert_back_deck(head, card):
    """Add a card to the bottom."""
    if head is None:
        return card
    node = head
    while node.nextptr:
        node = node.nextptr
    node.nextptr = card
    return head


def compare_card(card1, card2):
    """Who is higher."""
    if card1.rank != card2.rank:
        return 1 if card1.rank > card2.rank else 2
    return 0


def move_card_back(head):
    """Top card to the bottom."""
    if head is None:
        return None
    return insert_back_deck(remove_deck(head, 0), head)


def clean_up(head):
    """Unlink everything."""
    while head:
        following = head.nextptr
        head.nextptr = None
        head = following


class Pile:
    def __init__(self, head=None):
        self.head = head

    def __len__(self):
        return deck_size(self.head)

    def take(self, spot=0):
        card = search(self.head, spot)
        self.head = remove_deck(self.head, spot)
        return card

    def put(self, card):
        self.head = insert_back_deck(self.head, card)

    def absorb(self, other):
        while len(other) > 0:
            self.put(other.take())


class Player:
    def __init__(self, number):
        self.number = number
        self.hand = Pile()
        self.table = Pile()

    def lay(self):
        card = self.hand.take()
        self.table.put(card)
        return card

    def beat(self, loser):
        self.hand.absorb(self.table)
        self.hand.absorb(loser.table)

    def leave(self):
        clean_up(self.hand.head)
        clean_up(self.table.head)


class Game:
    def __init__(self):
        self.one = Player(1)
        self.two = Player(2)
        self.tricks = 0

    def deal(self):
        deck = Pile(open_card_deck())
        print(DECK_HAS.format(count=len(deck)))
        current, waiting = self.one, self.two
        while len(deck) > 0:
            current.hand.put(deck.take(random.randrange(len(deck))))
            current, waiting = waiting, current

    def face_off(self):
        a = self.one.lay()
        b = self.two.lay()
        print(PLAYS.format(card1=a.type, card2=b.type))
        self.tricks += 1
        return compare_card(a, b)

    def run(self):
        one, two = self.one, self.two
        while len(one.hand) > 0 and len(two.hand) > 0:
            if self.tricks >= TRICK_LIMIT:
                print(LIMIT_REACHED)
                return one if len(one.hand) > len(two.hand) else two
            message = WINS_TRICK
            result = self.face_off()
            while result == 0:
                print(TIE)
                message = WINS_WAR
                if len(one.hand) <= FACE_DOWN:
                    if len(one.hand) < len(two.hand):
                        print(CANNOT_FINISH.format(loser=1))
                        return two
                    print(CANNOT_FINISH.format(loser=2))
                    return one
                for _ in range(FACE_DOWN):
                    one.lay()
                    two.lay()
                result = self.face_off()
            if result == 1:
                one.beat(two)
            else:
                two.beat(one)
            print(message.format(winner=result))
            print(PILES.format(count1=len(one.hand), count2=len(two.hand)))
        return one if len(one.hand) > 0 else two


def play_round():
    game = Game()
    game.deal()
    winner = game.run()
    game.one.leave()
    game.two.leave()
    return winner.number
