"""What is wrong with a file as a whole, which the checks of its functions cannot show."""

import re
import warnings

from autograder.result import place
from autograder.submission.program.parsing import parse
from autograder.submission.program.program import Program


def reasons_for_review(program: Program) -> list[str]:
    """Why the grade may say little about the student's work. Each cause is named once."""
    submission = program.submission
    found = [
        (place(submission.file, submission.cells, statement.broken.line), statement.broken)
        for statement in program.outline.statements
        if statement.broken
    ]
    for name, source in submission.siblings.items():
        found += [(f"{name}.py:{broken.line}", broken) for broken in parse(source)[1]]
    places = {broken.message: where for where, broken in reversed(found) if broken.is_doubtful}
    return [f"Python cannot read {where}: {cause}." for cause, where in places.items()]


def refusal_of_the_whole(program: Program) -> list[str]:
    """A note if each statement is valid on its own, but Python refuses them in this order."""
    submission = program.submission
    is_at_risk = re.search(r"__future__|^global\b", submission.source, re.MULTILINE)
    if not is_at_risk or submission.cells or any(s.broken for s in program.outline.statements):
        return []
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(submission.source, submission.file, "exec", dont_inherit=True)
    except SyntaxError as error:
        return [
            f"Python cannot run {submission.file}, because of line {error.lineno}: {error.msg}."
            " The functions were graded one by one."
        ]
    return []
