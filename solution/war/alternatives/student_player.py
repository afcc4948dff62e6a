"""Model-written: a small Player class, and a function each for the deal, a war and the end."""


def deck_size(head):
    size = 0
    card = head
    while not empty(card):
        size = size + 1
        card = card.nextptr
    return size


def search(head, spot):
    place = 0
    card = head
    while not empty(card) and place != spot:
        card = card.nextptr
        place = place + 1
    return card


def copy_card(card):
    twin = Card(card.rank, card.type)
    twin.nextptr = None
    return twin


def remove_deck(head, spot):
    target = search(head, spot)
    if empty(target):
        return head
    following = target.nextptr
    target.nextptr = None
    if target is head:
        return following
    previous = search(head, spot - 1)
    previous.nextptr = following
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    bottom = search(head, deck_size(head) - 1)
    bottom.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    if card1.rank == card2.rank:
        return 0
    return 2


def move_card_back(head):
    if empty(head) or empty(head.nextptr):
        return head
    new_top = head.nextptr
    bottom = search(head, deck_size(head) - 1)
    bottom.nextptr = head
    head.nextptr = None
    return new_top


def clean_up(head):
    while not empty(head):
        old = head
        head = head.nextptr
        old.nextptr = None


class Player:
    def __init__(self, number):
        self.number = number
        self.pile = None
        self.played = []

    def size(self):
        return deck_size(self.pile)

    def gain(self, card):
        self.pile = insert_back_deck(self.pile, card)

    def play(self):
        card = self.pile
        self.pile = remove_deck(self.pile, 0)
        self.played.append(card)
        return card


def deal_to(red, blue):
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    receiver = red
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        receiver.gain(card)
        receiver = blue if receiver is red else red


def face_off(red, blue):
    red_card = red.play()
    blue_card = blue.play()
    print(PLAYS.format(card1=red_card.type, card2=blue_card.type))
    return compare_card(red_card, blue_card)


def end_with(red, blue):
    best = blue if blue.size() > red.size() else red
    clean_up(red.pile)
    clean_up(blue.pile)
    return best.number


def play_round():
    red = Player(1)
    blue = Player(2)
    deal_to(red, blue)
    for _ in range(TRICK_LIMIT):
        red.played = []
        blue.played = []
        template = WINS_TRICK
        outcome = face_off(red, blue)
        while outcome == 0:
            print(TIE)
            if red.size() <= FACE_DOWN or blue.size() <= FACE_DOWN:
                winner = end_with(red, blue)
                print(CANNOT_FINISH.format(loser=3 - winner))
                return winner
            for _ in range(FACE_DOWN):
                red.play()
                blue.play()
            template = WINS_WAR
            outcome = face_off(red, blue)
        taker = red if outcome == 1 else blue
        for card in red.played + blue.played:
            taker.gain(card)
        print(template.format(winner=taker.number))
        print(PILES.format(count1=red.size(), count2=blue.size()))
        if red.size() == 0 or blue.size() == 0:
            return end_with(red, blue)
    print(LIMIT_REACHED)
    return end_with(red, blue)
