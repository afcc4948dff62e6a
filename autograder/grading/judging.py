"""Running the checks on one program, function by function, so that one mistake costs once."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import msgspec

from autograder.checks.check import Check, points_of
from autograder.checks.failure import CheckFailed
from autograder.course.layout import Assignment
from autograder.grading.diagnosis import Diagnosis, diagnose, group_by_cause
from autograder.grading.inspection import Inspection
from autograder.grading.lines.search import Search
from autograder.grading.secrecy import keep_the_reference_secret
from autograder.grading.suspects import find_suspects
from autograder.grading.version import Failures, Version
from autograder.grading.wrong_callees import blocked
from autograder.submission.program.bundle import Repairs, usual_repairs
from autograder.submission.program.helpers import own_statements
from autograder.submission.program.program import Program

Skip = Callable[[Check, set[str]], bool]
"""Whether a check may pass unseen, given the functions that have failed so far."""
HasPassed = Callable[[str], bool]
"""Whether another process has seen one of the `later_functions` pass all its checks."""
MakeVersion = Callable[[str, Program, Repairs], Version]

_MOST_REPLAYS = 4


class Judge:
    def __init__(
        self,
        make_version: MakeVersion,
        program: Program,
        inspection: Inspection,
        skip: Skip | None,
        has_passed: HasPassed,
    ) -> None:
        self._make_version, self._inspection, self._skip = make_version, inspection, skip
        self._has_passed = has_passed
        self._program = self._fixed = program
        """The second has the edits that were found for the functions judged so far."""
        self._search = Search()
        self._replays_left = _MOST_REPLAYS
        self._wrong: list[str] = []
        self._still_wrong: list[str] = []
        """Those that the edits did not make right."""

    def diagnoses(self, all_checks: list[Check], chosen: list[Check]) -> list[Diagnosis]:
        """Judge the chosen checks, and first all the checks of the functions that theirs call."""
        program, found = self._program, []
        functions = {check.function for check in chosen}
        called = {callee for name in functions for callee in program.callees(name)}
        declared = [name for name in program.spec.assignment.rubric if name in functions | called]
        order = list(_callees_first(declared, program))
        if program.spec.has_objects:
            unusable = self._inspection.unusable
            order, self._wrong = find_suspects(self._make_version, program, all_checks, unusable)
        others = [check for check in all_checks if check not in chosen]
        for function in order:
            found += self._judge(function, checks_of(function, [*chosen, *others]))
        return found

    def _judge(self, function: str, checks: list[Check]) -> list[Diagnosis]:
        if self._skip:
            checks = [check for check in checks if not self._skip(check, set(self._wrong))]
        versions, unusable = self._versions(function), self._inspection.unusable.get(function)
        if not unusable and function in later_functions(self._program.spec.assignment):
            needs_no_help = self._program.callees(function).isdisjoint(self._wrong)
            if needs_no_help and self._has_passed(function):
                return []
            versions[0].sandbox.dismiss()  # a new worker, as it has in the other process
        if unusable:
            version, failures = versions[0], dict.fromkeys(checks, unusable)
        else:
            version, failures = _best_of(versions, checks)
        if not failures:
            return []
        if self._skip or (unusable and unusable.evidence["status"] != "error"):
            diagnoses = group_by_cause(failures)  # an audit, or no code in which to find a line
        elif unusable:
            diagnoses = self._diagnose(version, checks, failures)
        else:
            diagnoses = self._diagnose_with_callees(version, versions, checks, failures)
        self._wrong.append(function)
        self._still_wrong += [function] * any(each.uncured or not each.edit for each in diagnoses)
        version.sandbox.dismiss()  # whatever it broke in its worker ends with it
        return diagnoses

    def _diagnose(
        self, version: Version, checks: list[Check], failures: Failures
    ) -> list[Diagnosis]:
        diagnoses, fixed = diagnose(version, checks, failures, self._search)
        self._fixed = self._fixed if fixed is version else fixed.program
        return diagnoses

    def _diagnose_with_callees(
        self, judged: Version, versions: list[Version], checks: list[Check], failures: Failures
    ) -> list[Diagnosis]:
        own = next(version for version in versions if not version.repairs.functions)
        callees = self._fixed.may_depend_on(own.function) if own is versions[0] else set()
        waiting = blocked(failures, judged, [name for name in self._still_wrong if name in callees])
        checks = [check for check in checks if check not in waiting]
        diagnoses = self._diagnose(
            judged, checks, {c: failures[c] for c in checks if c in failures}
        )
        by_program = {own.program: own}  # a version keeps the games that it has played
        for diagnosis in diagnoses if judged.repairs.functions else ():
            program = diagnosis.seen_in or self._fixed
            edited = by_program.setdefault(program, replace(own, program=program))
            keep_the_reference_secret(diagnosis, judged, [own, edited])
        for diagnosis in diagnoses[: self._replays_left]:
            self._replays_left -= 1
            _add_steps(diagnosis, own)
        return diagnoses + [Diagnosis(waiting)] * bool(waiting)

    def _versions(self, function: str) -> list[Version]:
        """The likeliest to pass comes first. A version with the reference is not shown."""
        program, repairs = self._program, usual_repairs(self._program)
        # What unreadable code calls is not known.
        is_readable = not any(each.broken for each in own_statements(self._fixed, function))
        needed = self._fixed.may_depend_on(function) if is_readable else set(self._wrong)
        has_solution = program.spec.assignment.solution.exists()
        wrong = self._fixed.repairable(needed & {*self._wrong} - {function} if has_solution else ())
        helped = msgspec.structs.replace(repairs, functions=wrong)
        # An edit that cures one function can spoil a helper that another shares.
        pairs = [(self._fixed, helped), (program, helped)] * bool(wrong)
        pairs += [(self._fixed, repairs), (program, repairs), (program, Repairs())]
        return [self._make_version(function, *pair) for pair in dict.fromkeys(pairs)]


def checks_of(function: str, checks: list[Check]) -> list[Check]:
    """The hidden ones last, since a worker that has seen one runs no public one."""
    return sorted((c for c in checks if c.function == function), key=lambda check: check.hidden)


def later_functions(assignment: Assignment) -> list[str]:
    """The last of the rubric, which hold a third of its points and most often half of the work."""
    rubric, names = assignment.rubric, list(assignment.rubric)
    while names[1:] and 3 * sum(map(rubric.__getitem__, names[1:])) >= sum(rubric.values()):
        del names[0]
    return names


def _best_of(versions: list[Version], checks: list[Check]) -> tuple[Version, Failures]:
    """The first of the versions that lose least."""
    best, failures = versions[0], versions[0].run_all(checks)
    for version in versions[1:]:
        # Most fail where the best does, and then the other checks need not run.
        failed = [check for check in failures if not check.hidden] or list(failures)
        if failed and points_of(version.run_all(failed)) < points_of(failed):
            others = version.run_all(checks)
            # What only this one fails shows a callee's mistake, which may also hide some by luck.
            if points_of(others) + points_of(others.keys() - failures) < points_of(failures):
                best, failures = version, others
    return best, failures


def _add_steps(diagnosis: Diagnosis, version: Version) -> None:
    """Make the failing call again, slowly, for the replay of its lines."""
    check, failure = next(iter(diagnosis.failures.items()))
    if not failure.reply or check.hidden or failure.is_a_slow_stop:
        return
    own: CheckFailed | None = failure
    if not version.session(hidden=False).has_seen(failure):  # or all its calls would be slow
        version = replace(version, is_a_try=True)
        own = version.run(check)
    slow = version.replay(check, own, "steps") if own and str(own) == str(failure) else None
    if slow and str(slow) == str(failure):
        diagnosis.failures[check] = slow


def _callees_first(functions: list[str], program: Program) -> Iterator[str]:
    """The declared order, except that a function waits for all that it calls. Of those that call
    each other, the first is judged without help, so they cannot all pass."""
    waiting = {name: program.callees(name) for name in functions}
    while waiting:
        ready = next(
            name
            for name, callees in waiting.items()
            if all(name in waiting[callee] for callee in callees if callee in waiting)
        )
        del waiting[ready]
        yield ready
