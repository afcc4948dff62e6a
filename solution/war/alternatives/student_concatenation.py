"""Model-written: lines put together with + and commas, a deal in pairs, and early returns."""


def deck_size(head):
    num_cards = 0
    node = head
    while not empty(node):
        node = node.nextptr
        num_cards += 1
    return num_cards


def search(head, spot):
    node = head
    for index in range(deck_size(head)):
        if index == spot:
            return node
        node = node.nextptr
    return None


def copy_card(card):
    return insert_back_setup(None, card.type, card.rank)


def remove_deck(head, spot):
    if empty(head):
        return None
    if spot == 0:
        second = head.nextptr
        head.nextptr = None
        return second
    node = head
    index = 0
    while node.nextptr is not None:
        if index + 1 == spot:
            unwanted = node.nextptr
            node.nextptr = unwanted.nextptr
            unwanted.nextptr = None
            return head
        node = node.nextptr
        index += 1
    return head


def insert_back_deck(head, card):
    if deck_size(head) == 0:
        return card
    node = head
    for _ in range(deck_size(head) - 1):
        node = node.nextptr
    node.nextptr = card
    return head


def compare_card(card1, card2):
    if card2.rank > card1.rank:
        return 2
    if card2.rank == card1.rank:
        return 0
    return 1


def move_card_back(head):
    if empty(head) or empty(head.nextptr):
        return head
    old_top = head
    new_top = head.nextptr
    old_top.nextptr = None
    insert_back_deck(new_top, old_top)
    return new_top


def clean_up(head):
    previous = None
    while head is not None:
        previous = head
        head = head.nextptr
        previous.nextptr = None


def random_card(deck):
    position = random.randint(0, deck_size(deck) - 1)
    card = search(deck, position)
    deck = remove_deck(deck, position)
    return card, deck


def add_all(hand, cards):
    for card in cards:
        hand = insert_back_deck(hand, card)
    return hand


def end_game(hand_a, hand_b, winner):
    clean_up(hand_a)
    clean_up(hand_b)
    return winner


def play_round():
    deck = open_card_deck()
    print("The deck has " + str(deck_size(deck)) + " cards.")
    hand_a = None
    hand_b = None
    while not empty(deck):
        card, deck = random_card(deck)
        hand_a = insert_back_deck(hand_a, card)
        if not empty(deck):
            card, deck = random_card(deck)
            hand_b = insert_back_deck(hand_b, card)

    trick_number = 1
    while trick_number <= 1000:
        cards_a = []
        cards_b = []
        to_lay = 1
        higher = 0
        while higher == 0:
            for _ in range(to_lay):
                cards_a.append(search(hand_a, 0))
                hand_a = remove_deck(hand_a, 0)
            for _ in range(to_lay):
                cards_b.append(search(hand_b, 0))
                hand_b = remove_deck(hand_b, 0)
            top_a = cards_a[len(cards_a) - 1]
            top_b = cards_b[len(cards_b) - 1]
            print("Player 1 plays " + top_a.type + ". Player 2 plays " + top_b.type + ".")
            higher = compare_card(top_a, top_b)
            if higher == 0:
                print("Tie! W-A-R!")
                to_lay = 4
                size_a = deck_size(hand_a)
                size_b = deck_size(hand_b)
                if size_a < 4 and size_a < size_b:
                    print("Player 1 cannot finish the war.")
                    return end_game(hand_a, hand_b, 2)
                if size_b < 4:
                    print("Player 2 cannot finish the war.")
                    return end_game(hand_a, hand_b, 1)

        if higher == 1:
            hand_a = add_all(hand_a, cards_a + cards_b)
        if higher == 2:
            hand_b = add_all(hand_b, cards_a + cards_b)
        what = "trick." if to_lay == 1 else "war."
        print("Player", higher, "wins the", what)
        size_a = deck_size(hand_a)
        size_b = deck_size(hand_b)
        print("Piles: player 1 has " + str(size_a) + ", player 2 has " + str(size_b) + ".")
        if size_a == 0:
            return end_game(hand_a, hand_b, 2)
        if size_b == 0:
            return end_game(hand_a, hand_b, 1)
        trick_number += 1

    print("Trick limit reached.")
    if size_b > size_a:
        return end_game(hand_a, hand_b, 2)
    return end_game(hand_a, hand_b, 1)
