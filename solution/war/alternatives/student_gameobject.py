"""Model-written: one Game class that keeps everything in self, with a method for each step."""


def deck_size(head):
    length = 0
    node = head
    while not empty(node):
        node = node.nextptr
        length += 1
    return length


def search(head, spot):
    node = head
    index = 0
    while not empty(node):
        if index == spot:
            return node
        node = node.nextptr
        index += 1
    return None


def copy_card(card):
    duplicate = Card(card.rank, card.type)
    duplicate.nextptr = None
    return duplicate


def remove_deck(head, spot):
    node = search(head, spot)
    if node is None:
        return head
    after = node.nextptr
    node.nextptr = None
    if node is head:
        return after
    search(head, spot - 1).nextptr = after
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    node = head
    while node.nextptr is not None:
        node = node.nextptr
    node.nextptr = card
    return head


def compare_card(card1, card2):
    outcome = 0
    if card1.rank > card2.rank:
        outcome = 1
    if card1.rank < card2.rank:
        outcome = 2
    return outcome


def move_card_back(head):
    if empty(head):
        return head
    rest = remove_deck(head, 0)
    return insert_back_deck(rest, head)


def clean_up(head):
    node = head
    while not empty(node):
        after = node.nextptr
        node.nextptr = None
        node = after


class Game:
    def __init__(self):
        self.player1 = None
        self.player2 = None
        self.table1 = []
        self.table2 = []
        self.tricks = 0
        self.over = False

    def add(self, who, card):
        if who == 1:
            self.player1 = insert_back_deck(self.player1, card)
        else:
            self.player2 = insert_back_deck(self.player2, card)

    def deal(self):
        deck = open_card_deck()
        print(DECK_HAS.format(count=deck_size(deck)))
        who = FIRST_DEALT
        while deck is not None:
            spot = random.randrange(deck_size(deck))
            card = search(deck, spot)
            deck = remove_deck(deck, spot)
            self.add(who, card)
            who = 3 - who

    def put_down(self):
        self.table1.append(self.player1)
        self.player1 = remove_deck(self.player1, 0)
        self.table2.append(self.player2)
        self.player2 = remove_deck(self.player2, 0)

    def flip(self):
        self.put_down()
        c1 = self.table1[-1]
        c2 = self.table2[-1]
        print(PLAYS.format(card1=c1, card2=c2))
        return compare_card(c1, c2)

    def can_war(self):
        smallest = min(deck_size(self.player1), deck_size(self.player2))
        return smallest > FACE_DOWN

    def leader(self):
        if deck_size(self.player2) > deck_size(self.player1):
            return 2
        return 1

    def pick_up(self, who):
        for card in self.table1:
            self.add(who, card)
        for card in self.table2:
            self.add(who, card)
        self.table1 = []
        self.table2 = []

    def trick(self):
        had_war = False
        best = self.flip()
        while best == 0:
            had_war = True
            print(TIE)
            if not self.can_war():
                if self.leader() == 1:
                    print(CANNOT_FINISH.format(loser=2))
                else:
                    print(CANNOT_FINISH.format(loser=1))
                self.over = True
                return
            for i in range(FACE_DOWN):
                self.put_down()
            best = self.flip()
        self.pick_up(best)
        if had_war:
            print(WINS_WAR.format(winner=best))
        else:
            print(WINS_TRICK.format(winner=best))
        print(PILES.format(count1=deck_size(self.player1), count2=deck_size(self.player2)))
        self.tricks += 1
        if empty(self.player1) or empty(self.player2):
            self.over = True
        elif self.tricks >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            self.over = True


def play_round():
    game = Game()
    game.deal()
    while not game.over:
        game.trick()
    winner = game.leader()
    clean_up(game.player1)
    clean_up(game.player2)
    return winner
