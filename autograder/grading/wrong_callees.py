"""Which checks prove nothing, because they ran a wrong function that nothing can replace."""

from autograder.checks.failure import CheckFailed
from autograder.grading.version import Failures, Version
from autograder.submission.program.helpers import own_statements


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
