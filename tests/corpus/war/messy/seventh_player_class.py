"""Model-written: a Player class with draw and take methods."""


class Player:
    def __init__(self, number):
        self.number = number
        self.pile = None

    def draw(self):
        card = self.pile
        self.pile = remove_deck(self.pile, 0)
        return card

    def take(self, card):
        self.pile = insert_back_deck(self.pile, card)

    def size(self):
        return deck_size(self.pile)


def play_round():
    one = Player(1)
    two = Player(2)
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    current = one
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        current.take(card)
        current = two if current is one else one

    tricks = 0
    while one.size() > 0 and two.size() > 0:
        if tricks >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        table = [one.draw(), two.draw()]
        print(PLAYS.format(card1=table[-2], card2=table[-1]))
        message = WINS_TRICK
        while compare_card(table[-2], table[-1]) == 0:
            print(TIE)
            message = WINS_WAR
            if one.size() < FACE_DOWN or two.size() < FACE_DOWN:
                loser = one if one.size() < two.size() else two
                print(CANNOT_FINISH.format(loser=loser.number))
                return 3 - loser.number
            for _ in range(FACE_DOWN):
                table.append(one.draw())
                table.append(two.draw())
            print(PLAYS.format(card1=table[-2], card2=table[-1]))
            tricks += 1
        winner = one if compare_card(table[-2], table[-1]) == 1 else two
        for card in table:
            winner.take(card)
        print(message.format(winner=winner.number))
        print(PILES.format(count1=one.size(), count2=two.size()))
        tricks += 1

    result = 1 if one.size() > two.size() else 2
    del one
    del two
    return result
