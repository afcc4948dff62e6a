"""Which edits to try, and in what order: by the kind of slip, and by how suspect the line is."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, takewhile

from autograder.checks.failure import CheckFailed
from autograder.grading.lines.calls import call_edits
from autograder.grading.lines.kinds import Kinds
from autograder.grading.lines.missing import missing_line_edits
from autograder.grading.lines.names import name_edits
from autograder.grading.lines.operators import operator_edits
from autograder.grading.lines.source import Edit, Rank, Source, sources_of
from autograder.grading.lines.statements import statement_edits
from autograder.grading.lines.syntax import syntax_edits
from autograder.grading.lines.traces import Traces
from autograder.grading.lines.twins import twin_edits
from autograder.grading.lines.values import value_edits
from autograder.grading.lines.vocabulary import Vocabulary
from autograder.grading.version import Version
from autograder.submission.program.helpers import own_statements

_FAMILIES = (
    call_edits,
    name_edits,
    operator_edits,
    statement_edits,
    value_edits,
    twin_edits,
    missing_line_edits,
)
_LONGEST_FUNCTION = 20_000  # characters
_MOST_EDITS = 60_000


def ranked_edits(version: Version, failure: CheckFailed, traces: Traces) -> list[Edit]:
    """The edits of the lines that the failing call ran: the likeliest first."""
    program, evidence = version.program, failure.evidence
    statements = own_statements(program, version.function)
    if broken := [statement for statement in statements if statement.broken]:
        return list(syntax_edits(broken[0]))
    kinds, words = Kinds(traces.replies), Vocabulary(program)
    short = [statement for statement in statements if len(statement.text) < _LONGEST_FUNCTION]
    sources = [source for statement in short for source in sources_of(statement, kinds)]
    recency = {line: place for place, line in enumerate(traces.failing.lines_run)}
    ran: dict[int, int] = {}
    edits: list[Edit] = []
    for source in sources:
        if lines := _lines_that_ran(source, recency):
            edits += islice(edits_of(source, words), _MOST_EDITS - len(edits))
            ran |= lines
    trust = _trust_in_lines(sources, failure, traces)
    variables = {name for names in kinds.variables.values() for name in names if name.islower()}
    variables -= words.functions.keys()

    def order(edit: Edit) -> tuple[float, int]:
        rank = edit.rank + trust[edit.line] + _strangeness(edit, variables)
        if edit.line == evidence.get("line") and not evidence.get("leak"):
            rank = min(rank, edit.rank / 3)
        # A loop that never ends most often lacks a step.
        rank -= 1.5 * (edit.adds_a_line and evidence["status"] == "limit")
        return rank, -ran.get(edit.line, 0)

    edits = [edit for edit in edits if edit.line in ran or edit.moves_a_line]
    # An odd change to a helper that has served another function would most likely spoil that one.
    proven = _lines_of_earlier_functions(version)
    edits = [edit for edit in edits if edit.rank < Rank.UNLIKELY or edit.line not in proven]
    return sorted((edit for edit in edits if edit.line not in program.given_lines), key=order)


def _lines_of_earlier_functions(version: Version) -> set[int]:
    program = version.program
    earlier = takewhile(version.function.__ne__, program.spec.assignment.rubric)
    return {
        line for name in earlier for each in own_statements(program, name) for line in each.lines
    }


def _trust_in_lines(
    sources: list[Source], failure: CheckFailed, traces: Traces
) -> defaultdict[int, float]:
    """By how many ranks each line's edits are put back."""
    trust: defaultdict[int, float] = defaultdict(float)
    for replies, amount in (traces.passing, 1), (traces.plainest, 1.5):
        trust.update({line: amount for reply in replies for line in reply.lines_run})
    noticed = failure.evidence.get("line") or failure.evidence.get("seen_at")
    # Of two edits that work, the one where a value is made is believed.
    for line in [line for source in sources for line in _lines_that_feed(source, noticed)]:
        trust[line] -= 0.8
    for line, printed in traces.failing.printed_before.items():
        if failure.focus and printed > failure.focus[1]:  # the output was wrong before it ran
            trust[line] += 2
    trust[noticed or 0] -= 0.75 if failure.evidence["status"] == "failed" else 2
    return trust


def edits_of(source: Source, words: Vocabulary) -> Iterator[Edit]:
    for family in _FAMILIES:
        yield from family(source, words)


def _strangeness(edit: Edit, variables: set[str]) -> float:
    """The variable that was meant is most often one that is in use close by."""
    used = variables.intersection(re.findall(r"\w+", edit.replacement))
    place = edit.line - edit.statement.lines.start
    if not (brought_in := used - _words_in(edit.statement.text, place, place + 1)):
        return 0
    return -0.5 if brought_in <= _words_in(edit.statement.text, place - 2, place + 2) else 0.5


@lru_cache(maxsize=1000)
def _words_in(text: str, start: int, end: int) -> set[str]:
    return set(re.findall(r"\w+", " ".join(text.split("\n")[max(0, start) : end])))


def _lines_that_ran(source: Source, recency: dict[int, int]) -> dict[int, int]:
    """With all the lines of a statement that has several, and those that set a global."""
    ran: dict[int, int] = {}
    for part in source.all(ast.stmt):
        lines = _own_lines(part, source)
        if source.statement.kind == "assignment" or any(line in recency for line in lines):
            ran |= dict.fromkeys(lines, max(recency.get(line, 0) for line in lines))
    for handler in source.all(ast.ExceptHandler):
        ran[source.statement.lines.start - 1 + handler.lineno] = 0
    return ran


def _lines_that_feed(source: Source, line: int | None) -> set[int]:
    """Those that set a variable which the statement on `line` reads."""
    names = [
        (name, _own_lines(source.statement_around(name), source)) for name in source.all(ast.Name)
    ]
    read = {name.id for name, lines in names if line in lines}
    setters = (
        lines for name, lines in names if isinstance(name.ctx, ast.Store) and name.id in read
    )
    return {each for lines in setters if line not in lines for each in lines}


def _own_lines(part: ast.stmt, source: Source) -> range:
    """Of a statement with a block, only its head."""
    offset, body = source.statement.lines.start - 1, getattr(part, "body", None)
    last = body[0].lineno - 1 if body else part.end_lineno or part.lineno
    return range(offset + part.lineno, offset + max(last, part.lineno) + 1)
