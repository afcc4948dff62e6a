"""The code that a student function answers for."""

from autograder.submission.program.outline import Statement, reach, uses_by_name
from autograder.submission.program.program import Program


def own_statements(program: Program, function: str) -> list[Statement]:
    """The function and its helpers, without given code and the other graded functions."""
    others = program.spec.assignment.rubric.keys() - {function}
    own = [
        each
        for each in program.statements
        if each.lines.start not in program.given_lines or each is program.definition(function)
    ]
    uses = {name: used - others for name, used in uses_by_name(own).items()}
    start = program.definition(function.partition(".")[0])  # of a method, its class
    names = reach(uses, start.binds if start else [])
    return [each for each in own if names.intersection(each.binds) and each.kind != "import"]
