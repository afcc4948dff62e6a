"""Model-written: a Game class that seeds the generator again."""


def deck_size(head):
    return 0 if empty(head) else deck_size(head.nextptr) + 1


def search(head, spot):
    if empty(head):
        return None
    elif spot == 0:
        return head
    else:
        return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type, None)


def remove_deck(head, spot):
    if empty(head):
        return head
    elif spot == 0:
        after = head.nextptr
        head.nextptr = None
        return after
    else:
        head.nextptr = remove_deck(head.nextptr, spot - 1)
        return head


def insert_back_deck(head, card):
    if empty(head):
        return copy_card(card)
    head.nextptr = insert_back_deck(head.nextptr, card)
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 2 if card1.rank < card2.rank else 1


def move_card_back(head):
    if empty(head):
        return head
    return insert_back_deck(remove_deck(head, 0), head)


def clean_up(head):
    if not empty(head):
        clean_up(head.nextptr)
        head.nextptr = None


class Game:
    def __init__(self):
        random.seed(0)
        self.piles = {1: None, 2: None}
        deck = open_card_deck()
        print(DECK_HAS.format(count=deck_size(deck)))
        for n in range(deck_size(deck)):
            spot = random.randrange(deck_size(deck))
            card = search(deck, spot)
            deck = remove_deck(deck, spot)
            self.add(1 + n % 2, card)

    def add(self, player, card):
        self.piles[player] = insert_back_deck(self.piles[player], card)

    def pop(self, player):
        card = self.piles[player]
        self.piles[player] = remove_deck(card, 0)
        return card

    def size(self, player):
        return deck_size(self.piles[player])

    def behind(self):
        return 1 if self.size(1) < self.size(2) else 2

    def trick(self):
        first = [self.pop(1)]
        second = [self.pop(2)]
        while True:
            print(PLAYS.format(card1=first[-1].type, card2=second[-1].type))
            winner = compare_card(first[-1], second[-1])
            if winner:
                break
            print(TIE)
            if self.size(self.behind()) < 4:
                print(CANNOT_FINISH.format(loser=self.behind()))
                return False
            for _ in range(4):
                first.append(self.pop(1))
                second.append(self.pop(2))
        for card in first + second:
            self.add(winner, card)
        print(PILES.format(count1=self.size(1), count2=self.size(2)))
        print((WINS_TRICK if len(first) == 1 else WINS_WAR).format(winner=winner))
        return self.size(self.behind()) > 0


def play_round():
    game = Game()
    count = 0
    while game.trick():
        count += 1
        if count == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
    loser = game.behind()
    clean_up(game.piles[loser])
    return 3 - loser
