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


def deck_size(head: Card | None) -> int:
    """Return the number of cards in the list: 0 if it is empty. The list does not change."""
    count = 0
    while head is not None:
        count += 1
        head = head.nextptr
    return count


def search(head: Card | None, spot: int) -> Card | None:
    """Return the card at index `spot`, counting from 0: the node itself, not a copy.

    Return None if there is no such spot: an empty list, a spot past the end, or a
    negative spot. The list does not change.
    """
    index = 0
    while head is not None and index != spot:
        head = head.nextptr
        index += 1
    return head


def copy_card(card: Card) -> Card:
    """Return a new card with the same rank and type, and a nextptr of None.

    The original does not change, and may be part of a list.
    """
    return Card(card.rank, card.type)


def remove_deck(head: Card | None, spot: int) -> Card | None:
    """Unlink the card at index `spot`, set its nextptr to None, and return the head.

    Removing spot 0 makes the second card the head. If there is no such spot (an empty
    list, past the end, negative), change nothing and return the head.
    """
    card = search(head, spot)
    if card is None:
        return head
    previous = search(head, spot - 1)
    if previous is None:
        head = card.nextptr
    else:
        previous.nextptr = card.nextptr
    card.nextptr = None
    return head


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


def clean_up(head: Card | None) -> None:
    """Release the list: afterwards the nextptr of every card in it is None.

    The list may be empty.
    """
    while head is not None:
        following = head.nextptr
        head.nextptr = None
        head = following


def deal(deck: Card | None) -> dict[int, Card | None]:
    """Deal the whole deck at random, and return the head of each player's pile."""
    piles: dict[int, Card | None] = {1: None, 2: None}
    player = FIRST_DEALT
    while not empty(deck):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        assert card is not None
        deck = remove_deck(deck, spot)
        piles[player] = insert_back_deck(piles[player], card)
        player = other(player)
    return piles


def other(player: int) -> int:
    return 2 if player == 1 else 1


def leader(piles: dict[int, Card | None]) -> int:
    """Return the player with the bigger pile: player 1 if they are equal."""
    return 1 if deck_size(piles[1]) >= deck_size(piles[2]) else 2


def lay(piles: dict[int, Card | None], table: dict[int, list[Card]], count: int) -> int:
    """Both players lay `count` cards, the last face up. Return who has the higher, or 0."""
    for player in (1, 2):
        for _ in range(count):
            card = piles[player]
            assert card is not None
            piles[player] = remove_deck(card, 0)
            table[player].append(card)
    card1, card2 = table[1][-1], table[2][-1]
    print(PLAYS.format(card1=card1.type, card2=card2.type))
    return compare_card(card1, card2)


def pick_up(piles: dict[int, Card | None], table: dict[int, list[Card]], winner: int) -> None:
    """Put the cards on the table at the back of the winner's pile."""
    for card in table[winner] + table[other(winner)]:
        piles[winner] = insert_back_deck(piles[winner], card)


def play_trick(piles: dict[int, Card | None]) -> bool:
    """Play one trick, with its wars. Return whether the game goes on."""
    table: dict[int, list[Card]] = {1: [], 2: []}
    message = WINS_TRICK
    winner = lay(piles, table, 1)
    while winner == 0:
        print(TIE)
        if deck_size(piles[1]) <= FACE_DOWN or deck_size(piles[2]) <= FACE_DOWN:
            print(CANNOT_FINISH.format(loser=other(leader(piles))))
            return False
        message = WINS_WAR
        winner = lay(piles, table, FACE_DOWN + 1)
    pick_up(piles, table, winner)
    print(message.format(winner=winner))
    print(PILES.format(count1=deck_size(piles[1]), count2=deck_size(piles[2])))
    return not empty(piles[other(winner)])


def play_round() -> int:
    """Play one whole game, as the handout describes it, and return the winner: 1 or 2.

    Open the deck, deal it into two linked piles, and play tricks until a player has no
    cards, a player cannot finish a war, or TRICK_LIMIT tricks have been played. Print
    with the templates above. However the game ends, release every card before you
    return. Do not call random.seed: main has done that.
    """
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles = deal(deck)
    tricks = 0
    while play_trick(piles):
        tricks += 1
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
    winner = leader(piles)
    clean_up(piles[1])
    clean_up(piles[2])
    return winner


if __name__ == "__main__":
    main()
