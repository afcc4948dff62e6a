"""Showing as one the failures that would read the same."""

from msgspec.structs import replace

from autograder.result import CheckResult


def fold(failures: list[CheckResult], whole: bool) -> list[CheckResult]:
    """`failures` are of one function, and `whole` says that it has no other checks."""
    visible = [check for check in failures if not check.hidden]
    causes = {(check.message, check.line) for check in visible}
    if whole and len(visible) > 1 and len(causes) == 1 and all(map(never_ran, visible)):
        return [_merged(visible[0], failures, f"All {len(failures)} checks fail for one reason.")]
    groups: dict[int | tuple[str, str], list[CheckResult]] = {}
    for index, check in enumerate(failures):
        groups.setdefault((check.title, check.message) if check.hidden else index, []).append(check)
    return [
        _merged(first, [first, *rest], f"{first.title} ({len(rest) + 1} checks)") if rest else first
        for first, *rest in groups.values()
    ]


def never_ran(check: CheckResult) -> bool:
    """Whether it failed before any call, as with a function that is missing or unreadable."""
    return not (check.call or check.frames or check.structure or check.difference)


def _merged(first: CheckResult, checks: list[CheckResult], title: str) -> CheckResult:
    score, max_score = sum(c.score for c in checks), sum(c.max_score for c in checks)
    return replace(first, title=title, score=score, max_score=max_score)
