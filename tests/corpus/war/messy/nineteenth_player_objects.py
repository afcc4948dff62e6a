class Player:
    def __init__(self, number):
        self.number = number
        self.pile = None
        self.played = []

    def size(self):
        return deck_size(self.pile)

    def take(self, card):
        self.pile = insert_back_deck(self.pile, card)

    def play(self):
        card = self.pile
        self.pile = remove_deck(self.pile, 0)
        self.played.append(card)
        return card


def deck_size(head):
    size = 0
    node = head
    while node is not None:
        size += 1
        node = node.nextptr
    return size


def search(head, spot):
    if spot not in range(deck_size(head)):
        return None
    node = head
    for _ in range(spot):
        node = node.nextptr
    return node


def copy_card(card):
    return Card(card.rank, card.type, card.nextptr)


def remove_deck(head, spot):
    node = search(head, spot)
    if node is None:
        return head
    if node is head:
        head = node.nextptr
    else:
        search(head, spot - 1).nextptr = node.nextptr
    node.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    node = head
    while node.nextptr is not None:
        node = node.nextptr
    node.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    elif card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    second = head.nextptr
    head.nextptr = None
    return insert_back_deck(second, head)


def clean_up(head):
    node = head
    while node is not None:
        following = node.nextptr
        node.nextptr = None
        node = following


class Game:
    def __init__(self):
        self.one = Player(1)
        self.two = Player(2)
        self.tricks = 0

    def deal(self):
        deck = open_card_deck()
        print(DECK_HAS.format(count=deck_size(deck)))
        now, later = self.one, self.two
        while deck is not None:
            spot = random.randrange(deck_size(deck))
            card = search(deck, spot)
            deck = remove_deck(deck, spot)
            now.take(card)
            now, later = later, now

    def flip(self):
        self.tricks += 1
        card1 = self.one.play()
        card2 = self.two.play()
        print(PLAYS.format(card1=card1, card2=card2))
        return compare_card(card1, card2)

    def standings(self):
        if self.one.size() >= self.two.size():
            return self.one, self.two
        return self.two, self.one

    def run(self):
        while self.one.size() > 0 and self.two.size() > 0:
            if self.tricks >= TRICK_LIMIT:
                print(LIMIT_REACHED)
                break
            message = WINS_TRICK
            result = self.flip()
            while result == 0:
                print(TIE)
                ahead, behind = self.standings()
                if behind.size() <= FACE_DOWN + 1:
                    print(CANNOT_FINISH.format(loser=behind.number))
                    return behind.number
                for _ in range(FACE_DOWN):
                    self.one.play()
                    self.two.play()
                message = WINS_WAR
                result = self.flip()
            winner = self.one if result == 1 else self.two
            print(message.format(winner=winner.number))
            print(PILES.format(count1=self.one.size(), count2=self.two.size()))
            for card in self.one.played + self.two.played:
                winner.take(card)
            self.one.played = []
            self.two.played = []
        return self.standings()[0].number


def play_round():
    game = Game()
    game.deal()
    winner = game.run()
    clean_up(game.one.pile)
    clean_up(game.two.pile)
    return winner
