"""Trying edits, one after another, until one cures all or the effort is spent."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from math import inf

from autograder.grading.lines.case import Case, Trust, causes_of
from autograder.grading.lines.screening import Screen
from autograder.grading.lines.source import Edit, Rank
from autograder.grading.version import Failures, Version, counted_once
from autograder.submission.program.program import Program

A_SHORT_LOOK = 1_250_000  # steps
_FOR_A_BETTER_EDIT = {
    Trust.SURE: 2 * A_SHORT_LOOK,
    Trust.LIKELY: 6 * A_SHORT_LOOK,
    Trust.GUESS: inf,
}
_A_CHARACTER = 5  # steps that take as long as compiling it
_USUAL_STATEMENTS, _A_STATEMENT = 150, 30  # each further one slows a try like so many characters
_MOST_RUNAWAYS = 8
_COMPILED_AT_ONCE = 20


@dataclass
class Cure:
    edit: Edit
    program: Program
    """With the edit made."""
    left: Failures
    """The checks that still fail."""
    trust: Trust = Trust.SURE


class Trial:
    """Tries edits against one failed check, and counts the effort."""

    def __init__(self, version: Version, case: Case, screen: Screen) -> None:
        self._version, self._case, self._screen = version, case, screen
        self._passed = list(case.passed)
        self._tried: set[tuple[str, ...]] = set()
        self._work_at_start, self._characters = version.sandbox.work, 0

    @property
    def spent(self) -> int:
        return self._version.sandbox.work - self._work_at_start + _A_CHARACTER * self._characters

    def best_of(self, edits: Iterable[Edit], allowance: float) -> Cure | None:
        case = self._case
        best: Cure | None = None
        for edit, edited in self._edited(iter(edits)):
            if self._is_worth_a_try(edit, edited, best) and self._works(edit, edited, best):
                if not (left := self._left_by(edit, edited)):
                    return Cure(edit, edited.program, left)
                is_better = len(left) < len(best.left if best else case.failures)
                if is_better and case.is_helped(edit, left):
                    best = Cure(edit, edited.program, left, case.trust_in(edit, left))
                    allowance = min(allowance, self.spent + _for_a_better_edit(best, case))
            if self.spent >= allowance:
                break
        return best

    def _is_worth_a_try(self, edit: Edit, edited: Version, best: Cure | None) -> bool:
        is_settled = best and best.trust is Trust.SURE and best.edit.line == edit.line
        if is_settled and edit.rank > Rank.LIKELY:
            return False
        return self._screen.is_promising(edit, edited)

    def _works(self, edit: Edit, edited: Version, best: Cure | None) -> bool:
        """To beat the best so far, it must also cure the first check that the best leaves."""
        if best and edited.run(next(iter(best.left))):
            return False
        if all(map(self._screen.wary(edited).run, self._case.witnesses)):
            return False
        return self._case.may_uncover(edit) or self._breaks_nothing(edited)

    def _breaks_nothing(self, edited: Version) -> bool:
        """A check that one edit breaks is run first from then on: the next may well break it."""
        if broken := next(filter(edited.run, self._passed), None):
            self._passed.sort(key=lambda check: check is not broken)
        return broken is None

    def _left_by(self, edit: Edit, edited: Version) -> Failures:
        """The checks that still fail; or all, as soon as it is plain that the edit is no help."""
        left: Failures = {}
        for check in [*self._case.failures, *self._case.passed * self._case.may_uncover(edit)]:
            if failure := edited.run(check):
                left[check] = failure
                is_telling = edit.adds_a_line or not (failure.is_symptom or failure.is_last_resort)
                if is_telling and not self._case.is_helped(edit, left):
                    return self._case.failures
        return counted_once(left)

    def _edited(self, edits: Iterator[Edit]) -> Iterator[tuple[Edit, Version]]:
        """Each new program once. To compile a few at a time is much faster than between calls."""
        version = replace(self._version, most_runaways=_MOST_RUNAWAYS)
        surplus = max(0, len(version.program.statements) - _USUAL_STATEMENTS)
        while some := list(islice(edits, _COMPILED_AT_ONCE)):
            new: dict[tuple[str, ...], Edit] = {}
            for edit in some:
                texts = tuple(text for _, text in edit.rewritten())
                if texts not in self._tried and texts != (edit.statement.text,):
                    new.setdefault(texts, edit)
            programs = [edit.made_in(version.program) for edit in new.values()]
            for (texts, edit), program in zip(new.items(), programs, strict=True):
                self._tried.add(texts)
                if program:
                    self._characters += sum(map(len, texts)) + _A_STATEMENT * surplus
                    yield edit, replace(version, program=program)


def _for_a_better_edit(cure: Cure, case: Case) -> float:
    """Where several other mistakes showed before and still do, no one edit will cure them too."""
    others = causes_of(cure.left) & causes_of(case.failures)
    return 0 if cure.trust is Trust.SURE and len(others) > 1 else _FOR_A_BETTER_EDIT[cure.trust]
