"""Model-written: tidy, a Player class with a pile and the cards it has laid."""


def deck_size(head: Card | None) -> int:
    total = 0
    node = head
    while node:
        total += 1
        node = node.nextptr
    return total


def search(head: Card | None, spot: int) -> Card | None:
    node, index = head, 0
    while node:
        if index == spot:
            return node
        node, index = node.nextptr, index + 1
    return None


def copy_card(card: Card) -> Card:
    return Card(rank=card.rank, type=card.type)


def remove_deck(head: Card | None, spot: int) -> Card | None:
    node = search(head, spot)
    if node is None:
        return head
    if node is head:
        head = node.nextptr
    else:
        search(head, spot - 1).nextptr = node.nextptr
    node.nextptr = None
    return head


def insert_back_deck(head: Card | None, card: Card) -> Card:
    if not head:
        return card
    node = head
    while node.nextptr:
        node = node.nextptr
    node.nextptr = card
    return head


def compare_card(card1: Card, card2: Card) -> int:
    if card1.rank != card2.rank:
        return 1 if card1.rank > card2.rank else 2
    return 0


def move_card_back(head: Card | None) -> Card | None:
    if deck_size(head) < 2:
        return head
    rest = remove_deck(head, 0)
    return insert_back_deck(rest, head)


def clean_up(head: Card | None) -> None:
    while head:
        following = head.nextptr
        head.nextptr = None
        head = following


class Player:
    def __init__(self, number):
        self.number = number
        self.pile = None
        self.laid = []

    def size(self):
        return deck_size(self.pile)

    def take(self, card):
        self.pile = insert_back_deck(self.pile, card)

    def lay(self, amount):
        for _ in range(amount):
            self.laid.append(self.pile)
            self.pile = remove_deck(self.pile, 0)
        return self.laid[-1]

    def collect(self, other):
        for card in self.laid + other.laid:
            self.take(card)
        self.laid = []
        other.laid = []


def leader(one, two):
    return one if one.size() > two.size() else two


def play_round() -> int:
    one, two = Player(1), Player(2)
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))

    receiver = one
    while deck:
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        receiver.take(card)
        receiver = two if receiver is one else one

    played = 0
    while one.pile and two.pile:
        if played == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        amount, message = 1, WINS_TRICK
        while True:
            up1, up2 = one.lay(amount), two.lay(amount)
            print(PLAYS.format(card1=up1.type, card2=up2.type))
            outcome = compare_card(up1, up2)
            if outcome:
                break
            print(TIE)
            amount, message = FACE_DOWN + 1, WINS_WAR
            if min(one.size(), two.size()) < amount:
                best = leader(one, two)
                print(CANNOT_FINISH.format(loser=3 - best.number))
                return best.number
        if outcome == 1:
            one.collect(two)
        else:
            two.collect(one)
        print(message.format(winner=outcome))
        print(PILES.format(count1=one.size(), count2=two.size()))
        played += 1

    best = leader(one, two)
    clean_up(one.pile)
    clean_up(two.pile)
    return best.number
