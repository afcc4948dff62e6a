"""Finding that a wrong transcript is right but for the lines of one or two templates."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property

from autograder.checks.failure import Mistake
from autograder.checks.output.transcript import MISSPELT, Comparison, compare
from autograder.checks.output.wording import Wording
from autograder.result import Difference


@dataclass(frozen=True)
class TemplateComparison:
    """Where the two first differ, it suspects the expected line and the one that came."""

    expected: list[str]
    actual: list[str]
    templates: list[str]

    @cached_property
    def comparison(self) -> Comparison:
        return compare(self.expected, self.actual, self.templates)

    def mistake(self, rule: str = "") -> Mistake | None:
        """A line that is never printed, or printed too often, if that is all that is wrong."""
        if self._difference is None:
            return None
        for wanted in map(self._template_of, self._difference.expected[:1]):
            if replace(self, expected=self._without(wanted).expected)._agrees:
                # A line that fits no template may be a hidden check's secret.
                line = f"The line {wanted!r}" if wanted in self.templates else "A line"
                hint = f"{line} is not printed where it belongs."
                if len(self.actual) >= len(self.expected):  # something stands in its place
                    return replace(MISSPELT, hint=hint, explains_all=True, is_slip=True)
                return Mistake("a line is missing", hint, explains_all=True)
        for came in self._given(self._difference.actual[:1]):
            if self._has_more_of(came) and self._without(came)._agrees:
                hint = f"The line {came!r} is also printed where it does not belong. {rule}".strip()
                return Mistake("a line too many", hint, explains_all=True, is_slip=True)
        return None

    def faulty_templates(self, most: int = 2) -> frozenset[str]:
        """The fewest templates without whose lines all is right; none if more is wrong."""
        if self._difference is None or not most:
            return frozenset()
        lines = self._difference.actual[:1] + self._difference.expected[:1]
        rests = {suspect: self._without(suspect) for suspect in self._given(lines)}
        for suspect, rest in rests.items():
            if rest._agrees:
                return frozenset([suspect])
        for suspect, rest in rests.items():
            if others := rest.faulty_templates(most - 1):
                return others | {suspect}
        return frozenset()

    @property
    def _difference(self) -> Difference | None:
        return self.comparison.difference

    @cached_property
    def _template_of(self) -> Callable[[str], str]:
        return cache(Wording(self.templates).template_of)

    @property
    def _agrees(self) -> bool:
        return bool(self.expected) and self._difference is None

    def _given(self, lines: list[str]) -> list[str]:
        """Their templates. Never a program's own text: hints quote these, in hidden checks too."""
        return [text for text in map(self._template_of, lines) if text in self.templates]

    def _has_more_of(self, template: str) -> bool:
        wanted, came = (
            [line for line in lines if self._template_of(line) == template]
            for lines in (self.expected, self.actual)
        )
        later = iter(came)
        return len(came) > len(wanted) and all(line in later for line in wanted)

    def _without(self, template: str) -> "TemplateComparison":
        expected, actual = (
            [line for line in lines if self._template_of(line) != template]
            for lines in (self.expected, self.actual)
        )
        return TemplateComparison(expected, actual, self.templates)
