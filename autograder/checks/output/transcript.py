"""Comparing printed lines, and telling a wrong run from a right one with slips of the pen."""

from difflib import get_close_matches
from functools import partial
from itertools import chain, pairwise, zip_longest

from msgspec import Struct

from autograder.checks.failure import Mistake
from autograder.checks.output.wording import LONGEST_LINE, Wording, numbers_in
from autograder.result import Difference

_CONTEXT, _SHOWN = 4, 3
_EXCERPT_LINES, _EXCERPT_READ = 40, 20_000
_NEAR_AN_END = 200  # of a run of unknown lines: where one is tried as a rewording
_MOST_READ, _LIKE_A_TEMPLATE = 1_000, 0.5

STRAY = Mistake("stray output", "Take out debug prints, or send them to sys.stderr.")
MISSPELT = Mistake("different wording", "Print with the given template, not with your own text.")
DOUBLED = Mistake("a line is doubled", "Two places print this line, and one is enough.")


class Misprint(Struct, frozen=True):
    message: str
    mistake: Mistake
    difference: Difference


class Comparison(Struct, frozen=True):
    difference: Difference | None = None
    """Where the output first goes wrong in a way that is more than a slip."""
    slip: Misprint | None = None
    """The first stray, doubled or misspelt line before that."""


def lines_of(output: str) -> list[str]:
    return list(filter(None, map(str.rstrip, output.replace("\r", "\n").split("\n"))))


def excerpt(output: str) -> str:
    """The start and the end of what was printed."""
    lines = output[:_EXCERPT_READ].splitlines()
    if len(output) > _EXCERPT_READ or len(lines) > 2 * _EXCERPT_LINES:
        end = output[-_EXCERPT_READ:].splitlines()[-_EXCERPT_LINES:]
        lines = [*lines[:_EXCERPT_LINES], "...", *end]
    return "\n".join(line[:200] for line in lines)


def describe(difference: Difference) -> str:
    where = f"Line {difference.line_number} of the output"
    if not difference.actual:
        return f"The output ends too soon. {where} should be {difference.expected[0]!r}."
    if not difference.expected:
        return f"The output should have ended, but goes on with {difference.actual[0][:200]!r}."
    return f"{where} should be {difference.expected[0]!r}, but is {difference.actual[0][:200]!r}."


def compare(expected: list[str], actual: list[str], templates: list[str]) -> Comparison:
    if expected == actual:
        return Comparison()
    comparison = _align(expected, actual, Wording(templates))
    if comparison.difference and _differ_only_in_breaks("\n".join(expected), "\n".join(actual)):
        message = "The words are right, but the lines do not end where they should."
        if len(expected) == len(actual):
            message = "The words are right, but the spaces between them are not."
        place = next(n for n, (a, b) in enumerate(zip_longest(expected, actual)) if a != b)
        return Comparison(slip=Misprint(message, MISSPELT, _at(expected, actual, place, place)))
    return comparison


def first_informal(expected: list[str], actual: list[str], templates: list[str]) -> Misprint | None:
    """The first line that fits no template, for output that has gone wrong in another way too."""
    wording = Wording(templates)
    for place, line in enumerate(actual[:_MOST_READ]):
        if wording.meaning(line) is None:
            difference = Difference(0, actual[max(0, place - 2) : place], [], [line[:LONGEST_LINE]])
            is_alike = get_close_matches(line[:200], templates, 1, _LIKE_A_TEMPLATE)
            if is_alike or _takes_the_place_of_a_line(expected, actual, place):
                return Misprint(f"{line[:200]!r} is not the given text.", MISSPELT, difference)
            message = f"{line[:200]!r} is a stray line: the handout has no such line."
            return Misprint(message, STRAY, difference)
    return None


def _takes_the_place_of_a_line(expected: list[str], actual: list[str], place: int) -> bool:
    after = slice(place + 1, place + 2)
    return (
        place < len(expected) and expected[place] not in actual and expected[after] == actual[after]
    )


def _at(expected: list[str], actual: list[str], place: int, got: int) -> Difference:
    shown = [line[:LONGEST_LINE] for line in actual[got : got + _SHOWN]]
    context = expected[max(0, place - _CONTEXT) : place]
    return Difference(place + 1, context, expected[place : place + _SHOWN], shown)


def _differ_only_in_breaks(one: str, other: str) -> bool:
    return "".join(one.split()) == "".join(other.split()) and numbers_in(one) == numbers_in(other)


def _align(expected: list[str], actual: list[str], wording: Wording) -> Comparison:
    slips: list[Misprint] = []
    strays: list[tuple[int, int]] = []
    difference = partial(_at, expected, actual)

    def note(mistake: Mistake, message: str, place: int, got: int) -> None:
        if not slips:
            slips.append(
                Misprint(message.format(actual[got][:200]), mistake, difference(place, got))
            )

    def outcome(wrong: Difference | None) -> Comparison:
        # A line passed over as stray may since have turned out to mean something.
        for place, got in strays:
            if wording.meaning(actual[got]) not in (None, *expected[max(0, place - 1) : place + 1]):
                return Comparison(difference(place, got))
        return Comparison(wrong, slips[0] if slips else None)

    got = 0
    for place, line in enumerate([*expected, None]):
        if got < len(actual) and actual[got] == line:
            got += 1
            continue
        start, repeat, length = got, expected[place - 1] if place else None, 1
        while got < len(actual) and actual[got] != line:
            meaning = wording.meaning(actual[got])
            if meaning is not None and (meaning == line or meaning != repeat or got > start):
                break
            got += 1
        if line is None and got < len(actual):
            return outcome(difference(place, got))
        if line is not None and (
            got == len(actual) or line not in (actual[got], wording.meaning(actual[got]))
        ):
            reworded = _reworded(actual, range(start, got), line, wording)
            if reworded is None:
                return outcome(difference(place, got if got < len(actual) else start))
            got, length = reworded.start, len(reworded)
        if got > start and actual[start] == repeat:
            note(DOUBLED, "{!r} is printed twice.", place, start)
        elif got > start:
            note(STRAY, "{!r} is a stray line: the handout has no such line here.", place, start)
        strays += [(place, n) for n in range(start, got)]
        if line is not None and actual[got] != line:
            note(MISSPELT, "{!r} is misspelt: it is not the given text.", place, got)
        got += length
    return outcome(None)


def _reworded(actual: list[str], places: range, line: str, wording: Wording) -> range | None:
    """The one or two lines, among these, in which the student says `line` in other words."""
    ends = chain(places[:_NEAR_AN_END], places[_NEAR_AN_END:][-_NEAR_AN_END:])
    unknown = [n for n in ends if wording.meaning(actual[n]) is None]
    spans = [(n, n) for n in unknown] + [(a, b) for a, b in pairwise(unknown) if b == a + 1]
    texts = {range(first, last + 1): " ".join(actual[first : last + 1]) for first, last in spans}
    # Half of "Player 1: 2, Player 2: 0" has the right values too, but not all the numbers.
    numbers = numbers_in(line)
    for span in sorted(texts, key=lambda span: numbers_in(texts[span]) != numbers):
        if wording.meaning(texts[span]) == line or wording.learn(texts[span], line):
            return span
    return None
