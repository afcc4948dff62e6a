"""Which lines may hold the slip, and how suspect each of them is."""

import ast
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise, takewhile

from autograder.checks.failure import CheckFailed
from autograder.checks.output.transcript import lines_of
from autograder.grading.lines.kinds import NUMBER
from autograder.grading.lines.sides import mirrored
from autograder.grading.lines.source import DECLARATIONS, Source
from autograder.grading.lines.traces import Traces
from autograder.grading.lines.vocabulary import Vocabulary
from autograder.grading.version import Version
from autograder.sandbox.messages import Reply
from autograder.submission.program.helpers import own_statements


def lines_that_ran(source: Source, recency: dict[int, int], blamed: set[str]) -> dict[int, int]:
    """With all the lines of a statement that has several, those that set or declare a global, and
    the `def` of a function that the crash names."""
    ran: dict[int, int] = {}
    for part in source.all(ast.stmt):
        lines = _own_lines(part, source)
        is_named = isinstance(part, ast.FunctionDef) and part.name in blamed
        if (
            is_named
            or source.statement.kind == "assignment"
            or not recency.keys().isdisjoint(lines)
        ):
            ran |= dict.fromkeys(lines, max(recency.get(line, 0) for line in lines))
    declarations = [each for each in source.all(ast.stmt) if isinstance(each, DECLARATIONS) and ran]
    for silent in [*source.all(ast.ExceptHandler), *declarations]:
        ran[source.statement.lines.start - 1 + silent.lineno] = 0
    return ran


def trust_in_lines(
    sources: list[Source], failure: CheckFailed, traces: Traces, words: Vocabulary
) -> defaultdict[int, float]:
    """By how many ranks each line's edits are put back. The amounts suit the labelled slips."""
    noticed = failure.evidence.get("line") or failure.evidence.get("seen_at") or 0
    feeding = {line for source in sources for line in _lines_that_feed(source, noticed)}
    signs: list[tuple[float, Iterable[int]]] = [
        (2, _lines_that_came_too_late(failure, traces.failing)),
        (1, [line for reply in traces.plainest for line in reply.lines_run]),
        (0.75, {*_lines_with(sources, _is_a_print)} - {noticed}),
        (2, _lines_with(sources, _is_while_true)),  # a stop that it lacks belongs within
        (-0.8, feeding),  # of two edits that work, the one where a value is made is believed
        (-1.25, [line for source in sources for line in _guard_of(source, noticed)]),
        (-1, _returns_into(sources, feeding | {noticed})),
        (-0.75 if failure.evidence["status"] == "failed" else -1.25, [noticed]),
        (-2, [line for source in sources for line in _repeated_lines(source)]),
        (-2, _lines_with(sources, lambda part: isinstance(part, ast.Pass))),
        (-2, [line for source in sources for line in _lines_that_test_in_vain(source)]),
    ]
    links = _lines_with(sources, lambda part: getattr(part, "attr", "") in words.links)
    if failure.evidence.get("leak"):
        signs.append((-3, [*links, *_lines_after_all_output(traces.failing)]))
    if failure.evidence["status"] == "limit":  # a ring
        signs.append((-1.5, links))
    if failure.evidence["status"] != "failed":  # some test should have kept it from coming here
        signs.append((-1, _lines_with(sources, lambda part: isinstance(part, ast.If | ast.While))))
    trust: defaultdict[int, float] = defaultdict(float)
    for amount, lines in signs:
        for line in set(lines):
            trust[line] += amount
    return trust


def lines_of_earlier_functions(version: Version) -> set[int]:
    program = version.program
    earlier = takewhile(version.function.__ne__, program.spec.assignment.rubric)
    return {
        line for name in earlier for each in own_statements(program, name) for line in each.lines
    }


def _lines_that_came_too_late(failure: CheckFailed, traced: Reply) -> list[int]:
    """The output was wrong before they first ran."""
    if failure.focus is None:
        return []
    wrong = getattr(failure.evidence.get("difference"), "actual", [])[:1]
    lines = lines_of(traced.output)[: failure.focus[1]]
    place = max((n for n, line in enumerate(lines) if line in wrong), default=failure.focus[1])
    return [line for line, printed in traced.printed_before.items() if printed > place]


def _lines_after_all_output(traced: Reply) -> list[int]:
    in_all = len(lines_of(traced.output))
    return [line for line, printed in traced.printed_before.items() if printed >= in_all]


def _lines_with(sources: list[Source], is_wanted: Callable[[ast.AST], bool]) -> Iterator[int]:
    for source in sources:
        for part in filter(is_wanted, source.all(ast.AST)):
            yield from _own_lines(source.statement_around(part), source)


def _lines_that_feed(source: Source, line: int) -> set[int]:
    """Those that set a variable which the statement on `line` reads."""
    names = [
        (name, _own_lines(source.statement_around(name), source)) for name in source.all(ast.Name)
    ]
    read = {name.id for name, lines in names if line in lines}
    setters = (
        lines for name, lines in names if isinstance(name.ctx, ast.Store) and name.id in read
    )
    return {each for lines in setters if line not in lines for each in lines}


def _returns_into(sources: list[Source], lines: set[int]) -> set[int]:
    """The `return` lines of the functions that are called on these lines."""
    called = {
        source.text(call.func).rpartition(".")[2]
        for source in sources
        for call in source.all(ast.Call)
        if lines.intersection(_own_lines(source.statement_around(call), source))
    }
    callees = [source for source in sources if getattr(source.tree, "name", "") in called]
    return {n for each in callees for end in each.all(ast.Return) for n in _own_lines(end, each)}


def _guard_of(source: Source, line: int) -> Iterator[int]:
    """The lines of the `if` or `while` that decides whether the statement on `line` runs."""
    choices: list[ast.If | ast.While] = [*source.all(ast.If), *source.all(ast.While)]
    for choice in choices:
        if any(line in _own_lines(each, source) for each in (*choice.body, *choice.orelse)):
            yield from _own_lines(choice, source)


def _lines_that_test_in_vain(source: Source) -> Iterator[int]:
    """A field that holds a number is compared with None."""
    for test in source.all(ast.Compare):
        is_a_count = isinstance(test.left, ast.Attribute) and source.kind(test.left) & NUMBER
        if is_a_count and source.text(test.comparators[0]) == "None":
            yield from _own_lines(source.statement_around(test), source)


def _is_a_print(part: ast.AST) -> bool:
    return isinstance(part, ast.Call) and getattr(part.func, "id", "") == "print"


def _is_while_true(part: ast.AST) -> bool:
    return isinstance(part, ast.While) and isinstance(part.test, ast.Constant)


def _repeated_lines(source: Source) -> Iterator[int]:
    """A line that was copied, from the one above or from the other player's, and not changed."""
    for first, second in (pair for block in source.blocks() for pair in pairwise(block)):
        if source.text(first) == source.text(second):
            yield from _own_lines(second, source)
    simple = [each for each in source.all(ast.stmt) if not hasattr(each, "body")]
    copies = Counter(map(source.text, simple))
    last = {source.text(each): each for each in sorted(simple, key=source.span)}
    for text in [text for text in copies if copies[text] == 2 and mirrored(text) not in copies]:
        yield from _own_lines(last[text], source)


def _own_lines(part: ast.stmt, source: Source) -> range:
    """Of a statement with a block, only its head."""
    offset, body = source.statement.lines.start - 1, getattr(part, "body", None)
    last = body[0].lineno - 1 if body else part.end_lineno or part.lineno
    return range(offset + part.lineno, offset + max(last, part.lineno) + 1)
