"""Model-written: counts kept beside the piles, one pot for each player, and f-strings."""


def deck_size(head):
    n = 0
    while head is not None:
        head = head.nextptr
        n += 1
    return n


def search(head, spot):
    if spot not in range(deck_size(head)):
        return None
    here = head
    steps = 0
    while steps < spot:
        here = here.nextptr
        steps += 1
    return here


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        gone = head
        head = gone.nextptr
    else:
        before = search(head, spot - 1)
        gone = before.nextptr
        before.nextptr = gone.nextptr
    gone.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    tail = head
    while tail.nextptr is not None:
        tail = tail.nextptr
    tail.nextptr = card
    return head


def compare_card(card1, card2):
    winner = 0
    if card1.rank > card2.rank:
        winner = 1
    elif card2.rank > card1.rank:
        winner = 2
    return winner


def move_card_back(head):
    if head is None:
        return None
    top = head
    others = remove_deck(head, 0)
    return insert_back_deck(others, top)


def clean_up(head):
    while head is not None:
        after = head.nextptr
        head.nextptr = None
        head = after


def play_round():
    deck = open_card_deck()
    in_deck = deck_size(deck)
    print(f"The deck has {in_deck} cards.")
    pile1 = None
    pile2 = None
    n1 = 0
    n2 = 0
    while in_deck > 0:
        k = random.randrange(in_deck)
        card = copy_card(search(deck, k))
        deck = remove_deck(deck, k)
        in_deck -= 1
        if n1 == n2:
            pile1 = insert_back_deck(pile1, card)
            n1 += 1
        else:
            pile2 = insert_back_deck(pile2, card)
            n2 += 1

    winner = 0
    tricks = 0
    while winner == 0:
        pot1 = []
        pot2 = []
        to_take = 1
        result = 0
        while result == 0 and winner == 0:
            for _ in range(to_take):
                pot1.append(pile1)
                pile1 = remove_deck(pile1, 0)
                pot2.append(pile2)
                pile2 = remove_deck(pile2, 0)
            n1 -= to_take
            n2 -= to_take
            print(f"Player 1 plays {pot1[-1].type}. Player 2 plays {pot2[-1].type}.")
            result = compare_card(pot1[-1], pot2[-1])
            if result == 0:
                print("Tie! W-A-R!")
                to_take = FACE_DOWN + 1
                if min(n1, n2) < to_take:
                    winner = 1 if n1 >= n2 else 2
                    print(f"Player {3 - winner} cannot finish the war.")
        if winner == 0:
            spoils = pot1 + pot2
            for card in spoils:
                if result == 1:
                    pile1 = insert_back_deck(pile1, card)
                else:
                    pile2 = insert_back_deck(pile2, card)
            n1 = deck_size(pile1)
            n2 = deck_size(pile2)
            kind = "war" if len(spoils) > 2 else "trick"
            print(f"Player {result} wins the {kind}.")
            print(f"Piles: player 1 has {n1}, player 2 has {n2}.")
            tricks += 1
            if n2 == 0:
                winner = 1
            elif n1 == 0:
                winner = 2
            elif tricks >= TRICK_LIMIT:
                print("Trick limit reached.")
                winner = 1 if n1 >= n2 else 2
    clean_up(pile1)
    clean_up(pile2)
    return winner
