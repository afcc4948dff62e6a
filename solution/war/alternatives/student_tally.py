"""Model-written: global dicts with a running tally of cards, copies in the deal, f-strings."""

import random

piles = {1: None, 2: None}
tally = {1: 0, 2: 0, "tricks": 0}


def deck_size(head):
    n = 0
    while head:
        n += 1
        head = head.nextptr
    return n


def search(head, spot):
    if not 0 <= spot < deck_size(head):
        return None
    steps = 0
    while steps < spot:
        head = head.nextptr
        steps += 1
    return head


def copy_card(card):
    r = card.rank
    t = card.type
    return Card(r, t, None)


def remove_deck(head, spot):
    prev = None
    cur = head
    pos = 0
    while cur and pos != spot:
        prev = cur
        cur = cur.nextptr
        pos += 1
    if not cur:
        return head  # never got there
    if prev:
        prev.nextptr = cur.nextptr
    else:
        head = cur.nextptr
    cur.nextptr = None
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    tail = head
    while tail.nextptr:
        tail = tail.nextptr
    tail.nextptr = card
    return head


def compare_card(card1, card2):
    answer = 0
    if card1.rank > card2.rank:
        answer = 1
    if card1.rank < card2.rank:
        answer = 2
    return answer


def move_card_back(head):
    n = deck_size(head)
    if n > 1:
        bottom = search(head, n - 1)
        bottom.nextptr = head
        head = head.nextptr
        bottom.nextptr.nextptr = None
    return head


def clean_up(head):
    while head:
        old = head
        head = head.nextptr
        old.nextptr = None


# every card goes through give and draw so the tally stays right
def give(who, card):
    piles[who] = insert_back_deck(piles[who], card)
    tally[who] += 1


def draw(who):
    top = piles[who]
    piles[who] = top.nextptr
    top.nextptr = None
    tally[who] -= 1
    return top


def new_game():
    tally["tricks"] = 0
    for who in (1, 2):
        piles[who] = None
        tally[who] = 0
    deck = open_card_deck()
    left = deck_size(deck)
    print(f"The deck has {left} cards.")
    who = FIRST_DEALT
    while left > 0:
        x = random.randrange(left)
        give(who, copy_card(search(deck, x)))
        deck = remove_deck(deck, x)
        left -= 1
        who = 3 - who


def whos_ahead():
    if tally[1] < tally[2]:
        return 2
    return 1


def one_trick():
    # False means somebody could not finish a war
    pot = {1: [], 2: []}
    amount = 1
    word = "trick"
    while True:
        for who in (1, 2):
            for i in range(amount):
                pot[who].append(draw(who))
        mine = pot[1][-1]
        yours = pot[2][-1]
        print(f"Player 1 plays {mine.type}. Player 2 plays {yours.type}.")
        w = compare_card(mine, yours)
        if w != 0:
            break
        print("Tie! W-A-R!")
        word = "war"
        amount = FACE_DOWN + 1
        if min(tally[1], tally[2]) < amount:
            print(f"Player {3 - whos_ahead()} cannot finish the war.")
            return False
    for side in (1, 2):
        for card in pot[side]:
            give(w, card)
    print(f"Player {w} wins the {word}.")
    print(f"Piles: player 1 has {tally[1]}, player 2 has {tally[2]}.")
    tally["tricks"] += 1
    return True


def play_round():
    new_game()
    while one_trick():
        if tally[1] == 0 or tally[2] == 0:
            break
        if tally["tricks"] >= TRICK_LIMIT:
            print("Trick limit reached.")
            break
    clean_up(piles[1])
    clean_up(piles[2])
    return whos_ahead()
