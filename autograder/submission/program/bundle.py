"""A program as a worker gets it, with the repairs that keep one mistake from costing twice."""

from typing import Any

from msgspec import Struct

from autograder.submission.program.program import Program


class Repairs(Struct, frozen=True):
    given: bool = False
    """Put the skeleton's given code back."""
    functions: frozenset[str] = frozenset()
    """Put the reference in the place of these. Nothing that such a run says may be shown."""


def usual_repairs(program: Program) -> Repairs:
    """What every check of this program is first run with."""
    return Repairs(given=bool(program.changed_given) or program.lacks_given_imports)


def make_bundle(program: Program, repairs: Repairs, judged: str = "") -> dict[str, Any]:
    spec = program.spec
    statements = [(statement.lines.start, statement.code) for statement in program.statements]
    if repairs.given:
        changed = set(program.changed_given)
        originals = [s for s in spec.given if s.kind == "import" or changed & set(s.binds)]
        own = [s for s in program.statements if s.kind == "import" or changed.isdisjoint(s.binds)]
        statements = [(s.lines.start, s.code) for s in (*originals, *own)]
    for name, spelling in program.misspelt.items():
        # Both names lead to one function: the student's, or the reference if it is replaced.
        alias = f"{spelling} = {name}" if name in repairs.functions else f"{name} = {spelling}"
        statements.append((0, compile(alias, "<given>", "exec")))
    reference = spec.reference_code(repairs.functions, judged) if repairs.functions else []
    return {
        "file": program.file,
        "statements": statements,
        "siblings": program.sibling_code,
        "given_lines": program.given_lines,
        "classes": list(spec.classes),
        "links": spec.links,
        "reference": [statement.code for statement in reference],
        "replaced": sorted(repairs.functions),
        "shared": [*spec.classes, judged] if reference else [],
    }
