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
    # Both names lead to one function: the student's, or the reference if it is replaced.
    aliases = [
        f"{spelling} = {name}" if name in repairs.functions else f"{name} = {spelling}"
        for name, spelling in program.misspelt.items()
    ]
    reference = spec.reference_code(repairs.functions, judged) if repairs.functions else []
    methods = [statement for statement in reference if statement.kind == "method"]
    return {
        "file": program.file,
        "statements": statements,
        "siblings": program.sibling_code,
        "mentions_setattr": program.mentions("__setattr__"),
        "given_lines": program.given_lines,
        "classes": list(spec.classes),
        "own_classes": spec.own_classes,
        "modules": [file.removesuffix(".py") for file in spec.assignment.settings.modules],
        "links": spec.links,
        "aliases": [compile(alias, "<given>", "exec") for alias in aliases],
        "reference": [statement.code for statement in reference if statement.kind != "method"],
        "replaced": sorted(name for name in repairs.functions if "." not in name),
        # A helper method is only added where the student's class has none of that name.
        "methods": [(method.code, method.binds[0] in repairs.functions) for method in methods],
        "shared": [*spec.classes, *spec.own_classes, judged] if reference else [],
    }
