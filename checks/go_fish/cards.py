"""Cards, lists and tables for the checks. Cards are written as codes: "AC 7H 10S"."""

from itertools import pairwise, zip_longest

from autograder import given

go_fish = given(__file__)

NAMES = ("Ada", "Bob", "Cy", "Dee")
NAMESAKES = ("Sam",) * 4
RANKS = range(1, len(go_fish.FACES) + 1)
CODES = {
    (rank, suit): (face if face.isdigit() else face[0]) + suit[0]
    for rank, face in enumerate(go_fish.FACES, start=1)
    for suit in go_fish.SUITS
}
MEANINGS = {code: meaning for meaning, code in CODES.items()}
WHOLE_DECK = " ".join(MEANINGS)
CLUBS = " ".join(code for code in MEANINGS if code.endswith("C"))


def card(code):
    return go_fish.Card(*MEANINGS[code])


def rank_of(code):
    return MEANINGS[code][0]


def code_of(thing):
    """The code of a card. A copy has the same one, and what is no card of the deck has "?"."""
    is_card = type(thing) is go_fish.Card and type(thing.rank) is int and type(thing.suit) is str
    return CODES.get((thing.rank, thing.suit), "?") if is_card else "?"


def in_words(codes):
    return ", ".join(str(card(c)) if c in MEANINGS else c for c in codes.split()) or "no cards"


class Chain:
    """A new linked list, and the nodes that it began with."""

    def __init__(self, codes):
        self.by_code = {code: go_fish.Node(card(code)) for code in codes.split()}
        self.nodes = list(self.by_code.values())
        self.head = self.nodes[0] if self.nodes else None
        for node, following in pairwise(self.nodes):
            node.next = following


def reachable(head):
    """The nodes that `head` leads to, each once, whatever state the list is in."""
    nodes = {}
    while type(head) is go_fish.Node and head not in nodes:
        nodes[head], head = None, head.next
    return list(nodes)


def codes_in(head):
    return " ".join(code_of(node.card) for node in reachable(head))


class Table:
    """Players and a draw pile, whose top card is its last."""

    def __init__(self, hands, pairs=(), deck="", names=NAMES):
        self.deck = [card(code) for code in deck.split()]
        self.seats = [go_fish.Player(name) for name in names[: len(hands)]]
        self.players = list(self.seats)  # the student's to hold, and so perhaps to disturb
        for player, hand, laid in zip_longest(self.seats, hands, pairs, fillvalue=""):
            player.hand, player.hand_count = Chain(hand).head, len(hand.split())
            player.pairs, player.pair_count = Chain(laid).head, len(laid.split()) // 2
        self.remember()

    def remember(self):
        """Note which node holds which card, to see afterwards that they still do."""
        self.before = {
            (seat, field): {code_of(node.card): node for node in reachable(getattr(player, field))}
            for seat, player in enumerate(self.seats)
            for field in ("hand", "pairs")
        }

    def state(self):
        return {
            "hands": [codes_in(player.hand) for player in self.seats],
            "pairs": [codes_in(player.pairs) for player in self.seats],
            "deck": " ".join(map(code_of, self.deck)),
        }


def hands_picture(call, moment, hands, names):
    roots = {f"{names[seat]}, seat {seat}": Chain(hand).head for seat, hand in enumerate(hands)}
    return call.picture(moment, roots)
