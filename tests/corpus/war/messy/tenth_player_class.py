"""Model-written: a Player class that wraps a pile and the cards it has laid."""


class Player:
    def __init__(self, number):
        self.number = number
        self.pile = None
        self.laid = []

    def size(self):
        return deck_size(self.pile)

    def take(self, card):
        self.pile = insert_back_deck(self.pile, card)

    def lay(self):
        if self.pile is not None:
            card = self.pile
            self.pile = remove_deck(self.pile, 0)
            self.laid.append(card)
        return self.laid[-1]

    def beat(self, other):
        for card in self.laid + other.laid:
            self.take(card)
        self.laid = []
        other.laid = []


def play_round():
    deck = open_card_deck()
    first = Player(1)
    second = Player(2)
    print(DECK_HAS.format(count=deck_size(deck)))
    current = first
    while not empty(deck):
        index = random.randrange(deck_size(deck))
        card = search(deck, index)
        deck = remove_deck(deck, index)
        current.take(card)
        current = second if current is first else first

    tricks = 0
    winner = first
    while first.size() and second.size():
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        tricks += 1
        c1, c2 = first.lay(), second.lay()
        print(PLAYS.format(card1=c1, card2=c2))
        while compare_card(c1, c2) == 0:
            print(TIE)
            if first.size() == 0 or second.size() == 0:
                loser = first if first.size() < second.size() else second
                print(CANNOT_FINISH.format(loser=loser.number))
                clean_up(first.pile)
                clean_up(second.pile)
                return 3 - loser.number
            for _ in range(FACE_DOWN + 1):
                c1, c2 = first.lay(), second.lay()
            print(PLAYS.format(card1=c1, card2=c2))
        if compare_card(c1, c2) == 1:
            winner, loser = first, second
        else:
            winner, loser = second, first
        winner.beat(loser)
        if len(winner.laid) > 1:
            print(WINS_WAR.format(winner=winner.number))
        else:
            print(WINS_TRICK.format(winner=winner.number))
        print(PILES.format(count1=first.size(), count2=second.size()))

    clean_up(winner.pile)
    return winner.number
