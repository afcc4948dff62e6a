"""Model-written: both heads in one Python list, a recursive war, f-strings, early returns."""


def deck_size(head):
    if head is None:
        return 0
    n = 1
    while head.nextptr is not None:
        head = head.nextptr
        n = n + 1
    return n


def search(head, spot):
    if spot < 0:
        return None
    cur = head
    while cur is not None and spot > 0:
        cur = cur.nextptr
        spot = spot - 1
    return cur


def copy_card(card):
    new_card = Card(card.rank, card.type)
    new_card.nextptr = None
    return new_card


def remove_deck(head, spot):
    prev = None
    curr = head
    index = 0
    while curr is not None and index != spot:
        prev = curr
        curr = curr.nextptr
        index = index + 1
    if curr is None:
        return head
    if prev is None:
        head = curr.nextptr
    else:
        prev.nextptr = curr.nextptr
    curr.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    last = search(head, deck_size(head) - 1)
    last.nextptr = card
    return head


def compare_card(card1, card2):
    difference = card1.rank - card2.rank
    if difference > 0:
        answer = 1
    elif difference < 0:
        answer = 2
    else:
        answer = 0
    return answer


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    first = head
    head = remove_deck(head, 0)
    return insert_back_deck(head, first)


def clean_up(head):
    while head is not None:
        done = head
        head = head.nextptr
        done.nextptr = None


def deal(deck):
    piles = [None, None]
    who = 0
    while not empty(deck):
        r = random.randrange(deck_size(deck))
        picked = copy_card(search(deck, r))
        deck = remove_deck(deck, r)
        piles[who] = insert_back_deck(piles[who], picked)
        who = 1 - who
    return piles


def lay(piles, table, how_many):
    for p in range(2):
        for _ in range(how_many):
            table[p].append(piles[p])
            piles[p] = remove_deck(piles[p], 0)


def showdown(table):
    a = table[0][-1]
    b = table[1][-1]
    print(f"Player 1 plays {a.type}. Player 2 plays {b.type}.")
    return compare_card(a, b)


def war(piles, table):
    # gives back 0 if the war cannot be finished
    print("Tie! W-A-R!")
    if min(deck_size(piles[0]), deck_size(piles[1])) <= FACE_DOWN:
        return 0
    lay(piles, table, 4)
    outcome = showdown(table)
    if outcome == 0:
        return war(piles, table)
    return outcome


def leader(piles):
    if deck_size(piles[0]) < deck_size(piles[1]):
        return 2
    return 1


def free_piles(piles):
    for pile in piles:
        clean_up(pile)


def play_round():
    deck = open_card_deck()
    print(f"The deck has {deck_size(deck)} cards.")
    piles = deal(deck)
    for _ in range(1, TRICK_LIMIT + 1):
        table = [[], []]
        lay(piles, table, 1)
        won = showdown(table)
        word = "trick"
        if won == 0:
            word = "war"
            won = war(piles, table)
        if won == 0:
            survivor = leader(piles)
            print(f"Player {3 - survivor} cannot finish the war.")
            free_piles(piles)
            return survivor
        for c in table[0] + table[1]:
            piles[won - 1] = insert_back_deck(piles[won - 1], c)
        print(f"Player {won} wins the {word}.")
        n1 = deck_size(piles[0])
        n2 = deck_size(piles[1])
        print(f"Piles: player 1 has {n1}, player 2 has {n2}.")
        if n1 == 0 or n2 == 0:
            clean_up(piles[won - 1])
            return won
    print("Trick limit reached.")
    champion = leader(piles)
    clean_up(piles[0])
    clean_up(piles[1])
    return champion
