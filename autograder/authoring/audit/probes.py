"""Inputs for differential runs. The checks lend their arguments as raw material, and no verdict."""

import inspect
import random
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from autograder.checks.call import Call
from autograder.checks.recordings import Recordings
from autograder.checks.student import Student
from autograder.checks.suite import Check, open_suite
from autograder.course.examples import load_examples
from autograder.sandbox.worker.heap import Heap, Record
from autograder.submission.program.specification import Specification

MAIN = "main"
_FRESH_RUNS = 20
_CALLS_SEEN = 1000  # in one check
_CALLS_KEPT = 100
_CALLS_VARIED = 300
_CALLS_RESEEDED = 60


@dataclass(frozen=True)
class Probe:
    function: str
    arguments: list[Any] = field(default_factory=list)
    """Packed, since a call changes them."""
    records: dict[int, Record] = field(default_factory=dict)
    typed: tuple[str, ...] = ()
    files: dict[str, str] = field(default_factory=dict)
    seed: int | None = None
    origin: str = ""

    def unpacked(self, spec: Specification) -> tuple[list[Any], list[Any]]:
        """New copies of the arguments, and of every object that they lead to."""
        heap = Heap(spec.classes)
        return heap.unpack(self.arguments, self.records), list(heap.objects.values())

    def with_arguments(self, spec: Specification, arguments: Any) -> "Probe":
        packed, records = Heap(spec.classes).pack(arguments)
        return replace(self, arguments=packed, records=records)


def make_probes(
    spec: Specification, calls: dict[Check, list[Probe]], functions: set[str]
) -> dict[str, list[Probe]]:
    """For each of `functions`, and for the whole program. The same on every run."""
    chance = random.Random(0)
    seen = list({repr(probe): probe for made in calls.values() for probe in made}.values())
    variations = _Variations(spec, seen, chance)
    probes = {MAIN: list(_whole_runs(spec, chance))}
    for function in sorted(functions):
        own = [probe for probe in seen if probe.function == function]
        count = _CALLS_VARIED if spec.parameters(function) else _CALLS_RESEEDED
        varied = [variations.of(chance.choice(own)) for _ in range(count if own else 0)]
        kept = chance.sample(own, min(len(own), _CALLS_KEPT))
        probes[function] = sorted([*kept, *varied], key=lambda probe: len(probe.records))
    return probes


def _whole_runs(spec: Specification, chance: random.Random) -> Iterator[Probe]:
    """Each example; then some again with another first answer, if that is a number like a seed."""
    examples = load_examples(spec.assignment).values() if spec.has_function(MAIN) else []
    runs = [Probe(MAIN, typed=(*e.typed,), files=e.files, origin=f"{e.name}.in") for e in examples]
    yield from runs
    seeded = [run for run in runs if run.typed[0].isdecimal()]
    for run in chance.choices(seeded, k=_FRESH_RUNS) if seeded else ():
        seed = str(chance.randrange(10**6))
        yield replace(
            run, typed=(seed, *run.typed[1:]), origin=f"{run.origin}, typing {seed} first"
        )


def calls_of_checks(spec: Specification) -> dict[Check, list[Probe]]:
    """The calls that each check makes of the solution."""
    made: list[Probe] = []

    class Witness(Student):
        def call(self, function: str, *arguments: Any, **options: Any) -> Call:
            typed = tuple(map(str, options.get("typed", ())))
            files, seed = self.caller.files, self.caller.seed
            probe = Probe(function, typed=typed, files=files, seed=seed or 0)
            if len(made) < _CALLS_SEEN or function != made[-1].function:
                made.append(probe.with_arguments(spec, arguments))
            return super().call(function, *arguments, **options)

    with closing(Recordings(spec)) as recordings, open_suite(spec.assignment) as suite:
        session = cache(recordings.solution_session)
        calls = {}
        for check in suite.checks:
            suite.run(check, Witness(session(check.function, check.hidden)))
            calls[check], made[:] = made[:], []
    return calls


def functions_called(calls: dict[Check, list[Probe]]) -> dict[str, set[str]]:
    """For each student function, the functions that its checks call."""
    called: dict[str, set[str]] = defaultdict(set)
    for check, made in calls.items():
        called[check.function].update(probe.function for probe in made)
    return called


class _Variations:
    """Calls that no check makes: another seed, a number near by, another or a shorter structure."""

    def __init__(self, spec: Specification, seen: list[Probe], chance: random.Random) -> None:
        self._spec, self._chance = spec, chance
        self._donors: dict[str, list[tuple[Probe, int]]] = defaultdict(list)
        for probe in seen:
            for index in range(len(probe.arguments)):
                self._donors[self._kind(probe.function, index)].append((probe, index))

    def of(self, probe: Probe) -> Probe:
        arguments, _ = probe.unpacked(self._spec)
        for index, value in enumerate(arguments):
            if self._chance.random() < 0.6:
                arguments[index] = self._varied(value, self._kind(probe.function, index))
        varied = probe.with_arguments(self._spec, arguments)
        return replace(varied, seed=self._chance.randrange(10**6))

    def _varied(self, value: Any, kind: str) -> Any:
        if type(value) is int:
            return self._chance.choice([value - 1, value + 1, self._chance.randrange(-2, 10)])
        # A record or a Python list may have to agree with the other arguments.
        if type(value) is str or value is None or type(value).__name__ in self._spec.links:
            donor, index = self._chance.choice(self._donors[kind])
            value = donor.unpacked(self._spec)[0][index]
        while "None" in kind and self._chance.random() < 0.4:
            if fields := self._spec.links.get(type(value).__name__):
                value = self._below(value, fields)
        return value

    def _below(self, node: Any, fields: list[str]) -> Any:
        """What hangs from one of its links, cut loose from it."""
        below = getattr(node, self._chance.choice(fields))
        for name in fields:
            if getattr(below, name, None) is node:
                setattr(below, name, None)
        return below

    def _kind(self, function: str, index: int) -> str:
        """Parameters that may be None hold whole structures, so those of one type can trade."""
        definition = getattr(self._spec.module, function, None)
        parameters = [*inspect.signature(definition).parameters.values()] if definition else []
        annotation = str(parameters[index].annotation) if index < len(parameters) else ""
        return annotation if "None" in annotation else f"{function} {index}"
