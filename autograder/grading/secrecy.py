"""What may be shown from a run with reference code, which the program could have read out."""

import inspect
import re
from functools import cache
from pathlib import Path

from autograder.checks import crashes
from autograder.checks.check import Check
from autograder.checks.failure import CheckFailed
from autograder.grading.diagnosis import Diagnosis
from autograder.grading.version import Version

_NOT_FROM_THE_PROGRAM = ("status", "line", "seen_at")
_MOST_PHRASES = 16


def keep_the_reference_secret(
    diagnosis: Diagnosis, helped: Version, without_it: list[Version]
) -> None:
    """Show the same failure from a run without the reference, or else what the check made."""
    for check, failure in diagnosis.failures.items():
        again = filter(None, (version.run(check) for version in without_it))
        same = next((each for each in again if each.is_like(failure)), None)
        diagnosis.failures[check] = same or _in_the_checks_words(failure, check, helped)


def _in_the_checks_words(failure: CheckFailed, check: Check, helped: Version) -> CheckFailed:
    facts = {k: v for k, v in failure.evidence.items() if k in _NOT_FROM_THE_PROGRAM}
    if (picture := failure.evidence.get("structure")) and picture.moment:  # the check built it
        facts["structure"] = picture
    phrases = _phrases_in(helped.suite.text, helped.program.spec.assignment.skeleton)
    own_words = {check.function, failure.evidence.get("call") or check.function}
    message = _known_sentences(str(failure), phrases | own_words)
    wrong = ", ".join(sorted(helped.repairs.functions))
    facts["setup"] = f"right code in place of your {wrong}\nFix yours, and more will show here."
    return CheckFailed(
        message or f"This rule does not hold: {check.title}", failure.mistake, **facts
    )


@cache
def _phrases_in(checks: str, skeleton: Path) -> frozenset[str]:
    """The fixed parts of their strings. No quote stands alone, so nothing can be quoted."""
    engine = inspect.getsource(crashes), inspect.getsource(Version)
    sources = checks, skeleton.read_text(encoding="utf-8"), *engine
    parts = {part for source in sources for part in re.split(r'["{}]', source)}
    return frozenset({part for part in parts if re.search(r"\w", part)} | set("0123456789 .,"))


def _known_sentences(message: str, phrases: frozenset[str]) -> str:
    """As many of its first sentences as a few of the phrases can spell."""
    used = [phrase for phrase in phrases if phrase in message]
    ends = {0}
    for _ in range(_MOST_PHRASES):
        ends |= {end + len(each) for end in ends for each in used if message.startswith(each, end)}
    stops = [match.end() for match in re.finditer(r"\.(?= |$)", message)]
    return message[: max((stop for stop in stops if stop <= max(ends)), default=0)]
