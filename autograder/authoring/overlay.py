"""A whole program from a few definitions: they take the place of the solution's."""

from autograder.course.layout import Assignment
from autograder.course.skeleton import without_markers
from autograder.files import read_text
from autograder.submission.program.outline import Outline, reach, uses_by_name


def overlay(assignment: Assignment, definitions: str, base: str | None = None) -> str:
    """`base`, by default the solution, with `definitions` put in before its main guard.

    What they replace goes, and so do the solution's helpers that nothing uses any more.
    """
    source = without_markers(read_text(assignment.solution) if base is None else base)
    old = Outline(source, "").statements
    new = Outline(definitions, "")
    kept = [s for s in old if s.kind == "import" or new.definitions.keys().isdisjoint(s.binds)]
    public = {*Outline(read_text(assignment.skeleton), "").definitions, *assignment.rubric}
    needed = reach(uses_by_name([*kept, *new.statements]), public)
    stays = {id(s) for s in kept if not s.binds or needed.intersection(s.binds)}
    dropped = {line for s in old if id(s) not in stays for line in s.lines}
    lines = [line for number, line in enumerate(source.split("\n"), 1) if number not in dropped]
    guard = next((n for n, line in enumerate(lines) if line.startswith("if __name__")), len(lines))
    return "\n".join([*lines[:guard], definitions, "", *lines[guard:]])
