"""Each pile is a dictionary with a head, a tail and a size."""


def deck_size(head):
    cards = 0
    cur = head
    while not empty(cur):
        cards += 1
        cur = cur.nextptr
    return cards


def search(head, spot):
    found = None
    cur = head
    position = 0
    while not empty(cur) and found is None:
        if position == spot:
            found = cur
        position += 1
        cur = cur.nextptr
    return found


def copy_card(card):
    return Card(card.rank, card.type, nextptr=None)


def remove_deck(head, spot):
    if empty(head) or spot < 0:
        return head
    behind, cur = None, head
    for _ in range(spot):
        behind, cur = cur, cur.nextptr
        if empty(cur):
            return head
    if behind:
        behind.nextptr = cur.nextptr
    else:
        head = cur.nextptr
    cur.nextptr = None
    return head


def find_tail(head):
    while not empty(head.nextptr):
        head = head.nextptr
    return head


def insert_back_deck(head, card):
    if empty(head):
        return card
    find_tail(head).nextptr = card
    return head


def compare_card(card1, card2):
    if card2.rank < card1.rank:
        return 1
    return 0 if card2.rank == card1.rank else 2


def move_card_back(head):
    if empty(head) or empty(head.nextptr):
        return head
    second = head.nextptr
    find_tail(head).nextptr = head
    head.nextptr = None
    return second


def clean_up(head):
    cur = head
    while not empty(cur):
        cur.nextptr, cur = None, cur.nextptr


def new_queue():
    return {"head": None, "tail": None, "size": 0}


def enqueue(queue, card):
    if queue["size"] == 0:
        queue["head"] = card
    else:
        queue["tail"].nextptr = card
    queue["tail"] = card
    queue["size"] += 1


def dequeue(queue):
    card = queue["head"]
    queue["head"] = card.nextptr
    card.nextptr = None
    queue["size"] -= 1
    return card


def one_trick(q1, q2):
    down1, down2 = [dequeue(q1)], [dequeue(q2)]
    while True:
        print(PLAYS.format(card1=down1[-1], card2=down2[-1]))
        taker = compare_card(down1[-1], down2[-1])
        if taker != 0:
            break
        print(TIE)
        if not (q1["size"] > FACE_DOWN and q2["size"] > FACE_DOWN):
            return "short"
        down1.extend(dequeue(q1) for _ in range(FACE_DOWN + 1))
        down2.extend(dequeue(q2) for _ in range(FACE_DOWN + 1))
    for card in [*down1, *down2]:
        enqueue(q1 if taker == 1 else q2, card)
    print((WINS_WAR if len(down1) > 1 else WINS_TRICK).format(winner=taker))
    print(PILES.format(count1=q1["size"], count2=q2["size"]))
    return "out" if 0 in (q1["size"], q2["size"]) else "go on"


def play_round():
    q1, q2 = new_queue(), new_queue()
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    receiver, waiting = q1, q2
    for size in range(deck_size(deck), 0, -1):
        spot = random.randrange(size)
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        enqueue(receiver, card)
        receiver, waiting = waiting, receiver
    state, done = "go on", 0
    while state == "go on" and done < TRICK_LIMIT:
        state = one_trick(q1, q2)
        done += 1
    second_wins = q2["size"] > q1["size"]
    if state == "go on":
        print(LIMIT_REACHED)
    if state == "short":
        print(CANNOT_FINISH.format(loser=1 if second_wins else 2))
    clean_up(q1["head"])
    clean_up(q2["head"])
    return 2 if second_wins else 1
