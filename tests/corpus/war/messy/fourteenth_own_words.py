"""Types every message by hand."""


def deck_size(head):
    total = 0
    cur = head
    while not empty(cur):
        cur = cur.nextptr
        total = total + 1
    return total


def search(head, spot):
    if head == None or spot < 0:
        return None
    k = 0
    while k < spot and head.nextptr != None:
        head = head.nextptr
        k += 1
    return head


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        old = head
        head = head.nextptr
        old.nextptr = None
    else:
        p = head
        for i in range(1, spot):
            p = p.nextptr
        p.nextptr = p.nextptr.nextptr
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    cur = head
    while cur.nextptr != None:
        cur = cur.nextptr
    cur.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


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
    while head.nextptr != None:
        old = head
        head = head.nextptr
        old.nextptr = None


def play_round():
    cards = open_card_deck()
    print("The deck has 52 cards.")
    me = None
    you = None
    who = 1
    while cards != None:
        num = random.randrange(deck_size(cards))
        c = copy_card(search(cards, num))
        cards = remove_deck(cards, num)
        if who == 1:
            me = insert_back_deck(me, c)
            who = 2
        else:
            you = insert_back_deck(you, c)
            who = 1
    rounds = 0
    while me != None and you != None and rounds < 1000:
        rounds += 1
        print("Player 1 plays " + me.type + ", Player 2 plays " + you.type)
        r = compare_card(me, you)
        many = 1
        word = "trick"
        if r == 0:
            print("Tie! WAR!")
            if deck_size(me) < 5:
                print("Player 1 can't finish the war.")
                return "Player 2"
            c1 = search(me, 4)
            c2 = search(you, 4)
            print("Player 1 plays " + c1.type + ", Player 2 plays " + c2.type)
            r = compare_card(c1, c2)
            many = 5
            word = "war"
        if r == 1:
            for i in range(many):
                me = move_card_back(me)
            for i in range(many):
                me = insert_back_deck(me, copy_card(you))
                you = remove_deck(you, 0)
            print("Player 1 wins the " + word + "!")
        else:
            for i in range(many):
                you = move_card_back(you)
            for i in range(many):
                you = insert_back_deck(you, copy_card(me))
                me = remove_deck(me, 0)
            print("Player 2 wins the " + word + "!")
        print("Piles: player 1 has", deck_size(me), "player 2 has", deck_size(you))
    if me != None and you != None:
        print("Trick limit reached.")
    best = "Player 1" if deck_size(me) >= deck_size(you) else "Player 2"
    clean_up(me)
    clean_up(you)
    return best
