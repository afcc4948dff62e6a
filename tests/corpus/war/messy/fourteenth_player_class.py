"""A Player class with methods."""


def deck_size(head):
    n = 0
    while head != None:
        n += 1
        head = head.nextptr
    return n


def search(head, spot):
    if head is None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    return Card(card.rank, card.type, card.nextptr)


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
    if card1.rank == card2.rank:
        return 0
    if card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    second = head.nextptr
    head.nextptr = None
    last = second
    while last.nextptr != None:
        last = last.nextptr
    last.nextptr = head
    return second


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


class Player:
    def __init__(self):
        self.pile = None
        self.laid = []

    def take(self, card):
        self.pile = insert_back_deck(self.pile, card)

    def lay(self):
        self.laid.append(self.pile)
        self.pile = remove_deck(self.pile, 0)
        return self.laid[-1]

    def size(self):
        return deck_size(self.pile)


def finish(a, b):
    winner = 1 if a.size() > b.size() else 2
    clean_up(a.pile)
    clean_up(b.pile)
    return winner


def play_round():
    deck = open_card_deck()
    total = deck_size(deck)
    print(DECK_HAS.format(count=total))
    a, b = Player(), Player()
    for i in range(total):
        spot = random.randrange(total - i)
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        [a, b][i % 2].take(card)
    for trick in range(TRICK_LIMIT):
        a.laid = []
        b.laid = []
        message = WINS_TRICK
        while True:
            print(PLAYS.format(card1=a.lay(), card2=b.lay()))
            w = compare_card(a.laid[-1], b.laid[-1])
            if w:
                break
            print(TIE)
            message = WINS_WAR
            if a.size() <= 4 or b.size() <= 4:
                result = finish(a, b)
                print(CANNOT_FINISH.format(loser=result))
                return result
            for i in range(FACE_DOWN):
                a.lay()
                b.lay()
        for card in a.laid + b.laid:
            [a, b][w - 1].take(card)
        print(message.format(winner=w))
        print(PILES.format(count1=a.size(), count2=b.size()))
        if a.size() == 0 or b.size() == 0:
            return finish(a, b)
    print(LIMIT_REACHED)
    return finish(a, b)
