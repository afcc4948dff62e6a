"""The whole game is one class."""


def deck_size(head):
    n = 0
    while head != None:
        n += 1
        head = head.nextptr
    return n


def search(head, spot):
    i = 0
    while head != None:
        if i == spot:
            return head
        head = head.nextptr
        i += 1
    return None


def copy_card(card):
    new = Card(card.rank, card.type, None)
    return new


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        second = head.nextptr
        head.nextptr = None
        return second
    prev = head
    for i in range(spot - 1):
        prev = prev.nextptr
    gone = prev.nextptr
    prev.nextptr = gone.nextptr
    gone.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        end = head
        while end.nextptr:
            end = end.nextptr
        end.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    top = head
    head = top.nextptr
    top.nextptr = None
    return insert_back_deck(head, top)


def clean_up(head):
    while head != None:
        nxt = head.nextptr
        head.nextptr = None
        head = nxt


class Game:
    def __init__(self):
        self.piles = [None, None]
        self.table = [[], []]
        deck = open_card_deck()
        print(DECK_HAS.format(count=deck_size(deck)))
        for i in range(deck_size(deck)):
            spot = random.randrange(deck_size(deck))
            self.add(i % 2, search(deck, spot))
            deck = remove_deck(deck, spot)

    def add(self, who, card):
        self.piles[who] = insert_back_deck(self.piles[who], copy_card(card))

    def sizes(self):
        return deck_size(self.piles[0]), deck_size(self.piles[1])

    def leader(self):
        return 1 if self.sizes()[0] >= self.sizes()[1] else 2

    def flip(self, n):
        for who in range(2):
            for i in range(n):
                self.table[who].append(self.piles[who])
                self.piles[who] = remove_deck(self.piles[who], 0)
        print(PLAYS.format(card1=self.table[0][-1], card2=self.table[1][-1]))
        return compare_card(self.table[0][-1], self.table[1][-1])

    def collect(self, winner, line):
        for card in self.table[0] + self.table[1]:
            self.add(winner - 1, card)
        print(line.format(winner=winner))
        print(PILES.format(count1=self.sizes()[0], count2=self.sizes()[1]))

    def trick(self):
        winner = self.flip(1)
        if winner:
            self.collect(winner, WINS_TRICK)
            self.table = [[], []]
            return True
        while not winner:
            if min(self.sizes()) < 4:
                print(CANNOT_FINISH.format(loser=3 - self.leader()))
                return False
            print(TIE)
            winner = self.flip(4)
        self.collect(winner, WINS_WAR)
        return True

    def close(self):
        for pile in self.piles:
            clean_up(pile)


def play_round():
    game = Game()
    for i in range(TRICK_LIMIT):
        if not game.trick() or 0 in game.sizes():
            winner = game.leader()
            game.close()
            return winner
    print(LIMIT_REACHED)
    game.close()
    return game.leader()
