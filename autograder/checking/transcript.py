"""Comparing printed lines, and telling a wrong run from a right one with slips of the pen."""

import re
import string
from difflib import SequenceMatcher
from functools import cache

from msgspec import Struct

from autograder.checking.failure import Mistake
from autograder.result import Difference

_CONTEXT, _SHOWN = 4, 3
_LONGEST_LINE = 600
_LIKENESS = 0.3
_MOST_REWORDINGS = 30

_STRAY = Mistake("stray output", "Take out debug prints, or send them to sys.stderr.")
_MISSPELT = Mistake("different wording", "Print with the given template, not with your own text.")
_DOUBLED = Mistake("a line is doubled", "Two places print this line, and one is enough.")


class Slip(Struct, frozen=True):
    message: str
    mistake: Mistake
    difference: Difference


class Comparison(Struct, frozen=True):
    difference: Difference | None = None
    """Where the output first goes wrong in a way that is more than a slip."""
    slip: Slip | None = None
    """The first stray, doubled or misspelt line before that."""
    never_printed: str = ""
    """A template, if leaving out its lines is all that is wrong."""


def lines_of(output: str) -> list[str]:
    return list(filter(None, map(str.rstrip, output.replace("\r", "\n").split("\n"))))


def describe(difference: Difference) -> str:
    where = f"Line {difference.line_number} of the output"
    if not difference.actual:
        return f"The output ends too soon. {where} should be {difference.expected[0]!r}."
    if not difference.expected:
        return f"The output should have ended, but goes on with {difference.actual[0][:200]!r}."
    return f"{where} should be {difference.expected[0]!r}, but is {difference.actual[0][:200]!r}."


class Wording:
    """Knows a line by its template, and learns the student's own way of putting one."""

    def __init__(self, templates: list[str]) -> None:
        # The most literal first, since a field can match anything.
        ordered = sorted(templates, key=lambda text: -len(re.sub(r"{.*?}", "", text)))
        self._templates = {template: re.compile(_pattern(template)) for template in ordered}
        self._any = re.compile("|".join(p.pattern for p in self._templates.values()) or "(?!)")
        self._learnt: dict[re.Pattern[str], str] = {}

    def formal(self, lines: list[str]) -> list[str]:
        return [line for line in lines if self._is_formal(line)]

    def meaning(self, line: str) -> str | None:
        """The line in the given words, or None if it is nothing that a template says."""
        if self._is_formal(line):
            return line
        for pattern, template in self._learnt.items():
            if len(line) <= _LONGEST_LINE and (match := pattern.fullmatch(line)):
                values = iter(match.groups())
                return re.sub(r"{.*?}", lambda _: next(values), template).rstrip()  # noqa: B023
        return None

    def parts(self, line: str) -> tuple[str, tuple[str, ...]]:
        """A right line's template, and the values in its fields."""
        for template, pattern in self._templates.items():
            if match := pattern.fullmatch(line):
                return template, match.groups()
        return line, ()

    def learn(self, line: str, expected: str) -> bool:
        """Whether `line` says the same as `expected`. If so, its like are known from now on."""
        if len(self._learnt) >= _MOST_REWORDINGS or len(line) > _LONGEST_LINE:
            return False
        template, values = self.parts(expected)
        if expected in line and template in self._templates:  # debug text on the same line
            around = ".*" if template[0] != "{" else re.escape(line.partition(expected)[0])
            after = ".*" if template[-1] != "}" else re.escape(line.partition(expected)[2])
            self._learnt[re.compile(around + _pattern(template) + after)] = template
            return True
        if _numbers(line) not in (_numbers(expected), _numbers(" ".join(values))):
            return False
        pieces = _around_values(line, expected, template, values)
        if not pieces or SequenceMatcher(None, line.lower(), expected.lower()).ratio() < _LIKENESS:
            return False
        self._learnt[re.compile("(.*?)".join(map(re.escape, pieces)))] = template
        return True

    def _is_formal(self, line: str) -> bool:
        return len(line) <= _LONGEST_LINE and self._any.fullmatch(line) is not None


def compare(expected: list[str], actual: list[str], templates: list[str]) -> Comparison:
    if expected == actual:
        return Comparison()
    wording = Wording(templates)
    comparison = _align(expected, actual, wording)
    if comparison.difference and comparison.difference.expected:
        template = wording.parts(comparison.difference.expected[0])[0]
        others = [line for line in expected if wording.parts(line)[0] != template]
        if others and _align(others, actual, wording).difference is None:
            return Comparison(comparison.difference, comparison.slip, template)
    return comparison


def _align(expected: list[str], actual: list[str], wording: Wording) -> Comparison:
    slips: list[Slip] = []
    strays: list[tuple[int, int]] = []

    def difference(due: int, got: int) -> Difference:
        shown = [line[:_LONGEST_LINE] for line in actual[got : got + _SHOWN]]
        context = expected[max(0, due - _CONTEXT) : due]
        return Difference(due + 1, context, expected[due : due + _SHOWN], shown)

    def note(mistake: Mistake, message: str, due: int, got: int) -> None:
        if not slips:
            slips.append(Slip(message.format(actual[got][:200]), mistake, difference(due, got)))

    def outcome(wrong: Difference | None) -> Comparison:
        # A line passed over as stray may since have turned out to mean something.
        for due, got in strays:
            if wording.meaning(actual[got]) not in (None, *expected[max(0, due - 1) : due + 1]):
                return Comparison(difference(due, got))
        return Comparison(wrong, slips[0] if slips else None)

    got = 0
    for due, line in enumerate([*expected, None]):
        if got < len(actual) and actual[got] == line:
            got += 1
            continue
        start, repeat = got, expected[due - 1] if due else None
        while got < len(actual) and actual[got] != line:
            meaning = wording.meaning(actual[got])
            if meaning is not None and (meaning == line or meaning != repeat or got > start):
                break
            got += 1
        if line is None and got < len(actual):
            return outcome(difference(due, got))
        if line is not None and (
            got == len(actual) or line not in (actual[got], wording.meaning(actual[got]))
        ):
            passed = (n for n in range(start, got) if wording.meaning(actual[n]) is None)
            reworded = next((n for n in passed if wording.learn(actual[n], line)), None)
            if reworded is None:
                return outcome(difference(due, got if got < len(actual) else start))
            got = reworded
        if got > start and actual[start] == repeat:
            note(_DOUBLED, "{!r} is printed twice.", due, start)
        elif got > start:
            note(_STRAY, "{!r} is a stray line: the handout has no such line here.", due, start)
        strays += [(due, n) for n in range(start, got)]
        if line is not None and actual[got] != line:
            note(_MISSPELT, "{!r} is misspelt: it is not the given text.", due, got)
        got += 1
    return outcome(None)


@cache
def _pattern(template: str) -> str:
    try:
        parts = list(string.Formatter().parse(template))
    except ValueError:
        return re.escape(template)
    pattern = "".join(
        re.escape(text) + ("" if name is None else "(.*?)") for text, name, *_ in parts
    )
    # Trailing spaces are ignored, so the one before an empty last field may be gone.
    return re.sub(r"\\ \(\.\*\?\)$", lambda _: r"\ ?(.*?)", pattern)


def _numbers(text: str) -> list[str]:
    return re.findall(r"\d+", text)


def _around_values(line: str, expected: str, template: str, values: tuple[str, ...]) -> list[str]:
    """The student's own words between the values, or nothing if a value is missing."""
    # A number in the template's own words ("player 1") must not be taken for an equal value.
    keeps_numbers = _numbers(line) == _numbers(expected)
    pieces, at = [], 0
    for words, value in zip(re.split(r"{.*?}", template), values, strict=False):
        skipped = r"\D*\d+" * len(_numbers(words)) if keeps_numbers else ""
        match = re.compile(rf"({skipped}.*?)(?<!\w){re.escape(value)}(?!\w)").match(line, at)
        if match is None:
            return []
        pieces.append(match[1])
        at = match.end()
    return [*pieces, line[at:]]
