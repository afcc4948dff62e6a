"""One audit, from the right programs to the mutants that got away."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from autograder.authoring.audit.accepted import AcceptedMutant, load_accepted
from autograder.authoring.audit.differential import Differential
from autograder.authoring.audit.mutants import Mutant, mutants_of, overlaid
from autograder.authoring.audit.probes import calls_of_checks, functions_called, make_probes
from autograder.authoring.audit.shortcuts import QuickGrade, failed_checks, may_be_charged
from autograder.course.layout import Assignment
from autograder.course.skeleton import skeleton_files
from autograder.errors import CourseError, UserError
from autograder.files import read_text
from autograder.grading.grader import Grader
from autograder.grading.pool import grade_in_parallel
from autograder.report.terminal.progress import progress
from autograder.result import Result
from autograder.submission.program.specification import Specification, as_the_solution
from autograder.submission.submission import Submission


@dataclass
class Audit:
    assignment: Assignment
    checks: dict[str, str] = field(default_factory=dict)
    """The place of each check, by its id."""
    right_programs: dict[Path, Result] = field(default_factory=dict)
    skeleton_score: float = 0
    caught: list[Mutant] = field(default_factory=list)
    misplaced: dict[Mutant, list[str]] = field(default_factory=dict)
    """With the functions that lost points, though not at fault."""
    survivors: dict[Mutant, str] = field(default_factory=dict)
    """With what sets each apart from the solution."""
    same: dict[Mutant, int] = field(default_factory=dict)
    """With the number of differential runs that showed no difference."""
    accepted: dict[Mutant, AcceptedMutant] = field(default_factory=dict)
    stale: dict[AcceptedMutant, int] = field(default_factory=dict)
    """The entries of audit.toml that cover no survivor, with their lines."""
    failed_checks: set[str] = field(default_factory=set)

    @property
    def idle_checks(self) -> list[str]:
        return [check for check in self.checks if check not in self.failed_checks]

    @property
    def wronged(self) -> dict[Path, Result]:
        """The right programs that lost points."""
        return {p: r for p, r in self.right_programs.items() if losers(r) or r.deductions}

    @property
    def passed(self) -> bool:
        faults = (self.survivors, self.misplaced, self.stale, self.idle_checks, self.wronged)
        return not (any(faults) or self.skeleton_score)


def losers(result: Result) -> list[str]:
    return [function.name for function in result.functions if function.score < function.max_score]


def audit(assignment: Assignment, only: list[str], jobs: int) -> Audit:
    """`only` may name the student functions whose mutants and checks are wanted."""
    _expect_regenerated(assignment)
    wanted = _functions(assignment, only)
    spec, entries = Specification(assignment), load_accepted(assignment)
    every = mutants_of(spec)
    calls = calls_of_checks(spec)
    found = Audit(assignment, {c.id: c.place for c in calls if c.function in wanted})
    _grade_right_programs(found, jobs)
    mutants = {m.source: m for m in every if wanted.intersection(m.at_fault)}
    waived = {entry.function for entry in entries if not (entry.was or entry.now)}
    grade = QuickGrade(mutants, functions_called(calls), waived)
    if unnoticed := _grade_mutants(found, grade, list(entries), jobs):
        probes = make_probes(spec, calls, {name for m in unnoticed for name in m.at_fault})
        _tell_apart(found, Differential(spec, probes, jobs), unnoticed, jobs)
    in_use = [*found.accepted, *(m for m in every if m.source not in mutants)]
    found.stale = {e: line for e, line in entries.items() if not any(map(e.covers, in_use))}
    return found


def _functions(assignment: Assignment, only: list[str]) -> set[str]:
    for function in only:
        if function not in assignment.rubric:
            known = ", ".join(assignment.rubric)
            raise UserError(f"{assignment.name} has no function {function!r}. It has: {known}.")
    return set(only or assignment.rubric)


def _expect_regenerated(assignment: Assignment) -> None:
    for path, text in skeleton_files(assignment).items():
        if not path.is_file() or read_text(path) != text:
            raise CourseError(f"{path} is out of date. Run `autograder regenerate`.")


def _grade_right_programs(found: Audit, jobs: int) -> None:
    assignment = found.assignment
    sources = {
        assignment.solution: as_the_solution(assignment),
        assignment.skeleton: Submission.of_source(assignment, read_text(assignment.skeleton)),
    }
    for path in sorted((assignment.staff / "alternatives").glob("*.py")):
        sources[path] = as_the_solution(assignment, overlaid(assignment, path))
    with progress("Right programs", len(sources)) as advance:
        results = graded(assignment, list(sources.values()), jobs, Grader.grade, advance)
    found.right_programs = dict(zip(sources, results, strict=True))
    found.skeleton_score = sum(
        f.score for f in found.right_programs.pop(assignment.skeleton).functions
    )
    if assignment.solution in found.wronged:
        raise CourseError(f"{assignment.solution} loses points. `autograder regenerate` says why.")


def _grade_mutants(
    found: Audit, grade: QuickGrade, entries: list[AcceptedMutant], jobs: int
) -> list[Mutant]:
    """Returns the slips that lose no point and are not listed as right."""
    with progress("Mutants", len(grade.mutants)) as advance:
        assignment = found.assignment
        programs = [
            as_the_solution(assignment, m.source, m.file.name) for m in grade.mutants.values()
        ]
        results = graded(assignment, programs, jobs, grade, advance)
    unnoticed = []
    for mutant, result in zip(grade.mutants.values(), results, strict=True):
        found.failed_checks |= failed_checks(result, mutant, assignment)
        charged = may_be_charged(mutant, assignment)
        if innocent := [name for name in losers(result) if name not in charged]:
            found.misplaced[mutant] = innocent
        elif losers(result) and mutant.function not in grade.waived:
            found.caught.append(mutant)
        elif entry := next((each for each in entries if each.covers(mutant)), None):
            found.accepted[mutant] = entry
        elif mutant.function:
            unnoticed.append(mutant)
        else:
            found.survivors[mutant] = ""
    return unnoticed


def graded(
    assignment: Assignment,
    submissions: list[Submission],
    jobs: int,
    grade: Callable[[Grader, Submission], Result],
    advance: Callable[[], None],
) -> list[Result]:
    results = {}
    for number, outcome in grade_in_parallel(assignment, enumerate(submissions), jobs, grade):
        if not isinstance(outcome, Result):
            raise outcome
        results[number] = outcome
        advance()
    return [results[number] for number in sorted(results)]


def _tell_apart(found: Audit, differential: Differential, mutants: list[Mutant], jobs: int) -> None:
    with (
        progress("Differential runs", len(mutants)) as advance,
        ThreadPoolExecutor(jobs) as threads,
    ):
        comparisons = threads.map(differential.compare, mutants)
        for mutant, (runs, difference) in zip(mutants, comparisons, strict=True):
            if difference or not runs:
                found.survivors[mutant] = difference
            else:
                found.same[mutant] = runs
            advance()
