"""What may be said of a function that calls a wrong one."""

from autograder.checks.failure import CheckFailed
from autograder.checks.suite import Check
from autograder.grading.diagnosis import Diagnosis
from autograder.grading.version import Failures, Version
from autograder.submission.program.helpers import own_statements

# A program could print the reference code that runs beside it, and these cannot carry it.
_SAFE_BESIDE_THE_REFERENCE = ("status", "line", "seen_at")


def keep_the_reference_secret(
    diagnosis: Diagnosis, helped: Version, without_it: list[Version]
) -> None:
    """Show the same failure from a run without the reference, or else only a few facts."""
    for check, failure in diagnosis.failures.items():
        again = filter(None, (version.run(check) for version in without_it))
        same = next((each for each in again if each.is_like(failure)), None)
        diagnosis.failures[check] = same or _without_details(failure, check, helped)


def blocked(failures: Failures, version: Version, wrong: list[str]) -> Failures:
    """A student kit has no reference, so a check that ran a wrong function proves nothing."""
    found = {}
    for check, failure in failures.items():
        if wrong and not _is_on_its_own_line(failure, version):
            ran = {
                line for reply in next(version.traced([check], "lines")) for line in reply.lines_run
            }
            for name in reversed(wrong):
                code = version.program.definition(name)
                if code is None or code.broken or not ran.isdisjoint(code.lines):
                    message = f"This check needs {name}. Fix {name} first, and it will run."
                    found[check] = CheckFailed(message, status="blocked", blocked_by=name)
    return found


def _is_on_its_own_line(failure: CheckFailed, version: Version) -> bool:
    own = own_statements(version.program, version.function)
    is_sure = not failure.evidence.get("leak") and not version.program.spec.has_objects
    return is_sure and any(failure.evidence.get("line") in statement.lines for statement in own)


def _without_details(failure: CheckFailed, check: Check, helped: Version) -> CheckFailed:
    facts = {k: v for k, v in failure.evidence.items() if k in _SAFE_BESIDE_THE_REFERENCE}
    # A message that stands word for word in the checks holds nothing from the program.
    is_fixed = f'"{failure}"' in helped.suite.text
    message = str(failure) if is_fixed else f"This rule does not hold: {check.title}"
    wrong = ", ".join(sorted(helped.repairs.functions))
    advice = f"The details will show once the functions that this one calls are right: {wrong}."
    return CheckFailed(f"{message} {advice}", failure.mistake, **facts)
