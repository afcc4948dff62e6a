"""What may be said of a function that calls a wrong one."""

from autograder.checks.failure import CheckFailed
from autograder.checks.suite import Check
from autograder.grading.diagnosis import Diagnosis
from autograder.grading.version import Version

# A program could print the reference code that runs beside it, and these cannot carry it.
_SAFE_BESIDE_THE_REFERENCE = ("status", "line", "seen_at")


def keep_the_reference_secret(diagnosis: Diagnosis, without_it: list[Version]) -> None:
    """Show the same failure from a run without the reference, or else only a few facts."""
    for check, failure in diagnosis.failures.items():
        again = filter(None, (version.run(check) for version in without_it))
        same = next((each for each in again if each.is_like(failure)), None)
        diagnosis.failures[check] = same or _without_details(failure, check)


def block(diagnosis: Diagnosis, version: Version, wrong: list[str]) -> None:
    """A student kit has no reference, so a check that ran a wrong function proves nothing."""
    for check in diagnosis.failures if wrong and diagnosis.edit is None else ():
        ran = set(version.lines_run(check))
        for name in reversed(wrong):
            code = version.program.definition(name)
            if code is None or code.broken or not ran.isdisjoint(code.lines):
                message = f"This check needs {name}. Fix {name} first, and it will run."
                diagnosis.failures[check] = CheckFailed(message, status="blocked", blocked_by=name)


def _without_details(failure: CheckFailed, check: Check) -> CheckFailed:
    facts = {k: v for k, v in failure.evidence.items() if k in _SAFE_BESIDE_THE_REFERENCE}
    message = f"This rule does not hold: {check.title}"
    advice = "The details will show once the functions that this one calls are right."
    return CheckFailed(f"{message} {advice}", failure.mistake, **facts)
