"""Knowing a printed line by its template, also when the student has put it in other words."""

import re
import string
from difflib import SequenceMatcher
from functools import cache
from itertools import pairwise

LONGEST_LINE = 600
_LIKENESS = 0.3
_MOST_REWORDINGS = 30


class Wording:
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
            if len(line) <= LONGEST_LINE and (match := pattern.fullmatch(line)):
                values = iter(match.groups())
                return re.sub(r"{.*?}", lambda _: next(values), template).rstrip()  # noqa: B023
        return None

    def template_of(self, line: str) -> str:
        """For a line that fits none, the line itself."""
        return self._parts(line)[0] if self._is_formal(line) else line

    def learn(self, line: str, expected: str) -> bool:
        """Whether `line` says the same as `expected`. If so, its like are known from now on."""
        if len(self._learnt) >= _MOST_REWORDINGS or len(line) > LONGEST_LINE:
            return False
        template, values = self._parts(expected)
        if expected in line and template in self._templates:  # debug text on the same line
            around = ".*" if template[0] != "{" else re.escape(line.partition(expected)[0])
            after = ".*" if template[-1] != "}" else re.escape(line.partition(expected)[2])
            self._learnt[re.compile(around + _pattern(template) + after)] = template
            return True
        if numbers_in(line) not in (numbers_in(expected), numbers_in(" ".join(values))):
            return False
        pieces = _around_values(line, expected, template, values)
        if not pieces or SequenceMatcher(None, line.lower(), expected.lower()).ratio() < _LIKENESS:
            return False
        self._learnt[re.compile("(.*?)".join(map(re.escape, pieces)))] = template
        return True

    def _parts(self, line: str) -> tuple[str, tuple[str, ...]]:
        """A right line's template, and the values in its fields."""
        for template, pattern in self._templates.items():
            if match := pattern.fullmatch(line):
                return template, match.groups()
        return line, ()

    def _is_formal(self, line: str) -> bool:
        return len(line) <= LONGEST_LINE and self._any.fullmatch(line) is not None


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


def numbers_in(text: str) -> list[str]:
    return re.findall(r"\d+", text)


def _around_values(line: str, expected: str, template: str, values: tuple[str, ...]) -> list[str]:
    """The student's own words between the values, or nothing if a value is missing."""
    # A number in the template's own words ("player 1") must not be taken for an equal value.
    keeps_numbers = numbers_in(line) == numbers_in(expected)
    pieces, at = [], 0
    for (words, after), value in zip(pairwise(re.split(r"{.*?}", template)), values, strict=False):
        skipped = r"\D*\d+" * len(numbers_in(words)) if keeps_numbers else ""
        end = "" if after[:1].isalpha() else r"(?!\w)"  # as in "{item}s"
        match = re.compile(rf"({skipped}.*?)(?<!\w){re.escape(value)}{end}").match(line, at)
        if match is None:
            return []
        pieces.append(match[1])
        at = match.end()
    return [*pieces, line[at:]]
