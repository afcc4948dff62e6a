"""Finding what a whole run leaks: nodes that are still linked, and nodes that pile up in memory."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from autograder.checks.call import Call
from autograder.checks.structure.formatting import label
from autograder.course.examples import Example, public_examples, public_outputs
from autograder.errors import UserError
from autograder.grading.example_run import ExampleRunner, failure_of
from autograder.result import CheckResult, Result
from autograder.sandbox.worker.heap import MOST_OBJECTS

# Watching memory slows a run many times over, and a short run shows a pile-up as well as a long.
_MOST_STEPS_WATCHED = 15_000
_MOST_LINES_SURVEYED = 3_500
# One more node may be the last that a global points at.
_LEAST_GROWTH = 2

ByLine = dict[int | None, list[str]]
"""Nodes in words, by the student's line."""


@dataclass
class Leaks:
    """What one input shows."""

    example: str
    failure: CheckResult | None = None
    """The program did not finish, so nothing else is known."""
    linked: ByLine = field(default_factory=dict)
    piling: ByLine = field(default_factory=dict)
    sentinels: set[str] = field(default_factory=set)
    """Nodes of the student's own that are still linked, and do not count."""
    nodes: int = 0
    cut_short: bool = False
    """Not every link could be followed, so there may be more leaks."""

    @property
    def found(self) -> bool:
        return bool(self.linked or self.piling)


@dataclass(frozen=True)
class Memcheck:
    runs: list[Leaks]
    result: Result
    """Has the source and the notes, and no score."""

    @property
    def clean(self) -> bool:
        return not any(run.found or run.failure or run.cut_short for run in self.runs)


def memcheck(runner: ExampleRunner, example: Example | None) -> Memcheck:
    """Without an example: the short ones, shortest first, until one leaks or does not finish."""
    detector = _Detector(runner)
    if example is not None:
        return Memcheck([detector.inspect(example, watch_memory=True)], runner.result)
    examples = public_examples(runner.assignment)
    if not examples:
        raise UserError(f"{runner.assignment.name} has no examples. Pipe in the answers to type.")
    runs: list[Leaks] = []
    for name, output in detector.outputs.items():
        if runs and output.count("\n") > _MOST_LINES_SURVEYED:
            break
        runs.append(detector.inspect(examples[name], watch_memory=not runs))
        if runs[-1].found or runs[-1].failure:
            break
    return Memcheck(runs, runner.result)


class _Detector:
    def __init__(self, runner: ExampleRunner) -> None:
        self._runner = runner
        self._assignment = runner.assignment

    @cached_property
    def outputs(self) -> dict[str, str]:
        return public_outputs(self._assignment)

    def inspect(self, example: Example, watch_memory: bool) -> Leaks:
        # Only a program that is known to end may have every link logged.
        (plain,) = self._runner.calls(example)
        if not plain.finished:
            return Leaks(example.name, failure_of(plain))
        (call,) = self._runner.calls(example, logs_all=True)
        if not call.finished:
            return Leaks(example.name, cut_short=True)
        leaks = Leaks(example.name, cut_short=len(call.reply.records) >= MOST_OBJECTS)
        real = self._real_labels({label(link.node) for link in call.links}, example, call)
        leaks.nodes = len({id(link.node) for link in call.links if label(link.node) in real})
        for link in call.still_linked():
            if label(link.node) in real:
                words = " → ".join(map(call.formatter.words, (link.node, link.target)))
                leaks.linked.setdefault(link.line, []).append(words)
            else:
                leaks.sentinels.add(call.formatter.words(link.node))
        if not leaks.cut_short and (watch_memory or plain.reply.steps <= _MOST_STEPS_WATCHED):
            self._find_piling(example, real, leaks)
        return leaks

    def _find_piling(self, example: Example, real: set[str], leaks: Leaks) -> None:
        """What a second run adds to the nodes that the first one left in memory."""
        first, second = self._runner.calls(example, times=2, memory=True)
        if not (first.finished and second.finished):
            leaks.cut_short = True
            return
        before, after = (
            Counter((line, label(node)) for node, line in call.survivors if label(node) in real)
            for call in (first, second)
        )
        if after.total() >= before.total() + _LEAST_GROWTH:
            for line, text in (after - before).elements():
                leaks.piling.setdefault(line, []).append(f"[{text}]")

    def _real_labels(self, labels: set[str], example: Example, call: Call) -> set[str]:
        """Those that are no sentinel's: the data files name them, or else the expected outputs."""
        data = (self._assignment.data_files | example.files).values()
        if listed := _among(labels, data):
            return listed
        names = vars(call.program.spec.module)
        given = _among(labels, (v for n, v in names.items() if n.isupper() and isinstance(v, str)))
        return _among(labels - given, self.outputs.values()) or labels


def _among(labels: set[str], texts: Iterable[str]) -> set[str]:
    words = _words("\n".join(texts))
    return {text for text in labels if _words(text).strip() and _words(text) in words}


def _words(text: str) -> str:
    return " ".join(["", *re.findall(r"[\w-]+", text.lower()), ""])
