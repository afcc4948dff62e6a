"""The corpus: model-written programs, kept as differences from the solutions.

NAME/correct/*.py are overlays: definitions that replace the solution's. NAME/*.toml hold one table
for each program, with any of these keys:

    edits     pairs of old and new text, applied to the solution
    code      an overlay, applied after the edits
    append    text for the end of the file
    loses     the functions that must lose points; no other may (default: none)
    deducted  the points of deductions (default: 0)
    most      the most points that may be lost in all
    findings  how many mistakes the report must list (default: any number)
    mistake   a name that the report must give
    says      text that a message, hint, note or deduction must contain
    blames    text of a source line that the report must name as the faulty one
    seen      text of a source line where the report must say that a fault is, or was noticed
"""

from pathlib import Path

import msgspec

from autograder.authoring.overlay import overlay
from autograder.course.loading import load_course
from autograder.course.skeleton import without_markers

HERE = Path(__file__).parent
COURSE = load_course(HERE.parent.parent)


class Case(msgspec.Struct, forbid_unknown_fields=True):
    edits: list[tuple[str, str]] = []
    code: str = ""
    append: str = ""
    loses: list[str] = []
    deducted: float = 0
    most: float = 100
    findings: int = 0
    mistake: str = ""
    says: str = ""
    blames: str = ""
    seen: str = ""

    def source(self, assignment_name):
        assignment = COURSE.assignment(assignment_name)
        text = without_markers(assignment.solution.read_text(encoding="utf-8"))
        for old, new in self.edits:
            assert text.count(old) == 1, f"{old!r} is in the solution {text.count(old)} times"
            text = text.replace(old, new)
        # Extra credit is slow to grade, so a program has it only if its own code does.
        optional = [n for n in assignment.settings.extra_credit if f"def {n}(" not in self.code]
        code = self.code + "".join(
            f"\ndef {n}(_):\n    raise NotImplementedError\n" for n in optional
        )
        return (overlay(assignment, code, text) if code else text) + self.append


def build(assignment_name, overlay_path):
    return Case(code=Path(overlay_path).read_text(encoding="utf-8")).source(assignment_name)


def cases(assignment_name):
    folder = HERE / assignment_name
    alternatives = COURSE.assignment(assignment_name).staff / "alternatives"
    overlays = sorted([*folder.glob("correct/*.py"), *alternatives.glob("*.py")])
    found = {
        f"correct-{path.stem}": Case(code=path.read_text(encoding="utf-8")) for path in overlays
    }
    for path in sorted(folder.glob("*.toml")):
        tables = msgspec.toml.decode(path.read_bytes(), type=dict[str, Case])
        found |= {f"{path.stem}-{name}": case for name, case in tables.items()}
    return found
