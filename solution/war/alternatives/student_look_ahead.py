"""Model-written: looks ahead with search, then moves with move_card_back and copies. F-strings."""


def deck_size(head):
    if head is None:
        return 0
    n = 1
    while head.nextptr:
        head = head.nextptr
        n += 1
    return n


def search(head, spot):
    if spot < 0:
        return None
    while head and spot > 0:
        head = head.nextptr
        spot -= 1
    return head


def copy_card(card):
    rank = card.rank
    name = card.type
    return Card(rank, name)


def remove_deck(head, spot):
    prev = None
    cur = head
    pos = 0
    while cur:
        if pos == spot:
            if prev:
                prev.nextptr = cur.nextptr
            else:
                head = cur.nextptr
            cur.nextptr = None
            break
        prev = cur
        cur = cur.nextptr
        pos += 1
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    cur = head
    while cur.nextptr:
        cur = cur.nextptr
    cur.nextptr = card
    return head


def compare_card(card1, card2):
    diff = card1.rank - card2.rank
    if diff > 0:
        return 1
    if diff < 0:
        return 2
    return 0


def move_card_back(head):
    if not head or not head.nextptr:
        return head
    second = head.nextptr
    end = head
    while end.nextptr:
        end = end.nextptr
    end.nextptr = head
    head.nextptr = None
    return second


def clean_up(head):
    while head:
        old = head
        head = head.nextptr
        old.nextptr = None


def play_round():
    deck = open_card_deck()
    print(f"The deck has {deck_size(deck)} cards.")
    player1 = None
    player2 = None
    dealt = 0
    while deck_size(deck) > 0:
        r = random.randint(0, deck_size(deck) - 1)
        new = copy_card(search(deck, r))
        if dealt % 2 == 0:
            player1 = insert_back_deck(player1, new)
        else:
            player2 = insert_back_deck(player2, new)
        deck = remove_deck(deck, r)
        dealt += 1

    winner = 0
    rounds = 0
    while winner == 0:
        # depth is the spot of the face-up cards: nothing moves until somebody wins
        depth = 0
        print(f"Player 1 plays {player1.type}. Player 2 plays {player2.type}.")
        outcome = compare_card(player1, player2)
        while outcome == 0 and winner == 0:
            print("Tie! W-A-R!")
            left1 = deck_size(player1) - depth - 1
            left2 = deck_size(player2) - depth - 1
            if left1 > 3 and left2 > 3:
                depth += 4
                a = search(player1, depth)
                b = search(player2, depth)
                print(f"Player 1 plays {a.type}. Player 2 plays {b.type}.")
                outcome = compare_card(a, b)
            elif left1 < left2:
                print("Player 1 cannot finish the war.")
                winner = 2
            else:
                print("Player 2 cannot finish the war.")
                winner = 1
        if winner != 0:
            break

        if outcome == 1:
            for _ in range(depth + 1):
                player1 = move_card_back(player1)
            for _ in range(depth + 1):
                player1 = insert_back_deck(player1, copy_card(player2))
                player2 = remove_deck(player2, 0)
        else:
            # the winner's cards stay on top while player 1's go underneath
            for _ in range(depth + 1):
                player2 = insert_back_deck(player2, copy_card(player1))
                player1 = remove_deck(player1, 0)
            for _ in range(depth + 1):
                player2 = move_card_back(player2)
        if depth > 0:
            print(f"Player {outcome} wins the war.")
        else:
            print(f"Player {outcome} wins the trick.")
        n1 = deck_size(player1)
        n2 = deck_size(player2)
        print(f"Piles: player 1 has {n1}, player 2 has {n2}.")

        rounds += 1
        if n2 == 0:
            winner = 1
        elif n1 == 0:
            winner = 2
        elif rounds >= 1000:
            print("Trick limit reached.")
            winner = 1 if n1 >= n2 else 2

    clean_up(player1)
    clean_up(player2)
    return winner
