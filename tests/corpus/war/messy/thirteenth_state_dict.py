"""Passes one dictionary of game state to every helper."""


def deck_size(head):
    counter = 0
    ptr = head
    while ptr != None:
        counter = counter + 1
        ptr = ptr.nextptr
    return counter


def search(head, spot):
    if empty(head):
        return None
    counter = 0
    while head.nextptr != None and counter != spot:
        head = head.nextptr
        counter += 1
    return head


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot > deck_size(head) - 1:
        return head
    ptr = head
    if spot == 0:
        head = head.nextptr
    else:
        for counter in range(spot):
            prev = ptr
            ptr = ptr.nextptr
        prev.nextptr = ptr.nextptr
    ptr.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    ptr = head
    while ptr.nextptr != None:
        ptr = ptr.nextptr
    ptr.nextptr = card
    return head


def compare_card(card1, card2):
    tmp = 0
    if card1.rank > card2.rank:
        tmp = 1
    if card2.rank > card1.rank:
        tmp = 2
    return tmp


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    tmp = head.nextptr
    ptr = tmp
    while ptr.nextptr is not None:
        ptr = ptr.nextptr
    ptr.nextptr = head
    head.nextptr = None
    return tmp


def clean_up(head):
    while head:
        tmp = head.nextptr
        head.nextptr = None
        head = tmp


def draw(g, who):
    card = g[who]
    g[who] = remove_deck(g[who], 0)
    g["table"][who].append(card)
    return card


def flip(g):
    a = draw(g, 1)
    b = draw(g, 2)
    print(PLAYS.format(card1=a.type, card2=b.type))
    return compare_card(a, b)


def game_over(g):
    clean_up(g[1])
    clean_up(g[2])
    if deck_size(g[1]) >= deck_size(g[2]):
        return 1
    return 2


def play_round():
    g = {"deck": open_card_deck(), 1: None, 2: None, "tricks": 0}
    print(DECK_HAS.format(count=deck_size(g["deck"])))
    who = FIRST_DEALT
    while g["deck"]:
        i = random.randrange(deck_size(g["deck"]))
        g[who] = insert_back_deck(g[who], copy_card(search(g["deck"], i)))
        g["deck"] = remove_deck(g["deck"], i)
        who = 3 - who
    while True:
        g["table"] = {1: [], 2: []}
        g["line"] = WINS_TRICK
        who = flip(g)
        while who == 0:
            print(TIE)
            g["line"] = WINS_WAR
            if not (deck_size(g[1]) > 4 and deck_size(g[2]) > 4):
                print(CANNOT_FINISH.format(loser=1 if deck_size(g[1]) < deck_size(g[2]) else 2))
                return game_over(g)
            for i in range(FACE_DOWN + 1):
                who = flip(g)
        for card in g["table"][3 - who] + g["table"][who]:
            g[who] = insert_back_deck(g[who], card)
        print(g["line"].format(winner=who))
        print(PILES.format(count1=deck_size(g[1]), count2=deck_size(g[2])))
        g["tricks"] += 1
        if not g[1] or not g[2]:
            return game_over(g)
        if g["tricks"] == TRICK_LIMIT:
            print(LIMIT_REACHED)
            return game_over(g)
