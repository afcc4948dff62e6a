"""The skeleton: a solution with its marked regions taken out."""

import re
from pathlib import Path

from autograder.course.layout import Assignment
from autograder.errors import CourseError
from autograder.files import read_text

BEGIN, END = "### BEGIN SOLUTION", "### END SOLUTION"
STUB = "raise NotImplementedError  # replace this line with your code"


def skeleton_files(assignment: Assignment) -> dict[Path, str]:
    """What the skeleton's files should be."""
    paths = [assignment.solution.with_name(file) for file in assignment.files]
    assignment.modules_beside(assignment.solution)  # it says which is missing
    files = {assignment.skeleton.with_name(p.name): strip_solution(read_text(p), p) for p in paths}
    if assignment.own_skeleton.is_file():
        files[assignment.skeleton] = read_text(assignment.own_skeleton)
    return files


def strip_solution(text: str, path: Path) -> str:
    """A region in a function becomes a stub. Any other, such as a helper, just goes."""
    kept: list[str] = []
    opened = 0
    for number, line in enumerate(text.split("\n"), start=1):
        marker = line.strip()
        if marker == BEGIN and opened:
            break
        if marker == BEGIN:
            opened = number
            indent = line[: line.index(BEGIN)]
            kept += [indent + STUB] if indent and not _is_in_a_class(kept, indent) else []
        elif marker == END:
            if not opened:
                raise CourseError(f"{path}:{number}: `{END}` has no `{BEGIN}` before it.")
            opened = 0
        elif re.match(r"#+\s*(BEGIN|END)\s+SOL", marker, re.IGNORECASE):
            raise CourseError(f"{path}:{number}: write this marker as `{BEGIN}` or `{END}`.")
        elif not opened:
            kept.append(line)
    if opened:
        raise CourseError(f"{path}:{opened}: this `{BEGIN}` is never closed by `{END}`.")
    return re.sub(r"\n{4,}", "\n\n\n", "\n".join(kept))


def _is_in_a_class(above: list[str], indent: str) -> bool:
    """Whether a line with this indent would stand directly in a class that has a body."""
    code = [line for line in above if line.strip() and not line.lstrip().startswith("#")]
    heads = (line for line in reversed(code) if not line.startswith(indent))
    head = next(heads, "")
    return head.lstrip().startswith("class ") and head != code[-1]


def without_markers(text: str) -> str:
    """The solution as a student might have written it."""
    return "\n".join(line for line in text.split("\n") if line.strip() not in (BEGIN, END))
