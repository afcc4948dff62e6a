"""Builds each line with plus signs and str."""


def deck_size(head):
    count = 0
    node = head
    while node:
        node = node.nextptr
        count = count + 1
    return count


def search(head, spot):
    count = 0
    while head != None:
        if count == spot:
            return head
        head = head.nextptr
        count += 1
    return None


def copy_card(card):
    other = Card(card.rank, card.type, None)
    return other


def remove_deck(head, spot):
    prev = None
    node = head
    count = 0
    while node != None and count != spot:
        prev = node
        node = node.nextptr
        count += 1
    if node == None:
        return head
    if prev == None:
        head = node.nextptr
    else:
        prev.nextptr = node.nextptr
    node.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        node = head
        while node.nextptr:
            node = node.nextptr
        node.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if head == None or head.nextptr == None:
        return head
    other = head.nextptr
    head.nextptr = None
    return insert_back_deck(other, head)


def clean_up(head):
    while head != None:
        other = head.nextptr
        head.nextptr = None
        head = other


def play_round():
    cards = open_card_deck()
    print("The deck has " + str(deck_size(cards)) + " cards.")
    p1 = None
    p2 = None
    while deck_size(cards) > 0:
        r = random.randrange(deck_size(cards))
        p2 = insert_back_deck(p2, copy_card(search(cards, r)))
        cards = remove_deck(cards, r)
        r = random.randrange(deck_size(cards))
        p1 = insert_back_deck(p1, copy_card(search(cards, r)))
        cards = remove_deck(cards, r)
    middle = []
    while deck_size(p1) > 0 and deck_size(p2) > 0:
        print("Player 1 plays " + str(p1.rank) + ". Player 2 plays " + str(p2.rank) + ".")
        win = compare_card(p1, p2)
        middle.append(copy_card(p1))
        middle.append(copy_card(p2))
        p1 = remove_deck(p1, 0)
        p2 = remove_deck(p2, 0)
        if win == 0:
            print("Tie! W-A-R!")
            if p2 == None:
                print("Player 2 cannot finish the war.")
                return 1
            if p1 == None:
                print("Player 1 cannot finish the war.")
                return 2
        else:
            for m in middle:
                if win == 1:
                    p1 = insert_back_deck(p1, m)
                else:
                    p2 = insert_back_deck(p2, m)
            middle = []
            print("Player " + str(win) + " wins the trick")
            print(
                "Piles: player 1 has "
                + str(deck_size(p1))
                + ", player 2 has "
                + str(deck_size(p2))
                + "."
            )
