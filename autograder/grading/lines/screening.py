"""A quick look at an edit, by making only the failing call again. Most edits end here."""

from dataclasses import replace
from functools import reduce

import msgspec

from autograder.checks.failure import CheckFailed
from autograder.checks.output.transcript import lines_of
from autograder.checks.output.wording import Wording
from autograder.checks.session import Session, without
from autograder.grading.lines.case import Case
from autograder.grading.lines.source import Edit, Rank
from autograder.grading.version import Version
from autograder.sandbox.messages import Reply, Request

_MOST_CALLS = 2  # the failing call, and one that sets it up
_FEWEST_STEPS = 5_000
_DEEPEST = 1_000  # as in plain Python: deep recursion can take far more time than its steps count
_BYTES_AFTER_THE_FAILURE = 4_000


class Screen:
    def __init__(self, version: Version, case: Case, failure: CheckFailed) -> None:
        """`failure` is what came of running the case's target on this version."""
        self._case, self._failure, old = case, failure, failure.reply
        log = version.session(hidden=False).log
        last = next((place for place, each in enumerate(log) if each.reply is old), None)
        own = [] if last is None else [e for e in log[: last + 1] if e.caller is log[last].caller]
        self._exchanges = (
            own if len(own) <= _MOST_CALLS and not version.program.spec.has_objects else []
        )
        self._runaways = sum(each.reply.stopped for each in log)
        self._played = version.played_apart_from(failure)
        if old is None:
            return
        self._old_lines, self._old_outcome = lines_of(old.output), _outcome(old)
        difference = failure.evidence.get("difference")
        # A program with words of its own never prints the expected line itself.
        wording = Wording(version.program.spec.templates)
        in_given_words = difference and wording.formal(difference.actual or self._old_lines[-1:])
        self._expected = difference.expected[:1] if difference and in_given_words else []
        start = failure.focus[0] if failure.focus and not (self._expected or old.problem) else 1
        self._right_lines = self._old_lines[: max(0, start - 1)]
        # A game that has gone wrong often goes on for long, and only its start tells anything.
        shown = self._old_lines[: failure.focus[1]] if failure.focus else self._old_lines
        enough = len("\n".join(shown)) + _BYTES_AFTER_THE_FAILURE
        self._bytes_needed = enough if len(old.output) > 2 * enough else 0

    def is_promising(self, edit: Edit, edited: Version) -> bool:
        if not self._call_goes_better(edit, replace(edited)):
            return False
        # Old scenarios can fail a check for a right edit, so the surest edits get a full try.
        return edit.rank == Rank.EVIDENT or self._check_gets_past_it(self.wary(edited))

    def wary(self, edited: Version) -> Version:
        """With new sessions, which give up soon if the edit makes calls run away."""
        return replace(edited, most_runaways=self._runaways + 2)

    def _check_gets_past_it(self, edited: Version) -> bool:
        """Scenarios stay as they were played before the edit, until the check fails on one."""
        session, old = edited.session(hidden=False), self._played
        while old:
            session.played.update(old)
            if (failure := edited.run(self._case.target)) is None:
                break
            if session.has_seen(failure):
                return not self._is_no_better(failure)
            if len(fewer := without(failure, old)) == len(old):
                break
            session.played, old = without(failure, session.played), fewer
        return True

    def _is_no_better(self, new: CheckFailed) -> bool:
        """Any other failure may have been hidden, or come from mixing old and new scenarios."""
        if new.cause == self._failure.cause or new.evidence["status"] == "limit":
            return True
        return new.mistake == self._failure.mistake and not self._case.is_costly

    def _call_goes_better(self, edit: Edit, edited: Version) -> bool:
        """The call does something else now, and nothing worse."""
        if not self._exchanges or (old := self._failure.reply) is None:
            return True
        # Many edits make a loop endless, or leave it so. It is stopped soon.
        steps = old.steps // 4 if old.stopped else 4 * old.steps
        edited = replace(edited, most_steps=_FEWEST_STEPS + steps)
        session = reduce(Session.with_numbers, self._exchanges[0].numbers, edited.session(False))
        glance: Request = {"is_a_glance": True, "output_bytes": self._bytes_needed}
        for exchange in self._exchanges:
            glance["depth"] = exchange.request["depth"] or _DEEPEST
            new = session.ask(edited, exchange.request | glance)
            if self._bytes_needed and new.problem and new.problem.kind == "output":
                is_new = not old.output.startswith(new.output)
                return is_new and self._prints_better(edit, lines_of(new.output))
            if new.problem and (
                new.problem.kind != "error" or new.problem.name == "RecursionError"
            ):
                return False
        lines = lines_of(new.output)
        runs_longer = edit.rank <= Rank.LIKELY and new.steps > old.steps
        goes_further = runs_longer or len(lines) > len(self._old_lines)
        if new.problem and not (old.problem and goes_further):
            return False
        return self._prints_better(edit, lines) and _outcome(new) != self._old_outcome

    def _prints_better(self, edit: Edit, lines: list[str]) -> bool:
        # The lines before the failure are most likely right, but not surely.
        keeps_the_start = lines[: len(self._right_lines)] == self._right_lines
        starts_right = keeps_the_start or edit.rank <= Rank.VERY_LIKELY
        return starts_right and all(line in lines for line in self._expected)


def _outcome(reply: Reply) -> object:
    values = msgspec.json.encode([reply.value, reply.records])  # as text, 1 is not 1.0 or True
    return reply.problem, reply.output, values, reply.seeded_at
