"""Running the checks on one program, function by function, so that one mistake costs once."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import msgspec

from autograder.checks.failure import CheckFailed
from autograder.checks.suite import Check
from autograder.grading.diagnosis import Diagnosis, diagnose, group_by_cause
from autograder.grading.inspection import Inspection
from autograder.grading.lines.search import Search, own_statements
from autograder.grading.suspects import find_suspects
from autograder.grading.version import Failures, Version
from autograder.submission.program.bundle import Repairs, usual_repairs
from autograder.submission.program.program import Program

Skip = Callable[[Check, set[str]], bool]
"""Whether a check may pass unseen, given the functions that have failed so far."""
MakeVersion = Callable[[str, Program, Repairs], Version]

# A program could print the reference code that runs beside it, and these cannot carry it.
_SAFE_BESIDE_THE_REFERENCE = ("status", "line", "seen_at")
_MOST_REPLAYS = 3  # for one function


class Judge:
    def __init__(
        self, make_version: MakeVersion, program: Program, inspection: Inspection, skip: Skip | None
    ) -> None:
        self._make_version, self._inspection, self._skip = make_version, inspection, skip
        self._program = self._fixed = program
        """The second has the edits that were found for the functions judged so far."""
        self._search = Search()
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
        for function in order:
            checks = [check for check in all_checks if check.function == function]
            found += self._judge(function, sorted(checks, key=lambda check: check.hidden))
        return found

    def _judge(self, function: str, checks: list[Check]) -> list[Diagnosis]:
        unusable, versions = self._inspection.unusable.get(function), self._versions(function)
        if self._skip:
            checks = [check for check in checks if not self._skip(check, set(self._wrong))]
        if unusable:
            version, failures = versions[0], dict.fromkeys(checks, unusable)
        else:
            version, failures = _best_of(versions, checks)
        if not failures:
            return []
        if self._skip or (unusable and unusable.evidence["status"] != "error"):
            diagnoses = group_by_cause(failures)  # there is no line to look for
        else:
            diagnoses, fixed = diagnose(version, checks, failures, self._search)
            self._fixed = fixed.program if fixed is not version else self._fixed
            if version.repairs.functions and not unusable:
                self._keep_the_reference_secret(diagnoses, versions[1])
            elif not (versions[0].repairs.functions or unusable):
                self._block_for_wrong_callees(diagnoses, version)
            _add_steps(diagnoses, versions[bool(versions[0].repairs.functions)])
        self._wrong.append(function)
        self._still_wrong += [function] * any(each.edit is None for each in diagnoses)
        version.sandbox.dismiss()  # whatever it broke in its worker ends with it
        return diagnoses

    def _versions(self, function: str) -> list[Version]:
        """The likeliest to pass comes first. A version with the reference is not shown."""
        program, repairs = self._program, usual_repairs(self._program)
        # What unreadable code calls is not known.
        is_readable = not any(each.broken for each in own_statements(self._fixed, function))
        needed = self._fixed.may_depend_on(function) if is_readable else set(self._wrong)
        has_solution = program.spec.assignment.solution.exists()
        wrong = self._fixed.repairable(needed & {*self._wrong} - {function} if has_solution else ())
        helped = msgspec.structs.replace(repairs, functions=wrong)
        pairs = [(self._fixed, helped)] * bool(wrong)
        pairs += [(self._fixed, repairs), (program, repairs), (program, Repairs())]
        return [self._make_version(function, *pair) for pair in dict.fromkeys(pairs)]

    def _keep_the_reference_secret(self, diagnoses: list[Diagnosis], own: Version) -> None:
        """Show the same failure from a run without the reference, or else only a few facts."""
        others = [own, replace(own, program=self._fixed)]
        for diagnosis in diagnoses:
            for check, failure in diagnosis.failures.items():
                again = filter(None, (version.run(check) for version in others))
                same = next((each for each in again if each.is_like(failure)), None)
                diagnosis.failures[check] = same or _without_details(failure, check)

    def _block_for_wrong_callees(self, diagnoses: list[Diagnosis], version: Version) -> None:
        """A student kit has no reference, so a check that ran a wrong function proves nothing."""
        callees = self._fixed.may_depend_on(version.function)
        suspects = {n: self._fixed.definition(n) for n in self._still_wrong if n in callees}
        for diagnosis in [each for each in diagnoses if suspects and each.edit is None]:
            for check in diagnosis.failures:
                ran = set(version.lines_run(check))
                for name, code in reversed(suspects.items()):
                    if code is None or code.broken or not ran.isdisjoint(code.lines):
                        message = f"This check needs {name}. Fix {name} first, and it will run."
                        blocked = CheckFailed(message, status="blocked", blocked_by=name)
                        diagnosis.failures[check] = blocked


def _best_of(versions: list[Version], checks: list[Check]) -> tuple[Version, Failures]:
    """The first of the versions that lose least."""
    outcomes = []
    for version in versions:
        outcomes.append((version, version.run_all(checks)))
        if not outcomes[-1][1]:
            break
    return min(outcomes, key=lambda outcome: sum(check.points for check in outcome[1]))


def _without_details(failure: CheckFailed, check: Check) -> CheckFailed:
    facts = {k: v for k, v in failure.evidence.items() if k in _SAFE_BESIDE_THE_REFERENCE}
    message = f"This rule does not hold: {check.title}"
    remark = "The details will show once the functions that this one calls are right."
    return CheckFailed(f"{message} {remark}", failure.mistake, **facts)


def _add_steps(diagnoses: list[Diagnosis], version: Version) -> None:
    """Run the failing call again, slowly, for the replay of its lines."""
    for diagnosis in diagnoses[:_MOST_REPLAYS]:
        check, failure = next(iter(diagnosis.failures.items()))
        if failure.reply and not check.hidden:
            slow = replace(version, detail="steps", focus=failure.focus, is_a_try=True).run(check)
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
