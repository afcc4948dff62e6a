"""Model-written: a queue with front and rear pointers, and an exception for a short war."""


class OutOfCards(Exception):
    pass


class CardQueue:
    def __init__(self):
        self.front = None
        self.rear = None
        self.length = 0

    def enqueue(self, card):
        if self.front is None:
            self.front = card
        else:
            self.rear.nextptr = card
        self.rear = card
        self.length += 1

    def dequeue(self):
        leaving = self.front
        self.front = leaving.nextptr
        leaving.nextptr = None
        self.length -= 1
        return leaving

    def take_all(self, other):
        while other.length > 0:
            self.enqueue(other.dequeue())


def deck_size(head):
    size = 0
    pointer = head
    while pointer:
        size += 1
        pointer = pointer.nextptr
    return size


def search(head, spot):
    if spot < 0:
        return None
    here = head
    while here and spot > 0:
        here = here.nextptr
        spot -= 1
    return here


def copy_card(card):
    same_rank = card.rank
    same_type = card.type
    return Card(same_rank, same_type, None)


def remove_deck(head, spot):
    if not head or spot < 0:
        return head
    if spot == 0:
        second = head.nextptr
        head.nextptr = None
        return second
    previous = head
    for _ in range(spot - 1):
        if previous.nextptr:
            previous = previous.nextptr
    removed = previous.nextptr
    if removed:
        previous.nextptr = removed.nextptr
        removed.nextptr = None
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    last = head
    while last.nextptr:
        last = last.nextptr
    last.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        answer = 1
    elif card1.rank < card2.rank:
        answer = 2
    else:
        answer = 0
    return answer


def move_card_back(head):
    if head and head.nextptr:
        moving = head
        head = moving.nextptr
        moving.nextptr = None
        insert_back_deck(head, moving)
    return head


def clean_up(head):
    while head:
        behind = head
        head = head.nextptr
        behind.nextptr = None


def flip(one, two, stake1, stake2):
    stake1.enqueue(one.dequeue())
    stake2.enqueue(two.dequeue())


def show(stake1, stake2):
    print(PLAYS.format(card1=stake1.rear.type, card2=stake2.rear.type))
    return compare_card(stake1.rear, stake2.rear)


def battle(one, two, stake1, stake2):
    flip(one, two, stake1, stake2)  # the top cards
    taker = show(stake1, stake2)  # first look
    ties = 0
    while taker == 0:
        print(TIE)
        ties += 1
        if not (one.length >= 4 and two.length >= 4):
            raise OutOfCards()
        for _ in range(FACE_DOWN):
            flip(one, two, stake1, stake2)  # face down
        flip(one, two, stake1, stake2)  # face up
        taker = show(stake1, stake2)  # look again
    lucky = one if taker == 1 else two
    lucky.take_all(stake1)
    lucky.take_all(stake2)
    line = WINS_WAR if ties > 0 else WINS_TRICK
    print(line.format(winner=taker))
    print(PILES.format(count1=one.length, count2=two.length))


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    one = CardQueue()
    two = CardQueue()
    while deck:
        where = random.randint(0, deck_size(deck) - 1)
        drawn = search(deck, where)
        deck = remove_deck(deck, where)
        if one.length == two.length:
            one.enqueue(drawn)
        else:
            two.enqueue(drawn)

    stake1 = CardQueue()
    stake2 = CardQueue()
    tricks_left = TRICK_LIMIT
    try:
        while one.length > 0 and two.length > 0 and tricks_left > 0:
            battle(one, two, stake1, stake2)
            tricks_left -= 1
        if one.length != 0 and two.length != 0:
            print(LIMIT_REACHED)
    except OutOfCards:
        print(CANNOT_FINISH.format(loser=2 if one.length >= two.length else 1))

    victor = 1 if two.length <= one.length else 2
    for queue in [one, two, stake1, stake2]:
        clean_up(queue.front)
    return victor
