"""Which edits to try, and in what order: by the kind of slip, and by how suspect the line is."""

import ast
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, filterfalse, islice

from autograder.checks.failure import CheckFailed
from autograder.grading.lines.calls import call_edits
from autograder.grading.lines.conditions import condition_edits
from autograder.grading.lines.conversions import clashing_words, conversion_edits
from autograder.grading.lines.handing_back import handing_back_edits
from autograder.grading.lines.kinds import Kinds
from autograder.grading.lines.missing import missing_line_edits
from autograder.grading.lines.names import constructor_edits, name_edits
from autograder.grading.lines.operators import operator_edits
from autograder.grading.lines.parameters import parameter_edits
from autograder.grading.lines.patterns import pattern_edits
from autograder.grading.lines.repeats import Repeats
from autograder.grading.lines.scopes import scope_edits
from autograder.grading.lines.sharing import sharing_edits
from autograder.grading.lines.sides import mirrored
from autograder.grading.lines.source import Edit, Rank, Source, sources_of
from autograder.grading.lines.statements import statement_edits
from autograder.grading.lines.suspicion import (
    lines_of_earlier_functions,
    lines_that_ran,
    trust_in_lines,
)
from autograder.grading.lines.syntax import syntax_edits
from autograder.grading.lines.traces import Traces
from autograder.grading.lines.twins import twin_edits
from autograder.grading.lines.values import value_edits
from autograder.grading.lines.vocabulary import Vocabulary
from autograder.grading.version import Version
from autograder.submission.program.helpers import own_statements

_FAMILIES = (
    pattern_edits,
    call_edits,
    parameter_edits,
    name_edits,
    operator_edits,
    condition_edits,
    statement_edits,
    value_edits,
    twin_edits,
    missing_line_edits,
    scope_edits,
)
_LONGEST_FUNCTION = 20_000  # characters
_MOST_EDITS = 60_000
_BEFORE_THE_SPREAD = 25  # edits of one line, which are tried before those of several


def ranked_edits(
    version: Version, failure: CheckFailed, traces: Traces
) -> tuple[list[Edit], Repeats]:
    """The edits of the lines that the failing call ran: the likeliest first."""
    program, evidence = version.program, failure.evidence
    statements = own_statements(program, version.function)
    if broken := [statement for statement in statements if statement.broken]:
        return list(syntax_edits(broken[0])), Repeats([], [])
    problem = (failure.reply or traces.failing).problem
    crash = f"{problem.name}: {problem.text[:300]}" if problem else ""
    words = Vocabulary(program, crash)
    kinds = Kinds(traces.replies, words.constants)
    short = [statement for statement in statements if len(statement.text) < _LONGEST_FUNCTION]
    sources = [source for statement in short for source in sources_of(statement, kinds)]
    recency = {line: place for place, line in enumerate(traces.failing.lines_run)}
    ran: dict[int, int] = {}
    edits: list[Edit] = []
    clashing = clashing_words(sources, str(failure))
    for source in sources:
        if lines := lines_that_ran(source, recency, words.blamed):
            found = chain(conversion_edits(source, words, clashing), edits_of(source, words))
            edits += islice(found, _MOST_EDITS - len(edits))
            ran |= lines
    # A crash keeps other functions from running, and they may have the same mistake.
    idle = [source for source in sources if crash and ran.keys().isdisjoint(source.lines)]
    elsewhere = chain.from_iterable(edits_of(source, words) for source in idle)
    repeats = Repeats(short, chain(edits, islice(elsewhere, _MOST_EDITS)))
    spread = [
        *constructor_edits(sources),
        *sharing_edits(sources),
        *handing_back_edits(sources, ran),
    ]
    trust = trust_in_lines(sources, failure, traces, words)
    variables = {name for names in kinds.variables.values() for name in names if name.islower()}
    variables -= words.functions.keys()
    written = {s.text(part) for s in sources for part in (*s.all(ast.Call), *s.all(ast.Subscript))}
    written |= {mirrored(text) for text in written}

    def order(edit: Edit) -> tuple[float, int]:
        doubt = min(trust[edit.line], 1) if edit.rank == Rank.EVIDENT else trust[edit.line]
        rank = edit.rank + doubt + _strangeness(edit, variables)
        # What was meant most often stands somewhere else too.
        rank -= edit.rank >= Rank.UNLIKELY and edit.replacement in written
        if edit.line == evidence.get("line") and not evidence.get("leak"):
            rank = min(rank, edit.rank / 3)
        if evidence["status"] == "limit":  # a loop that never ends most often lacks a step
            rank -= 1.5 * (edit.adds_a_line and edit.rank < Rank.FAR_FETCHED)
        return rank, -ran.get(edit.line, 0)

    edits = [edit for edit in edits if edit.line in ran or edit.moves_a_line]
    # An odd change to a helper that has served another function would most likely spoil that one.
    proven = lines_of_earlier_functions(version)
    edits = [edit for edit in edits if edit.rank < Rank.UNLIKELY or edit.line not in proven]
    edits = sorted((edit for edit in edits if edit.line not in program.given_lines), key=order)
    edits[_BEFORE_THE_SPREAD:_BEFORE_THE_SPREAD] = spread
    return edits, repeats


def edits_of(source: Source, words: Vocabulary) -> Iterator[Edit]:
    for family in _FAMILIES:
        yield from filterfalse(source.loses_a_variable, family(source, words))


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
