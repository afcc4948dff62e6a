"""Playing small games with a program, and reading off what it did, however it deals."""

import random
import re
from dataclasses import dataclass
from functools import cached_property, partial

from autograder import Call, Mistake, rule_of

from . import reading
from .cards import CODES, NAMES, RANKS, Table, card, go_fish, in_words, rank_of
from .reading import CARD_NAME, facts_in, first, of_kind
from .rules import expect_no_crash
from .turns import SPARE_ANSWERS

HAND = go_fish.HAND_SIZE
MOST_GAMES, MOST_STOPPED = 60, 4
NO_GAME = Mistake("no game is played", "Deal from the given deck, and play turns with take_turn.")
WRONG_STOP = Mistake(
    "the game stops at the wrong time",
    "What take_turn returns says whether the game goes on. Nothing else decides that.",
    step="step 2",
)
WINNING_WORDS = re.compile(r"\b(win|won|tie|draw|champ|best|most|congrat)", re.IGNORECASE)


@dataclass
class Game:
    call: Call
    table: Table
    deck: list[str]
    """As it was given, the top card first."""

    @cached_property
    def facts(self):
        return facts_in(self.call.lines)

    @property
    def names(self):
        return [player.name for player in self.table.seats]

    def seats_in(self, fact):
        """Those whose names the line has, in its order."""
        return [NAMES.index(name) for name in re.findall(rf"\b({'|'.join(NAMES)})\b", fact.text)]

    @cached_property
    def requests(self):
        return [fact for fact in of_kind(self.facts, "ASKS") if len(self.seats_in(fact)) == 2]

    @cached_property
    def ending(self):
        """The lines after the last turn."""
        played = of_kind(self.facts, *reading.TURN)
        if any(fact.is_given for fact in self.requests):
            played = [fact for fact in played if fact.is_given]
        else:
            played = of_kind(played, *reading.REQUEST)
        return self.facts[played[-1].place + 1 :] if played else self.facts

    @cached_property
    def winner_lines(self):
        own = [f for f in self.ending if not f.is_given and WINNING_WORDS.search(f.text)]
        return of_kind(self.ending, "WINNER", "TIE") or own

    @cached_property
    def count_lines(self):
        own = [f for f in self.ending if not f.is_given and f not in self.winner_lines]
        own = [f for f in own if len(self.seats_in(f)) == 1 and re.search(r"\d", f.text)]
        return of_kind(self.ending, "HAS_PAIRS", "HAS_ONE_PAIR") or own

    @cached_property
    def pairs(self):
        """Each seat's, by the program's own counts or, if it has wiped those, by its lines."""
        counts = [player.pair_count for player in self.table.seats]
        if any(counts) and all(type(count) is int for count in counts):
            return counts
        printed = {seat: count_in(f) for f in self.count_lines for seat in self.seats_in(f)}
        return [printed.get(seat, 0) for seat in range(len(counts))]

    @property
    def winners(self):
        return [seat for seat, count in enumerate(self.pairs) if count == max(self.pairs)]

    @property
    def result(self):
        """The lines that should end this game."""
        lines = [go_fish.GAME_OVER]
        for name, count in zip(self.names, self.pairs, strict=True):
            template = go_fish.HAS_ONE_PAIR if count == 1 else go_fish.HAS_PAIRS
            lines.append(template.format(name=name, count=count))
        names, ways = go_fish.join_names([self.names[s] for s in self.winners]), len(self.winners)
        template = go_fish.TIE if ways > 1 else go_fish.WINNER
        return [*lines, template.format(name=names, names=names, ways=ways, count=max(self.pairs))]

    @property
    def has_begun(self):
        # If the deal leaves the human out, the first turn ends with its table.
        has_no_hand = any(fact.values[2] == "0" for fact in of_kind(self.facts, "SEAT")[:1])
        is_played = self.requests or self.call.unread < len(SPARE_ANSWERS) or has_no_hand
        return bool(is_played and self.call.links)

    @property
    def never_stops(self):
        turns = of_kind(self.facts, "TABLE", "GO_FISH")
        return not self.call.finished and len(turns) > len(self.deck)

    def fail(self, message, mistake, fact=None, line="", **evidence):
        """`fact` is the printed line that shows it, and `line` the one that should be there."""
        place = fact.place if fact else len(self.call.lines)
        evidence = {"structure": None, "focus": (max(0, place - 2), place + 1)} | evidence
        if fact is None and self.never_stops:
            self.call.fail("The game never stops.", WRONG_STOP, structure=None)
        if fact is None:
            expect_no_crash(self.call, mistake, **evidence)
        self.call.fail(message, mistake, **evidence | self.call.at_output(fact, line))


def count_in(fact):
    return int(first(re.findall(r"\d{1,9}", fact.text.rpartition(":")[2])) or 0)


def play(program, deck, seats, names=NAMES):
    table = Table([""] * seats, deck=" ".join(deck[::-1]), names=names)
    program.seed(program.public_seed)
    call = program.call("play_game", table.players, table.deck, typed=SPARE_ANSWERS)
    call.setup = f"names: {', '.join(names[:seats])}\n"
    call.setup += f"deck, top card last: {in_words(' '.join(deck[::-1]))}"
    call.setup += f"\nyour pair counts at the end: {[p.pair_count for p in table.seats]}"
    return Game(call, table, deck)


def deck_of_misses(seats, stock, ranks=RANKS):
    """The deal gives each seat three ranks of its own, and `stock` others are left to draw."""
    hands = [[0, 1, 0, 2, 2 - seat % 2 * 2, 0, 1, 1, 2, 2][:HAND] for seat in range(seats)]
    order = [ranks[3 * seat + own] for seat, hand in enumerate(hands) for own in hand]
    order += ranks[3 * seats : 3 * seats + stock]
    return [CODES[rank, go_fish.SUITS[order[:at].count(rank)]] for at, rank in enumerate(order)]


def game_of_misses(student, seats, stock):
    return student.once(play, deck_of_misses(seats, stock), seats)


def second_in_a_row(program):
    """The first of the two does not end in the turn of seat 0, or of the last seat."""
    first_game = play(program, deck_of_misses(3, 1), 3)
    return play(program, deck_of_misses(3, 1), 3) if first_game.call.finished else first_game


def game_with_the_whole_deck(student, seats, stock):
    """It goes on after a deal that takes too many cards, which uses up a small deck."""
    top = deck_of_misses(seats, stock)
    return student.once(play, top + [code for code in CODES.values() if code not in top], seats)


def small_games(student):
    """Games of a few turns, with two to four seats, until a few have had to be stopped.

    After the first, the decks hold only pairs. Then the hands run out as well as the deck.
    """
    stopped = 0
    for number in range(MOST_GAMES):
        seats = 2 + number % 3
        codes = [code for (rank, _), code in CODES.items() if rank <= HAND + seats + 1]
        size = min(len(codes), seats * HAND + 2)
        if stopped:
            size += size % 2
            codes = sorted(codes, key=rank_of)[:size]
        game = student.once(play, random.Random(number).sample(codes, size), seats)
        yield game
        stopped += game.call.reply.stopped
        if stopped == MOST_STOPPED:
            return


def games_with(student, *wishes):
    """For each wish, the first small game that comes out so, by the program's own counts."""
    for wish in wishes:
        game = first(game for game in small_games(student) if game.ending and wish(game))
        game = game or first(game for game in small_games(student) if game.call.finished)
        yield game or next(small_games(student))


def line_with_a_new_deck(call):
    code = call.program.definition("play_game")
    lines = zip(code.lines, code.text.splitlines(), strict=False)
    return first(number for number, text in lines if re.match(r"\s+\w+ = new_deck\(", text))


def real_play(student):
    """Cards are dealt and a request is made, with a deck that nobody can have stored."""
    ranks = random.Random(student.fingerprint).sample(RANKS, len(RANKS))
    game = student.once(play, deck_of_misses(3, 1, ranks), 3)
    names = {str(card(code)) for code in game.deck}
    if not names.issuperset(CARD_NAME.findall(game.call.output)):
        message = "play_game shows cards that are not in the deck that it was given."
        game.call.fail(message, NO_GAME, structure=None, line=line_with_a_new_deck(game.call))
    # A wrong deal may use up a small deck.
    if not (game.has_begun or student.once(play, deck_of_misses(2, 7, ranks), 2).has_begun):
        game_of_misses(student, 2, 0).fail("play_game should deal, and play a turn.", NO_GAME)


rule = partial(rule_of, "play_game", real_play)
