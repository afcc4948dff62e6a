"""Model-written: a Pile class with a tail pointer and a count, and a guard on everything."""


class Pile:
    def __init__(self):
        self.head = None
        self.tail = None
        self.count = 0

    def add(self, card):
        if self.head is None:
            self.head = card
        else:
            self.tail.nextptr = card
        self.tail = card
        self.count += 1

    def draw(self):
        card = self.head
        self.head = card.nextptr
        card.nextptr = None
        if self.head is None:
            self.tail = None
        self.count -= 1
        return card

    def take_all(self, other):
        while other.count > 0:
            self.add(other.draw())

    def can_fight(self):
        return self.count >= FACE_DOWN + 1


def deck_size(head):
    size = 0
    node = head
    while not empty(node):
        size += 1
        node = node.nextptr
    return size


def search(head, spot):
    if empty(head) or spot < 0:
        return None
    node = head
    for _ in range(spot):
        node = node.nextptr
        if node is None:
            return None
    return node


def copy_card(card):
    duplicate = Card(card.rank, card.type)
    return duplicate


def remove_deck(head, spot):
    if empty(head) or spot < 0:
        return head
    if spot == 0:
        rest = head.nextptr
        head.nextptr = None
        return rest
    before = search(head, spot - 1)
    if before is None or before.nextptr is None:
        return head
    target = before.nextptr
    before.nextptr = target.nextptr
    target.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    tail = search(head, deck_size(head) - 1)
    tail.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    if deck_size(head) <= 1:
        return head
    new_head = head.nextptr
    head.nextptr = None
    insert_back_deck(new_head, head)
    return new_head


def clean_up(head):
    node = head
    while node is not None:
        saved = node.nextptr
        node.nextptr = None
        node = saved


def face_off(one, two, table1, table2):
    table1.add(one.draw())
    table2.add(two.draw())
    print(PLAYS.format(card1=table1.tail.type, card2=table2.tail.type))
    return compare_card(table1.tail, table2.tail)


def ahead(one, two):
    if two.count > one.count:
        return 2
    return 1


def run_game(one, two, table1, table2):
    for trick in range(1, TRICK_LIMIT + 1):
        outcome = face_off(one, two, table1, table2)
        template = WINS_TRICK
        while outcome == 0:
            print(TIE)
            if not (one.can_fight() and two.can_fight()):
                print(CANNOT_FINISH.format(loser=3 - ahead(one, two)))
                return
            for _ in range(FACE_DOWN):
                table1.add(one.draw())
                table2.add(two.draw())
            outcome = face_off(one, two, table1, table2)
            template = WINS_WAR
        taker = one if outcome == 1 else two
        taker.take_all(table1)
        taker.take_all(table2)
        print(template.format(winner=outcome))
        print(PILES.format(count1=one.count, count2=two.count))
        if one.count == 0 or two.count == 0:
            return
    print(LIMIT_REACHED)


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    one, two = Pile(), Pile()
    table1, table2 = Pile(), Pile()
    receiver, waiting = one, two
    while deck is not None:
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        receiver.add(card)
        receiver, waiting = waiting, receiver
    run_game(one, two, table1, table2)
    winner = ahead(one, two)
    for pile in (one, two, table1, table2):
        clean_up(pile.head)
    return winner
