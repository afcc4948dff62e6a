"""Turns the deck into ordinary lists at once and types messages as f-strings."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    item = head
    for i in range(spot):
        item = item.nextptr
    return item


def copy_card(card):
    return Card(card.rank, card.type, card.nextptr)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    nxt = search(head, spot)
    if spot == 0:
        head = head.nextptr
    else:
        search(head, spot - 1).nextptr = nxt.nextptr
    nxt.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        item = head
        while item.nextptr:
            item = item.nextptr
        item.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.rank < card2.rank:
        return 2
    else:
        return 1


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    item = head
    while item.nextptr != None:
        item = item.nextptr
    nxt = head.nextptr
    item.nextptr = head
    head.nextptr = None
    return nxt


def clean_up(head):
    head = None


def play_round():
    head = open_card_deck()
    cards = [search(head, i) for i in range(deck_size(head))]
    print(f"The deck has {len(cards)} cards.")
    random.shuffle(cards)
    hand1 = cards[0::2]
    hand2 = cards[1::2]
    for trick in range(1000):
        down1 = [hand1.pop(0)]
        down2 = [hand2.pop(0)]
        print(f"Player 1 plays {down1[-1]}. Player 2 plays {down2[-1]}.")
        while down1[-1].rank == down2[-1].rank:
            print("Tie! WAR!")
            if len(hand1) < 4 or len(hand2) < 4:
                if len(hand1) > len(hand2):
                    print("Player 2 cannot finish the war.")
                    return 1
                print("Player 1 cannot finish the war.")
                return 2
            down1 += hand1[:4]
            down2 += hand2[:4]
            hand1 = hand1[4:]
            hand2 = hand2[4:]
            print(f"Player 1 plays {down1[-1]}. Player 2 plays {down2[-1]}.")
        best = compare_card(down1[-1], down2[-1])
        if best == 1:
            hand1 += down1 + down2
        else:
            hand2 += down1 + down2
        print(f"Player {best} wins the {'trick' if len(down1) == 1 else 'war'}.")
        print(f"Piles: player 1 has {len(hand1)}, player 2 has {len(hand2)}.")
        if hand1 == [] or hand2 == []:
            return best
    print("Trick limit reached.")
    return 1 if len(hand1) > len(hand2) else 2
