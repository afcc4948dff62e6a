"""How good the feedback on one slip is: whether it names the true line, and costs once."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from autograder.authoring.audit.accepted import load_accepted
from autograder.authoring.audit.mutants import Mutant, labelled_slips, mutants_of
from autograder.authoring.audit.run import graded
from autograder.course.layout import Assignment
from autograder.grading.grader import Grader
from autograder.report.terminal.progress import progress
from autograder.result import Result
from autograder.submission.program.specification import Specification, as_the_solution

OWN_MUTANTS = "the audit's mutants"


@dataclass
class LineAudit:
    """Of one set of slips. Those that lose no point are left out."""

    name: str
    slips: int = 0
    with_a_line: int = 0
    """A slip that only leaves something out has no line to name."""
    true_line: int = 0
    right_line: list[Mutant] = field(default_factory=list)
    """The report begins with a line that is right."""
    over_the_cap: list[Mutant] = field(default_factory=list)

    def count(self, slip: Mutant, result: Result, assignment: Assignment) -> None:
        if not result.findings:
            return
        places = [(slip.line, slip.now), *slip.also]
        lines = [n for first, now in places for n, _ in enumerate(now.splitlines(), first)]
        has_a_line = any(now not in ("", "pass") for _, now in places)
        named = result.findings[0].line
        self.slips += 1
        self.with_a_line += has_a_line
        self.true_line += has_a_line and named in lines
        if named is not None and named not in lines:
            self.right_line.append(slip)
        if sum(each.cost for each in result.findings) > max(
            map(assignment.settings.cap, slip.at_fault)
        ):
            self.over_the_cap.append(slip)


def audit_lines(assignment: Assignment, only: list[str], jobs: int) -> Iterator[LineAudit]:
    """The audit's own mutants are close kin of the edits that are tried, so they stand apart."""
    accepted = load_accepted(assignment)
    own = [each for each in mutants_of(Specification(assignment)) if each.function]
    sets = {OWN_MUTANTS: [each for each in own if not any(a.covers(each) for a in accepted)]}
    for file in sorted((assignment.staff / "slips").glob("*.toml")):
        sets[f"slips/{file.name}"] = list(labelled_slips(assignment, file))
    for name, every in sets.items():
        slips = [slip for slip in every if not only or set(only) & set(slip.at_fault)]
        with progress(name, len(slips)) as advance:
            programs = [as_the_solution(assignment, s.source, s.file.name) for s in slips]
            results = graded(assignment, programs, jobs, Grader.grade, advance)
        found = LineAudit(name)
        for slip, result in zip(slips, results, strict=True):
            found.count(slip, result, assignment)
        yield found
