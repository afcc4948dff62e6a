"""Small games that are planned card by card, so that each shows one rule and no other.

A plan has a sign for each pair of cards, from the top of the piles: 1 or 2 for who wins it, `=`
for a tie, and `.` for a pair that is not turned up. `W` is a tie with its face-down cards.
solution/war/staging.py makes the examples of the same names from these plans.
"""

import random
import re
from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

PLANS = {
    "one_trick": "1",
    "player_1_wins": "111111",
    "player_2_wins": "22",
    "war_player_1_wins": "W11",
    "war_player_2_wins": "W22",
    "war_with_just_enough": "W2",
    "double_war": "WW11",
    "triple_war": "WWW22",
    "fourth_tie": "WWWW11",
    "fifth_tie": "WWWWW22",
    "short_equal_piles": "W",
    "short_no_cards_left": "=",
    "short_player_1_last_card": "2=",
    "short_player_2_last_card": "1=",
    "short_player_1": "2W",
    "short_player_2": "1W",
    "short_player_1_later": "2WW",
    "short_player_2_later": "1WW",
    # Player 1 wins only high cards and player 2 only low ones. So when the cards come round again,
    # in whatever order, player 1 wins every trick, and each card is seen once.
    "pick_up_order": "1212",
    "pick_up_with_no_cards": "12",
    "war_pick_up_order": "W1W212",
    "double_war_pick_up_order": "WW1WW212",
}
SEED = 0


class Laying(NamedTuple):
    """What each player lays in a war."""

    face_down: int
    late: int = 0
    """How many of those come after the card that is turned up."""


@dataclass
class Trick:
    piles: dict[int, list[str]]
    """Just before it."""
    faces: list[tuple[str, str]] = field(default_factory=list)
    laid: list[tuple[str, str]] = field(default_factory=list)
    winner: int = 0
    """0 in a war that cannot be finished."""
    counts: tuple[int, int] | None = None
    """Of the piles, once its winner has picked up."""
    lines: list[str] = field(default_factory=list)

    @property
    def is_a_war(self):
        return len(self.faces) > 1

    @property
    def special(self):
        """What sets it apart from an ordinary trick, in words."""
        if not self.winner:
            return "too few cards for a war" + " after a further tie" * self.is_a_war
        return ["", "a war", f"{len(self.faces) - 1} ties in a row"][min(len(self.faces), 3) - 1]


def pot(laid, first):
    return [pair[player - 1] for player in (first, 3 - first) for pair in laid]


def first_picked_up(rule, winner):
    return {"player 1": 1, "player 2": 2, "winner": winner, "loser": 3 - winner}[rule]


class Script:
    """The piles that a plan needs, and what each trick should print. `war` is the given code."""

    def __init__(self, war, plan, laying, comes_round=False):
        self._war, (face_down, late) = war, laying
        signs = plan.replace("W", "=" + "." * face_down)
        if face_down > war.FACE_DOWN and plan.endswith("W"):  # too few for either count
            signs = signs[: war.FACE_DOWN - face_down]
        elif face_down < war.FACE_DOWN and "W" in plan and plan[-1] in "12":  # enough for either
            signs += ("12" if comes_round else plan[-1]) * (war.FACE_DOWN - face_down)
        self.piles = self._choose_cards(signs, comes_round)
        for face_up in re.finditer(r"(?<=\.)[^.]", signs):
            for pile in self.piles.values():
                pile.insert(face_up.start() - late, pile.pop(face_up.start()))
        self.size = 2 * len(signs)
        self.tricks = self._follow(signs + "1" * len(signs) * comes_round, late)
        self.faces = [pair for trick in self.tricks for pair in trick.faces]
        self.winners = [trick.winner for trick in self.tricks if trick.winner]
        self.lines = [war.DECK_HAS.format(count=self.size)]
        self.lines += [line for trick in self.tricks for line in trick.lines]
        last = self.tricks[-1]
        self.winner = last.winner or 1 + (len(last.piles[2]) > len(last.piles[1]))
        if not last.winner:
            self.lines.append(war.CANNOT_FINISH.format(loser=3 - self.winner))

    def deck(self, places, spares=0):
        """The deck from which a deal that takes these places gives the planned piles."""
        cards = dict(pair for p in (1, 2) for pair in zip(places[p], self.piles[p], strict=True))
        spare = f"{self._war.FACES[0]} of {self._war.SUITS[0]}"
        return [cards.get(at, spare) for at in range(self.size + spares)]

    def _choose_cards(self, signs, comes_round):
        faces, half = self._war.FACES, len(self._war.FACES) // 2
        stocks = {"": faces, "1": faces[-half:], "2": faces[:half]}
        unused, piles, chance = (
            {owner: [] for owner in stocks},
            {1: [], 2: []},
            random.Random(signs),
        )
        for place, sign in enumerate(signs):
            owner = signs[place:].lstrip("=.")[:1] if comes_round else ""
            while not (pair := _take_pair(unused[owner], sign, faces)):
                cards = [f"{face} of {suit}" for face in stocks[owner] for suit in self._war.SUITS]
                unused[owner] += chance.sample(cards, len(cards))
            for player in (1, 2):
                piles[player].append(pair[player - 1])
        return piles

    def _follow(self, signs, late):
        war, piles, tricks = self._war, self.piles, []
        for face_down, sign in re.findall(r"(\.*)([^.])", signs):
            if not tricks or tricks[-1].winner:
                tricks.append(Trick(piles))
            laid = list(zip(piles[1], piles[2], strict=False))[: len(face_down) + 1]
            piles = {player: pile[len(laid) :] for player, pile in piles.items()}
            trick, pair = tricks[-1], laid[-1 - late * bool(face_down)]
            trick.laid += laid
            trick.faces.append(pair)
            trick.lines.append(war.PLAYS.format(card1=pair[0], card2=pair[1]))
            if sign == "=":
                trick.lines.append(war.TIE)
            else:
                trick.winner = int(sign)
                first = first_picked_up(war.PICK_UP_FIRST, trick.winner)
                piles[trick.winner] += pot(trick.laid, first)
                trick.counts = len(piles[1]), len(piles[2])
                wins = war.WINS_WAR if trick.is_a_war else war.WINS_TRICK
                trick.lines.append(wins.format(winner=trick.winner))
                trick.lines.append(war.PILES.format(count1=len(piles[1]), count2=len(piles[2])))
        return tricks


def script_of(war, name, laying):
    """`name` is that of a plan, or else a plan itself."""
    return Script(war, PLANS.get(name, name), laying, comes_round="pick_up" in name)


def picks_by_the_rules(size, chance):
    """The places in the deck, in the order in which the handout's deal takes their cards."""
    left = list(range(size))
    return [left.pop(chance.randrange(len(left))) for _ in range(size)]


def places_by_the_rules(war, size, chance):
    """For each player, the places of the cards that they get."""
    picks = picks_by_the_rules(size, chance)
    return {war.FIRST_DEALT: picks[::2], 3 - war.FIRST_DEALT: picks[1::2]}


def _take_pair(unused, sign, faces):
    for first, second in permutations(unused, 2):
        lead = faces.index(first.split()[0]) - faces.index(second.split()[0])
        if {"1": lead > 0, "2": lead < 0, "=": lead == 0, ".": lead != 0}[sign]:
            unused.remove(first)
            unused.remove(second)
            return first, second
    return None
