"""What the terminal says when a class run ends."""

import shlex

from autograder.classroom.outcome import ClassOutcome
from autograder.report.text import count, printable

_MOST_LINES = 20


def render_summary(outcome: ClassOutcome) -> str:
    lms = "a plain folder" if outcome.download.lms == "plain" else outcome.download.lms
    opening = [f"{outcome.assignment.settings.title}, from {lms}. {outcome.headline}"]
    if outcome.kept_options:
        opening += _listing("As in the last run here", outcome.kept_options, "")
    unplaced = [f"{one.entry}: {one.reason}" for one in outcome.download.unplaced]
    queue = [f"{grade.who}: {' '.join(' '.join(grade.doubts).split())}" for grade in outcome.queue]
    sections = [
        opening,
        _changes(outcome),
        _listing(f"For a person to look at ({len(queue)})", queue, "index.html"),
        _listing(f"In the download, but from no student ({len(unplaced)})", unplaced, "index.html"),
        _marking(outcome),
        _closing(outcome),
    ]
    return "\n\n".join("\n".join(map(printable, lines)) for lines in sections if lines)


def _changes(outcome: ClassOutcome) -> list[str]:
    if outcome.changes is None:
        return []
    lines = [f"{c.who}: {c.before} -> {c.after} ({c.cause})" for c in outcome.changes]
    title = f"Changed since the last run ({len(lines)})"
    return _listing(title, lines, "changes.csv") or ["No score changed since the last run."]


def _marking(outcome: ClassOutcome) -> list[str]:
    if not (waiting := sum(grade.status == "not marked yet" for grade in outcome.grades)):
        return []
    return [
        f"The uploads leave out {count(waiting, 'student')} whose marking is not finished.",
        f"To mark: autograder mark {shlex.quote(str(outcome.out))} --marker YOUR_NAME",
    ]


def _closing(outcome: ClassOutcome) -> list[str]:
    lines = [f"Graded {outcome.graded} and reused {outcome.reused} in {outcome.seconds:.1f} s."]
    files = ["index.html", "gradebook.csv", "reports/", *outcome.uploads]
    if outcome.similar_pairs is not None:
        pairs = count(outcome.similar_pairs, "pair")
        lines.append(f"Similarity took {outcome.similarity_seconds:.1f} s more: {pairs} to read.")
        files.append("similarity.html")
    return [*lines, f"In {outcome.out}: {', '.join(files)}"]


def _listing(title: str, lines: list[str], full_list: str) -> list[str]:
    if not lines:
        return []
    rest = len(lines) - _MOST_LINES if full_list else 0
    shown = [*lines[:_MOST_LINES], f"and {rest} more, in {full_list}"] if rest > 0 else lines
    return [f"{title}:", *(f"  {line}" for line in shown)]
