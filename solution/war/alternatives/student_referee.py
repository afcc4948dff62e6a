"""Model-written: a Referee class, an exception for a short war, and try/finally to release."""


def cards_in(head):
    while head:
        after = head.nextptr
        yield head
        head = after


def deck_size(head):
    return sum(1 for _ in cards_in(head))


def search(head, spot):
    for index, card in enumerate(cards_in(head)):
        if index == spot:
            return card
    return None


def copy_card(card):
    return Card(rank=card.rank, type=card.type, nextptr=None)


def remove_deck(head, spot):
    previous = None
    for index, card in enumerate(cards_in(head)):
        if index == spot:
            if previous:
                previous.nextptr = card.nextptr
            else:
                head = card.nextptr
            card.nextptr = None
            break
        previous = card
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    last = head
    while last.nextptr:
        last = last.nextptr
    last.nextptr = card
    return head


def compare_card(card1, card2):
    difference = card1.rank - card2.rank
    if difference == 0:
        return 0
    return 1 if difference > 0 else 2


def move_card_back(head):
    if not head:
        return None
    rest = remove_deck(head, 0)
    return insert_back_deck(rest, head)


def clean_up(head):
    for card in cards_in(head):
        card.nextptr = None


class OutOfCards(Exception):
    """A player has too few cards for a war."""


class Referee:
    def __init__(self):
        self.piles = {1: None, 2: None}
        self.table = {1: [], 2: []}

    def count(self, player):
        return deck_size(self.piles[player])

    def leader(self):
        return 2 if self.count(2) > self.count(1) else 1

    def give(self, player, card):
        self.piles[player] = insert_back_deck(self.piles[player], card)

    def deal(self, deck):
        receiver = FIRST_DEALT
        while deck:
            where = random.randrange(deck_size(deck))
            chosen = search(deck, where)
            deck = remove_deck(deck, where)
            self.give(receiver, chosen)
            receiver = 3 - receiver

    def lay(self, how_many):
        for player in (1, 2):
            for _ in range(how_many):
                top = self.piles[player]
                self.piles[player] = remove_deck(top, 0)
                self.table[player].append(top)

    def showdown(self):
        first, second = self.table[1][-1], self.table[2][-1]
        print(PLAYS.format(card1=first, card2=second))
        return compare_card(first, second)

    def trick(self):
        message = WINS_TRICK
        self.lay(1)
        taker = self.showdown()
        while not taker:
            print(TIE)
            if min(self.count(1), self.count(2)) <= FACE_DOWN:
                raise OutOfCards
            message = WINS_WAR
            self.lay(FACE_DOWN + 1)
            taker = self.showdown()
        for owner in (1, 2):
            while self.table[owner]:
                self.give(taker, self.table[owner].pop(0))
        print(message.format(winner=taker))
        print(PILES.format(count1=self.count(1), count2=self.count(2)))

    def release(self):
        for pile in self.piles.values():
            clean_up(pile)


def play_round():
    cards = open_card_deck()
    print(DECK_HAS.format(count=deck_size(cards)))
    ref = Referee()
    ref.deal(cards)
    try:
        for _ in range(TRICK_LIMIT):
            ref.trick()
            if None in ref.piles.values():
                break
        else:
            print(LIMIT_REACHED)
        return ref.leader()
    except OutOfCards:
        survivor = ref.leader()
        print(CANNOT_FINISH.format(loser=3 - survivor))
        return survivor
    finally:
        ref.release()
