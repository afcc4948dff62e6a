"""The skeleton: a solution with its marked regions taken out."""

import re
from pathlib import Path

from autograder.errors import CourseError

BEGIN, END = "### BEGIN SOLUTION", "### END SOLUTION"
_STUB = "raise NotImplementedError  # replace this line with your code"


def strip_solution(text: str, path: Path) -> str:
    """An indented region becomes a stub. One at the margin, such as a helper, just goes."""
    kept: list[str] = []
    opened = 0
    for number, line in enumerate(text.split("\n"), start=1):
        marker = line.strip()
        if marker == BEGIN and opened:
            break
        if marker == BEGIN:
            opened = number
            indent = line[: line.index(BEGIN)]
            kept += [indent + _STUB] if indent else []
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


def without_markers(text: str) -> str:
    """The solution as a student might have written it."""
    return "\n".join(line for line in text.split("\n") if line.strip() not in (BEGIN, END))
