"""Model-written: plays War much as it is played at home, with the piles in a dict."""
import random


def deck_size(head: "Card | None") -> int:
    """Count the cards."""
    found = 0
    while head:
        found, head = found + 1, head.nextptr
    return found


def search(head: "Card | None", spot: int) -> "Card | None":
    """Find a card."""
    if head is None or spot < 0:
        return None
    while spot and head.nextptr:
        spot, head = spot - 1, head.nextptr
    return head


def copy_card(card: "Card") -> "Card":
    """Copy a card."""
    return Card(card.rank, card.type)


def remove_deck(head: "Card | None", spot: int) -> "Card | None":
    """Take a card out."""
    dummy = Card(0, "dummy", head)
    before = dummy
    if 0 <= spot < deck_size(head):
        for _ in range(spot):
            before = before.nextptr
        out = before.nextptr
        before.nextptr = out.nextptr
        out.nextptr = None
    head = dummy.nextptr
    dummy.nextptr = None
    return head


def insert_back_deck(head: "Card | None", card: "Card") -> "Card":
    """Put a card under the pile."""
    if head is None:
        return card
    bottom = head
    while bottom.nextptr:
        bottom = bottom.nextptr
    bottom.nextptr = card
    return head


def compare_card(card1: "Card", card2: "Card") -> int:
    """Say who wins."""
    return {(True, False): 1, (False, True): 2, (False, False): 0}[card1.rank > card2.rank, card1.rank < card2.rank]


def move_card_back(head: "Card | None") -> "Card | None":
    """Top card to the bottom."""
    return insert_back_deck(remove_deck(head, 0), head) if head else None


def clean_up(head: "Card | None") -> None:
    """Put the cards away."""
    while head:
        head = remove_deck(head, 0)


def play_round() -> int:
    """Play a game."""
    deck = open_card_deck()
    total = deck_size(deck)
    print(DECK_HAS.format(count=total))
    piles = {1: None, 2: None}
    for dealt in range(total):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        seat = 1 if dealt < total / 2 else 2
        piles[seat] = insert_back_deck(piles[seat], card)

    played = 0
    while piles[1] and piles[2]:
        if played == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
        played += 1
        table = {1: [], 2: []}
        wanted, winner = 1, 0
        while not winner:
            for seat in piles:
                for _ in range(min(wanted, deck_size(piles[seat]))):
                    table[seat].append(piles[seat])
                    piles[seat] = remove_deck(piles[seat], 0)
            print(PLAYS.format(card1=table[1][-1].type, card2=table[2][-1].type))
            winner = compare_card(table[1][-1], table[2][-1])
            if not winner:
                print(TIE)
                wanted = FACE_DOWN + 1
                if not piles[1] or not piles[2]:
                    print(CANNOT_FINISH.format(loser=1 if piles[2] else 2))
                    break
        if winner:
            for card in table[winner] + table[3 - winner]:
                piles[winner] = insert_back_deck(piles[winner], card)
            print((WINS_TRICK if wanted == 1 else WINS_WAR).format(winner=winner))
            print(PILES.format(count1=deck_size(piles[1]), count2=deck_size(piles[2])))

    champion = max(piles, key=lambda seat: deck_size(piles[seat]))
    print(f"Player {champion} wins the game!")
    for pile in piles.values():
        clean_up(pile)
    return champion
