"""The search for an edit that makes failed checks pass, and breaks no other.

Such an edit shows the faulty line, and that those checks fail for one mistake. It is never shown.
The search is bounded in steps, so it finds the same on any machine.
"""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace

from autograder.checks.suite import Check
from autograder.grading.lines.calls import call_edits
from autograder.grading.lines.missing import missing_line_edits
from autograder.grading.lines.names import name_edits
from autograder.grading.lines.operators import operator_edits
from autograder.grading.lines.screening import Screen
from autograder.grading.lines.source import Edit, Rank, Source, sources_of
from autograder.grading.lines.statements import statement_edits
from autograder.grading.lines.syntax import syntax_edits
from autograder.grading.lines.vocabulary import Vocabulary
from autograder.grading.version import Failures, Version
from autograder.submission.program.helpers import own_statements
from autograder.submission.program.outline import Statement
from autograder.submission.program.program import Program

_FAMILIES = (call_edits, name_edits, operator_edits, statement_edits, missing_line_edits)
_LONGEST_FUNCTION = 20_000  # characters
# Effort is counted in steps. Compiling an edit and making a call count as steps too.
_EFFORT_IN_ALL = 50_000_000
_EFFORT_FOR_A_MISTAKE, _MORE_FOR_EACH_POINT = 8_000_000, 800_000
_LEAST_EFFORT = 1_500_000
_A_CHARACTER, _A_CALL, _A_STOP = 15, 15_000, 40_000


@dataclass
class Cure:
    edit: Edit
    version: Version
    """With the edit made."""
    left: Failures
    """The checks that still fail."""


class Search:
    """The searches for one submission, which share their effort."""

    def __init__(self) -> None:
        self._effort_left = _EFFORT_IN_ALL
        self._misses = 0
        self._edits: dict[tuple[int, str], list[tuple[Source, list[Edit]]]] = {}

    def cure(
        self,
        version: Version,
        passed: list[Check],
        failures: Failures,
        target: Check,
        is_costly: bool,
    ) -> Cure | None:
        """An edit with which `target` passes: if there is one, an edit with which all checks do."""
        stop_at = self._effort_left - self._allowance(version, is_costly)
        best: Cure | None = None
        if stop_at >= self._effort_left:
            return None
        screen = Screen(replace(version, is_a_try=True), target)
        for edit, edited in _edited(version, self._ranked(version, passed, failures, target)):
            # To beat the best so far, it must also cure the first check that the best leaves.
            needed = [*(list(best.left)[:1] if best else []), target, *passed]
            works = screen.is_promising(edited) and not any(map(edited.run, needed))
            left = edited.run_all(list(failures)) if works else failures
            self._effort_left -= _effort(edit, edited)
            if not left:
                return Cure(edit, edited, left)
            is_better = target not in left and len(left) < len(best.left if best else failures)
            if is_better and _is_believable(edit, target, failures, left):
                best = Cure(edit, edited, left)
                stop_at = max(stop_at, self._effort_left - _EFFORT_FOR_A_MISTAKE)
            if self._effort_left <= stop_at:
                break
        self._misses += best is None
        return best

    def _allowance(self, version: Version, is_costly: bool) -> float:
        """A program in which searches have failed has more than slips, and soon gets no more.

        That does not hold for a mistake that costs more than the cap.
        """
        points = min(version.program.spec.assignment.rubric[version.function], 40)
        effort = _EFFORT_FOR_A_MISTAKE + _MORE_FOR_EACH_POINT * points
        share = 1 if is_costly else 0.25**self._misses
        return min(self._effort_left, effort * share) if effort * share >= _LEAST_EFFORT else 0

    def _ranked(
        self, version: Version, passed: list[Check], failures: Failures, target: Check
    ) -> list[Edit]:
        """The edits of the lines that the failing call ran: the likeliest first."""
        statements = own_statements(version.program, version.function)
        if broken := [statement for statement in statements if statement.broken]:
            return list(syntax_edits(broken[0]))
        recency = {line: place for place, line in enumerate(version.lines_run(target))}
        innocent = {line for check in passed[:3] for line in version.lines_run(check)}
        evidence = failures[target].evidence
        crash = evidence.get("line") or (evidence["status"] != "failed" and evidence.get("seen_at"))
        edits: list[Edit] = []
        ran: dict[int, int] = {}
        for statement in statements:
            for source, own in self._edits_of(statement, version.program):
                if lines := _lines_that_ran(source, statement, recency):
                    edits += [edit for edit in own if edit.line in lines or edit.moves_a_line]
                    ran |= lines

        def order(edit: Edit) -> tuple[float, int]:
            rank = (
                edit.rank / 3 if edit.line == crash else edit.rank + 1.5 * (edit.line in innocent)
            )
            # A loop that never ends most often lacks a step.
            rank -= 2 * (edit.adds_a_line and evidence["status"] == "limit")
            return rank, -ran.get(edit.line, 0)

        return sorted((e for e in edits if e.line not in version.program.given_lines), key=order)

    def _edits_of(self, statement: Statement, program: Program) -> list[tuple[Source, list[Edit]]]:
        key = statement.lines.start, statement.text
        if key not in self._edits:
            words = Vocabulary(program)
            sources = sources_of(statement) if len(statement.text) < _LONGEST_FUNCTION else []
            self._edits[key] = [
                (source, [edit for family in _FAMILIES for edit in family(source, words)])
                for source in sources
            ]
        return self._edits[key]


def _effort(edit: Edit, edited: Version) -> int:
    replies = [exchange.reply for exchange in edited.session(hidden=False).log]
    calls = sum(_A_CALL + reply.work + _A_STOP * reply.stopped for reply in replies)
    return calls + _A_CHARACTER * len(edit.statement.text)


def _is_believable(edit: Edit, target: Check, before: Failures, after: Failures) -> bool:
    """For an edit that cures only some checks, which an edit of a right line can do by luck."""
    if edit.adds_a_line:  # the lines of the other mistakes would move
        return False
    cured = sum(check.points for check in before if check not in after)
    others = [check for check in after if not after[check].is_symptom]
    if edit.rank == Rank.EVIDENT or (others and cured > 2 * sum(check.points for check in after)):
        return True
    failure = before[target]
    is_plausible = edit.rank <= Rank.POSSIBLE or edit.line == failure.evidence.get("line")
    are_apart = all(after[check].cause == before[check].cause != failure.cause for check in others)
    return is_plausible and bool(others) and are_apart


def _edited(version: Version, edits: list[Edit]) -> Iterator[tuple[Edit, Version]]:
    seen = set()
    for edit in edits:
        text = edit.new_text
        if text not in seen and text != edit.statement.text:
            seen.add(text)
            try:
                program = version.program.with_statement(edit.statement, text)
            except SyntaxError:
                continue
            yield edit, replace(version, program=program, is_a_try=True)


def _lines_that_ran(
    source: Source, statement: Statement, recency: dict[int, int]
) -> dict[int, int]:
    """With all the lines of a statement that has several, and those that set a global."""
    offset = statement.lines.start - 1
    ran: dict[int, int] = {}
    for part in source.all(ast.stmt):
        body = getattr(part, "body", None)
        last = body[0].lineno - 1 if body else part.end_lineno or part.lineno
        lines = range(offset + part.lineno, offset + max(last, part.lineno) + 1)
        if statement.kind == "assignment" or any(line in recency for line in lines):
            ran |= dict.fromkeys(lines, max(recency.get(line, 0) for line in lines))
    return ran
