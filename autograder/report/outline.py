"""What a report says and in which order, whether it is text or a page."""

from msgspec import Struct

from autograder.report.folding import fold, never_ran
from autograder.report.text import clip, count, format_points
from autograder.result import CheckResult, Frame, FunctionScore, Result

_MOST_FRAMES = 6
_STOPPED = {"error": "crashed", "limit": "was stopped", "blocked": "waiting"}


class Section(Struct, frozen=True):
    """One function, and its checks by outcome."""

    function: FunctionScore
    failures: list[CheckResult]
    """The one to fix first leads, and hidden ones come last."""
    blocked: list[CheckResult]
    passed: list[CheckResult]

    @property
    def folded(self) -> list[CheckResult]:
        """The failures, with those that would read the same as one."""
        return fold(self.failures, whole=not (self.passed or self.blocked))

    @property
    def state(self) -> str:
        if not self.function.started:
            return "unstarted"
        return "failed" if self.failures else "blocked" if self.blocked else "passed"

    @property
    def summary(self) -> str:
        if not self.function.started:
            return "not started"
        total = len(self.failures) + len(self.blocked) + len(self.passed)
        causes = ", ".join(dict.fromkeys(check.blocked_by for check in self.blocked))
        forgiven = sum(bool(check.mistake or check.message) for check in self.passed)
        parts = [
            "extra credit" * self.function.extra_credit,
            f"{len(self.failures)} of {count(total, 'check')} failed" * bool(self.failures),
            f"{count(len(self.blocked), 'check')} blocked by {causes}" * bool(self.blocked),
            "a repeated mistake cost nothing more" * bool(forgiven),
        ]
        return "; ".join(filter(None, parts))


def sections(result: Result) -> list[Section]:
    checks: dict[str, list[CheckResult]] = {function.name: [] for function in result.functions}
    for check in result.checks:
        checks.setdefault(check.function, []).append(check)
    scores = {function.name: function for function in result.functions}
    return [
        Section(
            # A result that was stored without its functions still has their checks.
            scores.get(name)
            or FunctionScore(name, sum(c.score for c in own), sum(c.max_score for c in own)),
            sorted(
                (check for check in own if check.status not in ("passed", "blocked")),
                key=lambda check: (check.id != result.fix_first, check.hidden),
            ),
            [check for check in own if check.status == "blocked"],
            [check for check in own if check.status == "passed"],
        )
        for name, own in checks.items()
    ]


def to_mend(result: Result, found: list[Section]) -> list[Section]:
    """The sections that have failures to show, from the one to fix first."""
    failed = [section for section in found if section.state == "failed"]
    return sorted(failed, key=lambda section: section.failures[0].id != result.fix_first)


def score(result: Result) -> str:
    return "at least " * result.lower_bound + out_of(result)


def out_of(scored: Result | FunctionScore | CheckResult) -> str:
    return f"{format_points(scored.score)}/{format_points(scored.max_score)}"


def advice(result: Result, found: list[Section]) -> tuple[str, str]:
    """The one thing to do next: a few words of heading, and a sentence."""
    unstarted = [section.function.name for section in found if section.state == "unstarted"]
    first = next((check for check in result.checks if check.id == result.fix_first), None)
    first = first or next((section.failures[0] for section in to_mend(result, found)), None)
    if unstarted and len(unstarted) == len(found):
        return "Not started.", f"Begin with {first.function if first else unstarted[0]}."
    if first and first.function not in unstarted:
        place = f" ({result.place(first.line)})" if first.line else ""
        problem = (first.message or first.title).split("\n")[0]
        if first.difference and first.title:  # Two lines of output say little out of context.
            problem = f"Wrong output for this rule: {first.title}"
            problem += f" Likely mistake: {first.mistake}." * bool(first.mistake)
        return "Fix first:", f"{first.blocked_by or first.function}{place}. {clip(problem, 240)}"
    if unstarted:
        return "Next:", f"write {first.function if first else unstarted[0]}."
    if blocked := [check for section in found for check in section.blocked]:
        return "Fix first:", f"{blocked[0].blocked_by}."
    if result.deductions:
        return "Fix first:", result.deductions[0].reason
    return ("All checks passed.", "") if result.checks else ("No checks were run.", "")


LOWER_BOUND = (
    "This score is a lower bound: a blocked check cannot be judged until the function that it "
    "waits for is right."
)


def tags(check: CheckResult) -> list[str]:
    stopped = _STOPPED.get(check.status)
    if check.status == "error" and check.hidden:
        stopped = "error"  # Without the evidence, a crash cannot be told from a syntax error.
    elif check.status == "error" and never_ran(check):
        stopped = "could not run"
    return list(filter(None, [stopped, "hidden check" * check.hidden]))


def captions(check: CheckResult) -> dict[str, str]:
    """The words for each picture of a call."""
    actual = {"error": "at the crash", "limit": "when stopped"}.get(check.status, "you left")
    return {"before": "before", "expected": "expected", "actual": actual}


def abbreviate(text: str, check: CheckResult, unicode: bool = True) -> str:
    """`text`, naming nodes as the diagrams of `check` do."""
    if unicode and "[" in text and (structure := check.structure):
        nodes = structure.before.nodes | (structure.actual or structure.before).nodes
        for node in nodes.values():
            text = text.replace(f"[{node.label}]", f"[{node.short or node.label}]")
    return text


def source_line(result: Result, line: int | None) -> str:
    if line is None or line < 1:
        return ""
    return "".join(result.source.split("\n", line)[line - 1 : line]).strip().expandtabs(4)


class Stop(Struct, frozen=True):
    """A line of the student's on the way to a failure."""

    place: str
    code: str
    note: str = ""
    line: int | None = None
    """Set for the line that is to blame."""


def stops(result: Result, check: CheckResult, unicode: bool = True) -> list[Stop]:
    """The frames of a crash, each once however deep the recursion, and the line to blame."""
    found = []
    blamed, why = check.line, abbreviate(check.remark, check, unicode)
    times: dict[Frame, int] = {}
    for frame in check.frames:
        times[frame] = times.pop(frame, 0) + 1
    for frame, number in list(times.items())[-_MOST_FRAMES:]:
        note = f"in {frame.function}" + f", {number} times" * (number > 1)
        if frame.file != result.file:
            found.append(Stop(f"{frame.file}:{frame.line}", frame.code.strip(), note))
            continue
        line = None
        if frame.line == blamed:
            note, line, blamed, why = ": ".join(filter(None, [note, why])), blamed, None, ""
        code = frame.code.strip() or source_line(result, frame.line)
        found.append(Stop(result.place(frame.line), code, note, line))
    if blamed or why:
        place = result.place(blamed) if blamed else ""
        found.append(Stop(place, source_line(result, blamed), why, blamed))
    return found
