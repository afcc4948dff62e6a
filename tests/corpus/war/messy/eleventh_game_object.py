"""A Game class with one short method for each job."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    link = head
    seen = 0
    while link != None:
        if seen == spot:
            return link
        link = link.nextptr
        seen += 1
    return None


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    spare = search(head, spot)
    if spot == 0:
        head = head.nextptr
    else:
        search(head, spot - 1).nextptr = spare.nextptr
    spare.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        link = head
        while link.nextptr:
            link = link.nextptr
        link.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    link = head
    while link.nextptr != None:
        link = link.nextptr
    spare = head.nextptr
    link.nextptr = head
    head.nextptr = None
    return spare


def clean_up(head):
    if not empty(head):
        clean_up(head.nextptr)
        head.nextptr = None


class Game:
    def __init__(self):
        self.left = None
        self.right = None
        self.tricks = 0

    def deal(self, deck):
        while deck is not None:
            card = search(deck, random.randrange(deck_size(deck)))
            deck = remove_deck(deck, self.position(deck, card))
            if deck_size(self.left) > deck_size(self.right):
                card.nextptr = self.right
                self.right = card
            else:
                card.nextptr = self.left
                self.left = card

    def position(self, deck, card):
        spot = 0
        while search(deck, spot) is not card:
            spot += 1
        return spot

    def lay(self):
        pair = (self.left, self.right)
        self.left = remove_deck(self.left, 0)
        self.right = remove_deck(self.right, 0)
        return pair

    def leader(self):
        return 1 if deck_size(self.left) >= deck_size(self.right) else 2

    def trick(self):
        laid = [self.lay()]
        up = laid[0]
        print(PLAYS.format(card1=up[0], card2=up[1]))
        while compare_card(*up) == 0:
            print(TIE)
            if deck_size(self.left) < 4 or deck_size(self.right) < 4:
                print(CANNOT_FINISH.format(loser=3 - self.leader()))
                return
            extra = [self.lay() for _ in range(FACE_DOWN + 1)]
            laid += extra
            up = extra[0]
            print(PLAYS.format(card1=up[0], card2=up[1]))
        winner = compare_card(*up)
        for card in [pair[0] for pair in laid] + [pair[1] for pair in laid]:
            if winner == 1:
                self.left = insert_back_deck(self.left, card)
            else:
                self.right = insert_back_deck(self.right, card)
        print((WINS_TRICK if len(laid) == 1 else WINS_WAR).format(winner=winner))
        print(PILES.format(count1=deck_size(self.left), count2=deck_size(self.right)))


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    game = Game()
    game.deal(deck)
    while game.left is not None and game.right is not None:
        if game.tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        game.trick()
        game.tricks += 1
    winner = game.leader()
    clean_up(game.left)
    clean_up(game.right)
    return winner
