"""One Game class with a method for each step."""


def deck_size(head):
    n = 0
    current = head
    while current != None:
        n = n + 1
        current = current.nextptr
    return n


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    for n in range(spot):
        head = head.nextptr
    return head


def copy_card(card):
    other = Card(card.rank, card.type, None)
    return other


def remove_deck(head, spot):
    if spot < 0 or spot > deck_size(head) - 1:
        return head
    current = head
    if spot == 0:
        head = head.nextptr
    else:
        for n in range(spot):
            behind = current
            current = current.nextptr
        behind.nextptr = current.nextptr
    current.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    current = head
    while current.nextptr != None:
        current = current.nextptr
    current.nextptr = card
    return head


def compare_card(card1, card2):
    other = 0
    if card1.rank > card2.rank:
        other = 1
    if card2.rank > card1.rank:
        other = 2
    return other


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    other = head
    head = head.nextptr
    other.nextptr = None
    return insert_back_deck(head, other)


def clean_up(head):
    while head:
        other = head.nextptr
        head.nextptr = None
        head = other


class Game:
    table1 = []
    table2 = []

    def __init__(self):
        self.a = None
        self.b = None
        deck = open_card_deck()
        print(DECK_HAS.format(count=deck_size(deck)))
        for i in range(deck_size(deck)):
            spot = random.randrange(deck_size(deck))
            card = search(deck, spot)
            deck = remove_deck(deck, spot)
            self.give(i % 2 + 1, card)

    def give(self, player, card):
        if player == 1:
            self.a = insert_back_deck(self.a, card)
        else:
            self.b = insert_back_deck(self.b, card)

    def lay(self, count):
        for i in range(count):
            self.table1.append(self.a)
            self.table2.append(self.b)
            self.a = remove_deck(self.a, 0)
            self.b = remove_deck(self.b, 0)
        print(PLAYS.format(card1=self.table1[-1], card2=self.table2[-1]))
        return compare_card(self.table1[-1], self.table2[-1])

    def leader(self):
        return 1 if deck_size(self.a) > deck_size(self.b) else 2

    def trick(self):
        winner = self.lay(1)
        message = WINS_TRICK
        while winner == 0:
            print(TIE)
            message = WINS_WAR
            if deck_size(self.a) < 4 or deck_size(self.b) < 4:
                print(CANNOT_FINISH.format(loser=3 - self.leader()))
                return False
            winner = self.lay(4)
        for table in (self.table1, self.table2):
            while table:
                self.give(winner, table.pop(0))
        print(message.format(winner=winner))
        return True


def play_round():
    game = Game()
    going = True
    tricks = 0
    while going and game.a and game.b:
        going = game.trick()
        print(PILES.format(count1=deck_size(game.a), count2=deck_size(game.b)))
        tricks += 1
        if going and tricks == 100:
            print(LIMIT_REACHED)
            going = False
    winner = game.leader()
    clean_up(game.a)
    clean_up(game.b)
    return winner
