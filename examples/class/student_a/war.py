# A model-written sample submission.
"""War: a card game for two, played on singly linked lists.

Write the functions under "Your functions". Leave the given code as it is.
Play with `python war.py`.
"""

from __future__ import annotations

import os
import random
import sys

# ---- Given: the rules ----

FACE_DOWN = 3  # cards that each player lays face down in a war
TRICK_LIMIT = 1000  # a game stops after this many tricks
FIRST_DEALT = 1  # the player who is dealt the first card
PICK_UP_FIRST = "player 1"  # whose cards go under the winner's pile first
GAMES = 5

# ---- Given: every line that play_round prints ----
# Fill one in with format: print(DECK_HAS.format(count=12))

DECK_HAS = "The deck has {count} cards."
PLAYS = "Player 1 plays {card1}. Player 2 plays {card2}."
TIE = "Tie! W-A-R!"
WINS_TRICK = "Player {winner} wins the trick."
WINS_WAR = "Player {winner} wins the war."
PILES = "Piles: player 1 has {count1}, player 2 has {count2}."
CANNOT_FINISH = "Player {loser} cannot finish the war."
LIMIT_REACHED = "Trick limit reached."

# ---- Given: cards, the deck and the main program ----

FACES = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]
SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]


class Card:
    """A playing card that is also a node of a list. An empty list is None."""

    __slots__ = ("rank", "type", "nextptr")

    def __init__(self, rank: int, type: str, nextptr: Card | None = None) -> None:
        self.rank = rank  # 2 to 14, the Ace
        self.type = type  # the name, such as "8 of Spades"
        self.nextptr = nextptr

    def __str__(self) -> str:
        return str(self.type)

    def __repr__(self) -> str:
        return f"Card({self.rank!r}, {self.type!r})"


def empty(head: Card | None) -> bool:
    """Return whether the list has no cards."""
    return head is None


def insert_back_setup(head: Card | None, name: str, rank: int) -> Card:
    """Make a new card, put it at the back of the list, and return the head."""
    card = Card(rank, name)
    if head is None:
        return card
    last = head
    while last.nextptr is not None:
        last = last.nextptr
    last.nextptr = card
    return head


def open_card_deck() -> Card | None:
    """Read deck.txt into a new list, in file order, and return its head."""
    path = os.path.join(os.path.dirname(os.path.abspath(__file__)), "deck.txt")
    if not os.path.isfile(path):
        path = "deck.txt"
    if not os.path.isfile(path):
        sys.exit("There is no deck.txt beside the program or in this folder.")
    with open(path, "rb") as file:
        data = file.read()
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    head = None
    for number, line in enumerate(data.decode(encoding, "replace").splitlines(), start=1):
        words = line.title().split()
        if not words:
            continue
        if len(words) != 3 or words[0] not in FACES or words[1] != "Of" or words[2] not in SUITS:
            sys.exit(f"deck.txt, line {number}: {line.strip()!r} is not a card like '8 of Spades'.")
        head = insert_back_setup(head, f"{words[0]} of {words[2]}", FACES.index(words[0]) + 2)
    if head is None or head.nextptr is None:
        sys.exit("deck.txt needs at least two cards.")
    return head


def read_line(prompt: str) -> str:
    """Ask a question. An answer that comes from a file is shown, as if it were typed."""
    try:
        answer = input(prompt)
    except EOFError:
        print()
        sys.exit("The input ended before the program did.")
    if not sys.stdin.isatty():
        print(answer)
    return answer.strip()


def rules() -> None:
    """Print the rules."""
    print("Welcome to War! Each player lays a card, and the higher card takes both.")
    print(f"A tie means war: each lays {FACE_DOWN} face down and 1 face up, and the higher wins.")
    print(f"Take every card to win, or hold the most after {TRICK_LIMIT} tricks.")


def main() -> None:
    """Ask for the seed and a side, then play the games."""
    seed = None
    while seed is None:
        try:
            seed = int(read_line("Seed: "))
        except ValueError:
            print("Please type a whole number.")
    random.seed(seed)
    rules()
    you = read_line("Are you player 1 or 2? ")
    while you not in ("1", "2"):
        print("Please type 1 or 2.")
        you = read_line("Are you player 1 or 2? ")
    for number in range(1, GAMES + 1):
        print()
        print(f"Game {number}")
        if play_round() == int(you):
            print("You won!")
        else:
            print("You lost.")


# ---- Your functions ----


def copy_card(card: Card) -> Card:
    """Return a new card with the same rank and type, and a nextptr of None.

    The original does not change, and may be part of a list.
    """
    return Card(card.rank, card.type)


def insert_back_deck(head: Card | None, card: Card) -> Card:
    """Link `card` itself, not a copy, at the back of the list, and return the head.

    `card` comes unlinked. If the list is empty, `card` becomes the head.
    """
    if head is None:
        return card
    last = head
    while last.nextptr is not None:
        last = last.nextptr
    last.nextptr = card
    return head


def compare_card(card1: Card, card2: Card) -> int:
    """Return 1 if card1 has the higher rank, 2 if card2 has, and 0 for a tie.

    Suits do not count. The cards do not change.
    """
    if card1.rank > card2.rank:
        return 1
    if card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head: Card | None) -> Card | None:
    """Relink the top card at the back of the list, and return the new head.

    Move the card itself, not its rank and type. A list of no cards or one stays as it is.
    """
    if head is None:
        return None
    rest = remove_deck(head, 0)
    return insert_back_deck(rest, head)


def deck_size(head):
    return 0 if empty(head) else 1 + deck_size(head.nextptr)


def search(head, spot):
    if head is None or spot < 0:
        return None
    return head if spot == 0 else search(head.nextptr, spot - 1)


def remove_deck(head, spot):
    sentinel = Card(0, "sentinel", head)
    before = search(sentinel, spot)
    if before is not None and before.nextptr is not None:
        gone = before.nextptr
        before.nextptr, gone.nextptr = gone.nextptr, None
    return sentinel.nextptr


def clean_up(head):
    if head is not None:
        clean_up(head.nextptr)
        head.nextptr = None


def move(source, spot, target):
    target = insert_back_deck(target, copy_card(search(source, spot)))
    return remove_deck(source, spot), target


def battle(piles, pots, count):
    for player in (1, 2):
        for _ in range(count):
            piles[player], pots[player] = move(piles[player], 0, pots[player])
    up = [search(pots[player], deck_size(pots[player]) - 1) for player in (1, 2)]
    print(PLAYS.format(card1=up[0].type, card2=up[1].type))
    if compare_card(*up):
        return compare_card(*up)
    print(TIE)
    if min(deck_size(piles[1]), deck_size(piles[2])) <= FACE_DOWN:
        return 0
    return battle(piles, pots, FACE_DOWN + 1)


def tricks(piles, pots, number):
    winner = battle(piles, pots, 1)
    if not winner:
        print(CANNOT_FINISH.format(loser=1 if deck_size(piles[1]) < deck_size(piles[2]) else 2))
        return
    print((WINS_WAR if deck_size(pots[1]) > 1 else WINS_TRICK).format(winner=winner))
    first = {"winner": winner, "loser": 3 - winner}.get(PICK_UP_FIRST) or int(PICK_UP_FIRST[-1])
    for player in (first, 3 - first):
        while pots[player]:
            pots[player], piles[winner] = move(pots[player], 0, piles[winner])
    print(PILES.format(count1=deck_size(piles[1]), count2=deck_size(piles[2])))
    if piles[3 - winner] and number == TRICK_LIMIT:
        print(LIMIT_REACHED)
    elif piles[3 - winner]:
        tricks(piles, pots, number + 1)


def play_round():
    sys.setrecursionlimit(TRICK_LIMIT + 1000)
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles, pots, player = [None] * 3, [None] * 3, FIRST_DEALT
    while deck:
        deck, piles[player] = move(deck, random.randint(0, deck_size(deck) - 1), piles[player])
        player = 3 - player
    try:
        tricks(piles, pots, 1)
        return 2 if deck_size(piles[1]) < deck_size(piles[2]) else 1
    finally:
        for head in piles + pots:
            clean_up(head)


if __name__ == "__main__":
    main()
