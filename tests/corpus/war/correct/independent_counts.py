"""Keeps the sizes in variables, cuts and splices whole runs of cards, and prints f-strings."""


def deck_size(head):
    total, node = 0, head
    while node:
        total, node = total + 1, node.nextptr
    return total


def search(head, spot):
    at, node = 0, head
    while node and at < spot:
        at, node = at + 1, node.nextptr
    return node if at == spot else None


def copy_card(card):
    rank, name = card.rank, card.type
    return Card(rank, name)


def remove_deck(head, spot):
    node = search(head, spot)
    if not node:
        return head
    after, node.nextptr = node.nextptr, None
    if node is head:
        return after
    walker = head
    while walker.nextptr is not node:
        walker = walker.nextptr
    walker.nextptr = after
    return head


def insert_back_deck(head, card):
    return join(head, card)


def compare_card(card1, card2):
    return 0 if card1.rank == card2.rank else 2 if card1.rank < card2.rank else 1


def move_card_back(head):
    if not head:
        return None
    top, rest = cut(head, 1)
    return join(rest, top)


def clean_up(head):
    while head:
        _, head = cut(head, 1)


def join(front, back):
    if not front:
        return back
    end = front
    while end.nextptr:
        end = end.nextptr
    end.nextptr = back
    return front


def cut(head, length):
    end = head
    for _ in range(length - 1):
        end = end.nextptr
    rest, end.nextptr = end.nextptr, None
    return head, rest


def play_round():
    stock = open_card_deck()
    left = deck_size(stock)
    print(f"The deck has {left} cards.")
    hand1, hand2, n1, n2 = None, None, 0, 0
    while left > 0:
        r = random.randint(0, left - 1)
        drawn, stock = search(stock, r), remove_deck(stock, r)
        left -= 1
        if n1 == n2:
            hand1, n1 = insert_back_deck(hand1, drawn), n1 + 1
        else:
            hand2, n2 = insert_back_deck(hand2, drawn), n2 + 1
    trick = 1
    stake = 1
    while 0 < stake <= min(n1, n2) and trick <= TRICK_LIMIT:
        x, y = search(hand1, stake - 1), search(hand2, stake - 1)
        print(f"Player 1 plays {x.type}. Player 2 plays {y.type}.")
        who = compare_card(x, y)
        if who:
            run1, hand1 = cut(hand1, stake)
            run2, hand2 = cut(hand2, stake)
            if who == 1:
                hand1, n1, n2 = join(hand1, join(run1, run2)), n1 + stake, n2 - stake
            else:
                hand2, n1, n2 = join(hand2, join(run1, run2)), n1 - stake, n2 + stake
            print(f"Player {who} wins the {'war' if stake > 1 else 'trick'}.")
            print(f"Piles: player 1 has {n1}, player 2 has {n2}.")
            trick, stake = trick + 1, 1
        else:
            print("Tie! W-A-R!")
            stake += 1 + FACE_DOWN
    best, worst = (1, 2) if n1 >= n2 else (2, 1)
    if stake > 1:
        print(f"Player {worst} cannot finish the war.")
    elif n1 and n2:
        print("Trick limit reached.")
    clean_up(join(hand1, hand2))
    return best
