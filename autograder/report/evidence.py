"""What a report shows of one failed check, as rows that the terminal and the page both lay out."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from autograder.report.commands import to_see_again
from autograder.report.diagram.scene import Scene, scenes
from autograder.report.difference import nearby, other_output
from autograder.result import CheckResult, Difference, Finding, Frame, Result

_AT_FAULT = "the mistake is on this line"
_NOTICED = "the problem shows here"
_NOT_KNOWN = "the wrong line is not known"
_MOST_FRAMES = 6


class Fact(Struct, frozen=True):
    """A label and what stands beside it. `kind` says which of the other fields are set."""

    kind: Literal["prose", "hint", "code", "output", "command", "picture", "difference", "source"]
    label: str
    text: str = ""
    scene: Scene | None = None
    difference: Difference | None = None
    note: str = ""
    line: int | None = None
    at_fault: bool = False


def rows(
    result: Result,
    check: CheckResult,
    finding: Finding | None = None,
    command: str = "",
    unicode: bool = True,
) -> list[Fact]:
    """What was given, what was expected, what happened and where.

    With a `finding`, the heading above these rows has its sentence, and not the check's title.
    """
    said = finding.message if finding else check.title
    title = " ".join([check.title * (check.title not in said), *(f"({t})" for t in tags(check))])
    found = [
        Fact("prose", "check", title.strip() if finding else ""),
        Fact(
            "prose",
            "problem",
            "" if check.message in said else short(check.message, check, unicode),
        ),
        Fact("prose", "fix first", check.blocked_by),
        *([] if check.hidden else _call(check, unicode)),
        *source_rows(result, check, finding, unicode),
        Fact("hint", "hint", "" if check.hint in said else check.hint),
        *([] if check.hidden else _prints(check)),
        *(Fact("command", *each) for each in to_see_again(result, check, command).items()),
    ]
    return [row for row in found if row.text or row.scene or row.difference or row.note]


def tags(check: CheckResult) -> list[str]:
    if check.hidden:
        return ["hidden check"]
    ending = {"error": "crashed" if check.call or check.frames else "could not run"}
    ending |= {"limit": "was stopped", "blocked": "waiting"}
    return [ending[check.status]] if check.status in ending else []


def titles(checks: list[CheckResult], function: str) -> list[str]:
    """One line for all the checks of a rule. Those of another function than this one say so."""
    lines = Counter(
        f"{check.function}: " * (check.function != function)
        + (check.title or check.id)
        + " (hidden)" * check.hidden
        for check in checks
    )
    return [line + f" ({times} checks)" * (times > 1) for line, times in lines.items()]


def final_caption(check: CheckResult) -> str:
    return {"error": "at the crash", "limit": "when stopped"}.get(check.status, "you left")


def short(text: str, check: CheckResult, unicode: bool = True) -> str:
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


def source_rows(
    result: Result, check: CheckResult, finding: Finding | None, unicode: bool = True
) -> list[Fact]:
    """The frames of a crash, the line where the fault was noticed, and the line at fault."""
    fault, seen = (finding or check).line, (finding or check).seen_at
    remarked = check.line or check.seen_at
    notes: dict[tuple[str, int], list[str]] = {}
    code = {(frame.file, frame.line): frame.code.strip() for frame in check.frames}
    for frame, times in _distinct(check.frames):
        where = f"in {frame.function}" + f", {times} times" * (times > 1)
        is_obvious = times == 1 and frame.function == check.function.rpartition(".")[2]
        notes[frame.file, frame.line] = [] if is_obvious else [where]
    for line, note in [
        (None if fault == remarked and check.remark.startswith("this ") else fault, _AT_FAULT),
        (remarked, short(check.remark, check, unicode)),
        (None if fault or (seen == remarked and check.remark) else seen, _NOTICED),
        (None if fault else seen, _NOT_KNOWN),
    ]:
        if line and note:
            notes.setdefault((result.file, line), []).append(note)
    found = []
    for (file, line), words in notes.items():
        text, note = code.get((file, line), ""), "; ".join(words)
        if file == result.file:
            text, place = source_line(result, line) or text, result.place(line)
            found.append(Fact("source", place, text, note=note, line=line, at_fault=line == fault))
        else:
            found.append(Fact("source", f"{file}:{line}", text, note=note))
    return found


def _distinct(frames: list[Frame]) -> list[tuple[Frame, int]]:
    """Each frame once, however deep the recursion."""
    times: dict[Frame, int] = {}
    for frame in frames:
        times[frame] = times.pop(frame, 0) + 1
    return list(times.items())[-_MOST_FRAMES:]


def _call(check: CheckResult, unicode: bool) -> list[Fact]:
    pictures = scenes(check.structure, unicode=unicode) if check.structure else {}
    drawn = {name: scene for name, scene in pictures.items() if scene.graph.roots}
    moment = check.structure.moment if check.structure else ""
    called = Fact("code", "called", check.call)
    before = Fact("picture", moment or "before", scene=drawn.get("before"))
    return [
        Fact("code", "given", check.setup),
        *([called, before] if moment else [before, called]),
        Fact("picture", "expected", scene=drawn.get("expected")),
        Fact("picture", final_caption(check), scene=drawn.get("actual")),
        Fact("code", "should return", short(check.expected, check, unicode)),
        Fact("code", "you returned", short(check.actual, check, unicode)),
        Fact("difference", "output", difference=nearby(check.difference)),
    ]


def _prints(check: CheckResult) -> list[Fact]:
    printed = other_output(check.stdout, nearby(check.difference))
    return [
        Fact("output", "all output" if check.difference else "you printed", printed),
        Fact("output", "on stderr", check.stderr.strip("\n")),
    ]
