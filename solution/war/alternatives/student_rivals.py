"""Model-written: a student whose two Side objects know each other, copy cards and keep counts."""


def deck_size(head):
    length = 0
    while head:
        head = head.nextptr
        length += 1
    return length


def search(head, spot):
    if not 0 <= spot < deck_size(head):
        return None
    cur = head
    for step in range(spot):
        cur = cur.nextptr
    return cur


def copy_card(card):
    twin = Card(card.rank, card.type, None)
    return twin


def remove_deck(head, spot):
    if head and spot == 0:
        old, head = head, head.nextptr
        old.nextptr = None
        return head
    prev = search(head, spot - 1)
    if prev and prev.nextptr:
        victim = prev.nextptr
        prev.nextptr = victim.nextptr
        victim.nextptr = None
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    tmp = head
    while tmp.nextptr:
        tmp = tmp.nextptr
    tmp.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank < card2.rank:
        return 2
    if card1.rank > card2.rank:
        return 1
    return 0


def move_card_back(head):
    if head and head.nextptr:
        top = head
        head = top.nextptr
        top.nextptr = None
        insert_back_deck(head, top)
    return head


def clean_up(head):
    while head:
        saved = head.nextptr
        head.nextptr = None
        head = saved


class Side:
    def __init__(self, number):
        self.number = number
        self.pile = None
        self.count = 0
        self.shown = []
        self.rival = None

    def take(self, card):
        self.pile = insert_back_deck(self.pile, copy_card(card))
        self.count += 1

    def lay(self):
        face = copy_card(self.pile)
        self.pile = remove_deck(self.pile, 0)
        self.count -= 1
        self.shown.append(face)
        return face

    def can_fight(self):
        return self.count > FACE_DOWN

    def hide_cards(self):
        for n in range(FACE_DOWN):
            self.lay()

    def hand_over(self, receiver):
        while self.shown:
            receiver.take(self.shown.pop(0))


def face_off(red, blue):
    c1 = red.lay()
    c2 = blue.lay()
    print(PLAYS.format(card1=str(c1), card2=str(c2)))
    return {0: None, 1: red, 2: blue}[compare_card(c1, c2)]


def in_front(red, blue):
    return blue if blue.count > red.count else red


def play_round():
    red, blue = Side(1), Side(2)
    red.rival, blue.rival = blue, red
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    getting = red
    while deck:
        idx = random.randrange(0, deck_size(deck))
        getting.take(search(deck, idx))
        deck = remove_deck(deck, idx)
        getting = getting.rival

    tricks_left = TRICK_LIMIT
    champ = None
    while champ is None:
        strong = face_off(red, blue)
        had_war = strong is None
        while strong is None:
            print(TIE)
            if not (red.can_fight() and blue.can_fight()):
                champ = in_front(red, blue)
                print(CANNOT_FINISH.format(loser=champ.rival.number))
                break
            red.hide_cards()
            blue.hide_cards()
            strong = face_off(red, blue)
        if champ is not None:
            break
        red.hand_over(strong)
        blue.hand_over(strong)
        text = WINS_WAR if had_war else WINS_TRICK
        print(text.format(winner=strong.number))
        print(PILES.format(count1=red.count, count2=blue.count))
        tricks_left -= 1
        if strong.rival.count == 0:
            champ = strong
        elif tricks_left == 0:
            print(LIMIT_REACHED)
            champ = in_front(red, blue)

    for side in (red, blue):
        clean_up(side.pile)
        side.pile = side.rival = None
    return champ.number
