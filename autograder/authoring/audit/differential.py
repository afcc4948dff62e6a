"""Running the solution and a mutant on the same inputs, to see whether they behave the same."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any, NamedTuple

from autograder.authoring.audit.mutants import Mutant
from autograder.authoring.audit.probes import MAIN, Probe
from autograder.authoring.audit.sequences import SEQUENCES, calls_on_objects, run_sequence
from autograder.checks.call import Call
from autograder.checks.session import Session
from autograder.checks.structure.formatting import label
from autograder.checks.student import Student
from autograder.sandbox.sandbox import open_sandbox
from autograder.sandbox.worker.heap import Heap
from autograder.submission.program.program import Program
from autograder.submission.program.specification import Specification, as_the_solution

_MOST_NODES_NAMED = 6


class Behaviour(NamedTuple):
    """A field's name is how a report speaks of it."""

    ending: str
    output: list[str]
    result: Any
    structure: Any
    leaks: list[str]


class DifferentialRun(NamedTuple):
    runs: int
    difference: str
    """Empty if there was none."""


class Differential:
    def __init__(self, spec: Specification, probes: dict[str, list[Probe]], jobs: int) -> None:
        self._spec = spec
        with ThreadPoolExecutor(jobs) as threads:
            self._expected = dict(
                zip(probes, threads.map(self._baseline, probes.values()), strict=True)
            )
        self._material = calls_on_objects(spec) if spec.has_objects else []
        with closing(open_sandbox(spec.assignment)) as sandbox:
            session, seeds = (
                Session(sandbox, self._program()),
                range(SEQUENCES * bool(self._material)),
            )
            self._sequences = [run_sequence(session, self._material, seed) for seed in seeds]

    def compare(self, mutant: Mutant) -> DifferentialRun:
        runs = [run for function in (*mutant.at_fault, MAIN) for run in self._expected[function]]
        with closing(open_sandbox(self._spec.assignment)) as sandbox:
            session = Session(sandbox, self._program(mutant.source, mutant.file.name))
            for count, (probe, expected) in enumerate(runs, start=1):
                call, behaviour = self._observe(session, probe)
                for aspect, right, seen in zip(Behaviour._fields, expected, behaviour, strict=True):
                    if seen != right:
                        return DifferentialRun(count, f"its {aspect} in {self._words(probe, call)}")
            for seed, expected_calls in enumerate(self._sequences):
                calls = run_sequence(session, self._material, seed)
                for first, second in zip(expected_calls, calls, strict=False):
                    if first.facts != second.facts:
                        return DifferentialRun(
                            len(runs) + seed + 1, f"the last call of: {first.words}"
                        )
        return DifferentialRun(len(runs) + len(self._sequences), "")

    def _baseline(self, probes: list[Probe]) -> list[tuple[Probe, Behaviour]]:
        """An input on which the solution itself crashes is outside the contract."""
        assignment = self._spec.assignment
        with closing(open_sandbox(assignment)) as sandbox:
            session = Session(sandbox, self._program())
            runs = [(probe, self._observe(session, probe)[1]) for probe in probes]
        return [
            (probe, expected)
            for probe, expected in runs
            if expected.ending in ("returned", "input")
        ]

    def _program(self, source: str = "", file: str = "") -> Program:
        return Program(as_the_solution(self._spec.assignment, source, file), self._spec)

    def _observe(self, session: Session, probe: Probe) -> tuple[Call, Behaviour]:
        arguments, objects = probe.unpacked(self._spec)
        student = Student(session)
        student.write_files(probe.files)
        if probe.seed is not None:
            student.seed(probe.seed)
        call = student.call(
            probe.function,
            *arguments,
            typed=probe.typed,
            steps=self._spec.assignment.course.settings.limits.largest_budget,
        )
        if problem := call.reply.problem:
            return call, Behaviour(problem.kind, call.lines, None, None, [])
        heap = Heap(self._spec.classes)
        (*_, result), structure = heap.pack([*objects, call.value])
        leaks = [label(x.node) for x in call.still_linked() if heap.number_of(x.node) is None]
        return call, Behaviour("returned", call.lines, result, structure, sorted(leaks))

    def _words(self, probe: Probe, call: Call) -> str:
        """The input, in enough detail to write a check from."""
        if probe.origin:
            return f"a whole run on {probe.origin}"
        facts = [call.text]
        if structure := call.structure():
            graph = structure.before
            for name, root in graph.roots.items():
                labels = [f"[{graph.nodes[node].label}]" for node in graph.reachable([root])]
                more = [f"... ({len(labels)} nodes)"] * (len(labels) > _MOST_NODES_NAMED)
                facts.append(f"{name}: {' '.join(labels[:_MOST_NODES_NAMED] + more) or None}")
        usual = self._spec.assignment.data_files
        staged = {name: text for name, text in probe.files.items() if usual.get(name) != text}
        facts += [f"{name}: {', '.join(text.splitlines())}" for name, text in staged.items()]
        facts += [call.setup] * bool(call.setup)
        return "; ".join([*facts, f"seed {probe.seed}"])
