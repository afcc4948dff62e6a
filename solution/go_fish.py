"""Go Fish: you against one to three computer players, with hands that are sorted linked lists.

Partners:

If two of you hand in this file, write both names on the line above, with a comma between.
Write the functions under "Your functions". Leave the given code as it is.
Play with `python go_fish.py`.
"""

from __future__ import annotations

import random
import sys

# ---- Given: the rules ----

HAND_SIZE = 5  # cards drawn at the start, and whenever a hand is empty
LUCKY_DRAW_GOES_AGAIN = False  # whether the turn goes on after fishing a card that makes a pair
MOST_OPPONENTS = 3
HUMAN = 0  # the human's seat

# ---- Given: every line that your functions print ----
# Fill one in with format: print(HAS_PAIRS.format(name="Ada", count=10))

# ask_int
NOT_A_NUMBER = "That is not a whole number."
OUT_OF_RANGE = "Please pick a number from {low} to {high}."
# create_players
ASK_OPPONENTS = "How many opponents (1 to {most})? "
ASK_YOUR_NAME = "What is your name? "
ASK_OPPONENT_NAME = "Who sits in seat {seat}? "
# show_table
TABLE = "--- The table ---"
SEAT = "Seat {seat}: {name}, {count} in hand. Ranks paired: {pairs}."
NO_PAIRS = "none"
# human_request
YOUR_HAND = "Your hand: {cards}."
ASK_SEAT = "Which seat do you ask? "
ASK_RANK = "For which rank (Ace 1, Jack 11, Queen 12, King 13)? "
NOT_IN_HAND = "You must ask for a rank that you hold."
# take_turn
ASKS = '{asker} asks {asked}: "Any {rank}s?"'
HANDS_OVER = "{name} hands over the {card}."
GO_FISH = '{name} says: "Go fish!"'
YOU_DRAW = "You draw the {card}."
LUCKY_DRAW = "It makes a pair!"
# play_game
GAME_OVER = "--- The game is over ---"
HAS_PAIRS = "{name} has {count} pairs."
HAS_ONE_PAIR = "{name} has 1 pair."
WINNER = "{name} wins with {count} pairs!"
TIE = "A {ways}-way tie! {names} win with {count} pairs each."

# ---- Given: cards, nodes, players and the main program ----

FACES = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]


class Card:
    """A playing card. str(card) is its name, such as "Queen of Hearts"."""

    __slots__ = ("rank", "suit")

    def __init__(self, rank: int, suit: str) -> None:
        self.rank = rank  # 1, the Ace, to 13, the King
        self.suit = suit

    def __str__(self) -> str:
        return f"{rank_name(self.rank)} of {self.suit}"

    def __repr__(self) -> str:
        return f"Card({self.rank!r}, {self.suit!r})"


class Node:
    """One place in a linked list, which holds a card. An empty list is None."""

    __slots__ = ("card", "next")

    def __init__(self, card: Card, next: Node | None = None) -> None:
        self.card = card
        self.next = next

    def __str__(self) -> str:
        return str(self.card)

    def __repr__(self) -> str:
        return f"Node({self.card!r})"


class Player:
    """A seat at the table. Both lists are always sorted by rank."""

    __slots__ = ("name", "hand", "pairs", "hand_count", "pair_count")

    def __init__(self, name: str) -> None:
        self.name = name
        self.hand: Node | None = None
        self.pairs: Node | None = None
        self.hand_count = 0  # in cards
        self.pair_count = 0  # in pairs: half the number of nodes in self.pairs

    def __str__(self) -> str:
        return str(self.name)

    def __repr__(self) -> str:
        return f"Player({self.name!r})"


class View:
    """For the extra credit: all that the player in seat `me` can see. Ranks are numbers."""

    __slots__ = ("me", "hand", "hand_counts", "pairs", "deck_count", "requests")

    def __init__(
        self,
        me: int,
        hand: tuple[int, ...],  # the ranks in your hand, in rising order
        hand_counts: tuple[int, ...],  # for each seat, its number of cards
        pairs: tuple[tuple[int, ...], ...],  # for each seat, the rank of each of its pairs
        deck_count: int,  # the number of cards left to draw
        requests: tuple[tuple[int, int, int, bool], ...],  # (asker, asked, rank, hit), oldest first
    ) -> None:
        self.me = me
        self.hand = hand
        self.hand_counts = hand_counts
        self.pairs = pairs
        self.deck_count = deck_count
        self.requests = requests


def rank_name(rank: int) -> str:
    """Return "Ace" for 1, "7" for 7, "King" for 13."""
    return FACES[rank - 1]


def join_names(names: list[str]) -> str:
    """Return "Ada, Bob and Cy" for ["Ada", "Bob", "Cy"]."""
    if len(names) < 2:
        return "".join(names)
    return ", ".join(names[:-1]) + " and " + names[-1]


def new_deck() -> list[Card]:
    """Return the shuffled draw pile, a plain Python list. Its top card is its last."""
    deck = [Card(rank, suit) for rank in range(1, 14) for suit in SUITS]
    random.shuffle(deck)
    return deck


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


def instructions() -> None:
    """Print how the game is played."""
    print()
    print(f"Everyone draws {HAND_SIZE} cards. Two cards of one rank are a pair, laid down at once.")
    print("On your turn, ask another seat for a rank that you hold.")
    print("If they have it, you get the pair and ask again.")
    print('If not, they say "Go fish!": you draw a card, and your turn is over.')
    if LUCKY_DRAW_GOES_AGAIN:
        print("But if that card makes a pair, you ask again.")
    print(f"An empty hand draws {HAND_SIZE} new cards. The game ends when the cards run out,")
    print("and the most pairs win. Listen to what the others ask for!")
    print()


def main() -> None:
    """Ask for the seed, offer the instructions, and play one game."""
    seed = None
    while seed is None:
        try:
            seed = int(read_line("Seed: "))
        except ValueError:
            print(NOT_A_NUMBER)
    random.seed(seed)
    print("Welcome to Go Fish!")
    answer = read_line("Do you want instructions (yes or no)? ").lower()
    while answer not in ("y", "yes", "n", "no"):
        print("Please type yes or no.")
        answer = read_line("Do you want instructions (yes or no)? ").lower()
    if answer in ("y", "yes"):
        instructions()
    players = create_players()
    play_game(players, new_deck())


# ---- Your functions ----


def list_size(head: Node | None) -> int:
    """Return the number of nodes in the list: 0 if it is empty. The list does not change."""
    ### BEGIN SOLUTION
    count = 0
    while head is not None:
        count += 1
        head = head.next
    return count
    ### END SOLUTION


def insert_sorted(head: Node | None, card: Card) -> Node:
    """Link one new node that holds `card` into the sorted list, and return the head.

    It goes after any nodes of the same rank; suits do not count. The nodes that were
    there stay the same nodes, with the same cards. The list may be empty.
    """
    ### BEGIN SOLUTION
    if head is None or card.rank < head.card.rank:
        return Node(card, head)
    previous = head
    while previous.next is not None and previous.next.card.rank <= card.rank:
        previous = previous.next
    previous.next = Node(card, previous.next)
    return head
    ### END SOLUTION


def find_rank(head: Node | None, rank: int) -> Node | None:
    """Return the first node of that rank in the sorted list: the node itself, not its card.

    Return None if there is none. The list does not change, and may be empty.
    """
    ### BEGIN SOLUTION
    while head is not None and head.card.rank != rank:
        head = head.next
    return head
    ### END SOLUTION


def remove_rank(head: Node | None, rank: int) -> tuple[Node | None, Card | None]:
    """Unlink the first node of that rank from the sorted list, and set its next to None.

    Return (head, card): the head afterwards, and the card that the node held. If there
    is no such node, change nothing and return (head, None). The list may be empty.
    """
    ### BEGIN SOLUTION
    previous = None
    node = head
    while node is not None and node.card.rank != rank:
        previous = node
        node = node.next
    if node is None:
        return head, None
    if previous is None:
        head = node.next
    else:
        previous.next = node.next
    node.next = None
    return head, node.card
    ### END SOLUTION


def clean_up(head: Node | None) -> None:
    """Release the list: afterwards the next of every node in it is None.

    The list may be empty.
    """
    ### BEGIN SOLUTION
    while head is not None:
        following = head.next
        head.next = None
        head = following
    ### END SOLUTION


def add_card(player: Player, card: Card) -> bool:
    """Give the player a card, and return whether it made a pair. Print nothing.

    If the hand has no card of that rank, `card` goes into the hand. If it has, the held
    card leaves the hand and goes into `pairs`, and then `card` does. Keep both lists
    sorted, and hand_count and pair_count right.
    """
    ### BEGIN SOLUTION
    player.hand, held = remove_rank(player.hand, card.rank)
    if held is None:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count += 1
        return False
    player.pairs = insert_sorted(player.pairs, held)
    player.pairs = insert_sorted(player.pairs, card)
    player.hand_count -= 1
    player.pair_count += 1
    return True
    ### END SOLUTION


def draw_cards(player: Player, deck: list[Card], count: int) -> int:
    """Draw `count` cards, or all that are left, and return how many. Print nothing.

    Take them one by one off the end of `deck`, and give each to the player with add_card.
    Cards that make a pair count as drawn, and are not replaced.
    """
    ### BEGIN SOLUTION
    drawn = 0
    while drawn < count and len(deck) > 0:
        add_card(player, deck.pop())
        drawn += 1
    return drawn
    ### END SOLUTION


def ask_int(prompt: str, low: int, high: int) -> int:
    """Ask with read_line(prompt) until the answer is a whole number from low to high.

    Return that number. After any other answer, a blank one too, print NOT_A_NUMBER or
    OUT_OF_RANGE, and ask the same question again.
    """
    ### BEGIN SOLUTION
    while True:
        try:
            number = int(read_line(prompt))
        except ValueError:
            print(NOT_A_NUMBER)
            continue
        if low <= number <= high:
            return number
        print(OUT_OF_RANGE.format(low=low, high=high))
    ### END SOLUTION


def create_players() -> list[Player]:
    """Ask who plays, and return a new Player for each seat, the human first. Deal nothing.

    Ask ASK_OPPONENTS with ask_int (1 to MOST_OPPONENTS), then ASK_YOUR_NAME, and then
    ASK_OPPONENT_NAME for seat 1, 2 and so on. Take each name as read_line returns it:
    two players may share one.
    """
    ### BEGIN SOLUTION
    opponents = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    players = [Player(read_line(ASK_YOUR_NAME))]
    for seat in range(1, opponents + 1):
        players.append(Player(read_line(ASK_OPPONENT_NAME.format(seat=seat))))
    return players
    ### END SOLUTION


### BEGIN SOLUTION
def cards_in(head: Node | None) -> list[Card]:
    cards = []
    while head is not None:
        cards.append(head.card)
        head = head.next
    return cards


### END SOLUTION
def show_table(players: list[Player]) -> None:
    """Print TABLE, and then a SEAT line for each seat from 0. Change nothing.

    `count` is the number of cards in the hand. `pairs` is the rank_name of each pair, once
    a pair and with ", " between, as in "Ace, 7, 7, King"; or NO_PAIRS if there are none.
    """
    ### BEGIN SOLUTION
    print(TABLE)
    for seat, player in enumerate(players):
        ranks = [rank_name(card.rank) for card in cards_in(player.pairs)[::2]]
        pairs = ", ".join(ranks) if ranks else NO_PAIRS
        print(SEAT.format(seat=seat, name=player.name, count=player.hand_count, pairs=pairs))
    ### END SOLUTION


def human_request(players: list[Player], me: int) -> tuple[int, int]:
    """Show the hand of seat `me`, the human, and return their request: (seat, rank).

    Print YOUR_HAND once, with str(card) of each card and ", " between. With ask_int, ask
    ASK_SEAT (1 to the last seat, even with one opponent) and then ASK_RANK (1 to 13). After
    a rank that is not in the hand, print NOT_IN_HAND and ask ASK_RANK again. Change nothing.
    """
    ### BEGIN SOLUTION
    hand = players[me].hand
    print(YOUR_HAND.format(cards=", ".join(str(card) for card in cards_in(hand))))
    seat = ask_int(ASK_SEAT, 1, len(players) - 1)
    while True:
        rank = ask_int(ASK_RANK, 1, len(FACES))
        if find_rank(hand, rank) is not None:
            return seat, rank
        print(NOT_IN_HAND)
    ### END SOLUTION


def computer_request(players: list[Player], me: int) -> tuple[int, int]:
    """Return a random request for seat `me`: (seat, rank). Print nothing, change nothing.

    First the seat: others[random.randrange(len(others))], where `others` is every other
    seat in rising order, even if there is only one. Then the rank: that of the card at index
    random.randrange(hand_count) of the hand, which is not empty. Do not call random.seed.
    """
    ### BEGIN SOLUTION
    others = [seat for seat in range(len(players)) if seat != me]
    seat = others[random.randrange(len(others))]
    card = cards_in(players[me].hand)[random.randrange(players[me].hand_count)]
    return seat, card.rank
    ### END SOLUTION


### BEGIN SOLUTION
def hand_over(asked: Player, asker: Player, rank: int) -> bool:
    """Answer a request, and return whether it was a hit."""
    asked.hand, card = remove_rank(asked.hand, rank)
    if card is None:
        print(GO_FISH.format(name=asked.name))
        return False
    print(HANDS_OVER.format(name=asked.name, card=card))
    asked.hand_count -= 1
    add_card(asker, card)
    return True


def fish(player: Player, card: Card, shown: bool) -> bool:
    """Take the card that was drawn after a miss, and return whether the turn goes on."""
    lucky = add_card(player, card)
    if shown:
        print(YOU_DRAW.format(card=card))
        if lucky:
            print(LUCKY_DRAW)
    return lucky and LUCKY_DRAW_GOES_AGAIN


def refill(player: Player, deck: list[Card]) -> None:
    if player.hand is None:
        draw_cards(player, deck, HAND_SIZE)


### END SOLUTION
def take_turn(players: list[Player], me: int, deck: list[Card]) -> bool:
    """Play one whole turn of seat `me`, as the handout describes it.

    Return True if the game goes on, and False if it is over. The human's turn opens with
    show_table, once. For each request print ASKS, and then HANDS_OVER or GO_FISH. Only when
    the human fishes a card, print YOU_DRAW, and LUCKY_DRAW if it makes a pair. Refills print
    nothing. A computer's turn never shows a hand or a drawn card.
    """
    ### BEGIN SOLUTION
    asker = players[me]
    print()
    if me == HUMAN:
        show_table(players)
    while asker.hand is not None:
        if me == HUMAN:
            seat, rank = human_request(players, me)
        else:
            seat, rank = computer_request(players, me)
        asked = players[seat]
        print(ASKS.format(asker=asker.name, asked=asked.name, rank=rank_name(rank)))
        again = hand_over(asked, asker, rank)
        if not again:
            if len(deck) == 0:
                return False
            again = fish(asker, deck.pop(), me == HUMAN)
        refill(asker, deck)
        refill(asked, deck)
        if asker.hand is None or asked.hand is None:
            return False
        if not again:
            return True
    return False
    ### END SOLUTION


def find_winners(players: list[Player]) -> list[int]:
    """Return a list of the seats with the most pairs, in rising order.

    Print nothing, change nothing.
    """
    ### BEGIN SOLUTION
    most = max(player.pair_count for player in players)
    return [seat for seat, player in enumerate(players) if player.pair_count == most]
    ### END SOLUTION


### BEGIN SOLUTION
def announce(players: list[Player], winners: list[int]) -> None:
    print()
    print(GAME_OVER)
    for player in players:
        if player.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=player.name))
        else:
            print(HAS_PAIRS.format(name=player.name, count=player.pair_count))
    names = join_names([players[seat].name for seat in winners])
    count = players[winners[0]].pair_count
    if len(winners) == 1:
        print(WINNER.format(name=names, count=count))
    else:
        print(TIE.format(ways=len(winners), names=names, count=count))


### END SOLUTION
def play_game(players: list[Player], deck: list[Card]) -> list[int]:
    """Deal from `deck` as it is, play turns until the game is over, and return the winners.

    At the end print GAME_OVER, then HAS_PAIRS or HAS_ONE_PAIR for each seat, and then WINNER
    or TIE. Release every list: each player's hand and pairs become None, and the counts
    stay. The winners are seats, as from find_winners. Do not call random.seed.
    """
    ### BEGIN SOLUTION
    for player in players:
        draw_cards(player, deck, HAND_SIZE)
    seat = 0
    while take_turn(players, seat, deck):
        seat = (seat + 1) % len(players)
    winners = find_winners(players)
    announce(players, winners)
    for player in players:
        clean_up(player.hand)
        clean_up(player.pairs)
        player.hand = None
        player.pairs = None
    return winners
    ### END SOLUTION


def smart_request(view: View) -> tuple[int, int]:
    """Extra credit, and optional: return the request (seat, rank) that is likeliest to win.

    The seat is another player's, and the rank is in view.hand. Your game never calls this.
    """
    ### BEGIN SOLUTION
    best = None
    for rank in view.hand:
        unseen = 3 - 2 * sum(pairs.count(rank) for pairs in view.pairs)
        for seat in range(len(view.hand_counts)):
            if seat != view.me:
                choice = (unseen * chances_to_hold(view, seat, rank), seat, rank)
                if best is None or choice > best:
                    best = choice
    assert best is not None
    return best[1], best[2]
    ### END SOLUTION


### BEGIN SOLUTION
def chances_to_hold(view: View, seat: int, rank: int) -> int:
    """Return how many of the seat's cards could have this rank: 100 if one is known to."""
    drawn = 0
    for asker, asked, wanted, hit in reversed(view.requests):
        if wanted == rank and seat == asker and not hit:
            return 100
        if wanted == rank and seat in (asker, asked):
            return min(drawn, view.hand_counts[seat])
        if seat == asker and not hit:
            drawn += 1
    return view.hand_counts[seat]


### END SOLUTION
if __name__ == "__main__":
    main()
