"""Which methods are wrong, where each is checked through the others: push by pop, pop by push."""

from collections.abc import Callable, Container

from msgspec.structs import replace

from autograder.checks.suite import Check
from autograder.grading.version import Version
from autograder.submission.program.bundle import Repairs, usual_repairs
from autograder.submission.program.program import Program


def find_suspects(
    make_version: Callable[[str, Program, Repairs], Version],
    program: Program,
    checks: list[Check],
    unusable: Container[str],
) -> tuple[list[str], list[str]]:
    """The functions that fail a check, the likeliest culprit first, and those surely wrong.

    A function is surely wrong if it still fails with the reference in place of all the others.
    """
    repairs, rubric = usual_repairs(program), program.spec.assignment.rubric
    has_solution = program.spec.assignment.solution.exists()
    ranks, wrong = {}, [function for function in rubric if function in unusable]
    for function in rubric:
        own = [check for check in checks if check.function == function]
        if function in unusable or not own:
            continue
        version = make_version(function, program, repairs)
        if failed := list(version.run_all(own)):
            version.sandbox.dismiss()  # whatever it broke in its worker ends with it
            others = program.repairable(program.may_depend_on(function)) if has_solution else None
            alone = make_version(
                function, program, replace(repairs, functions=others or frozenset())
            )
            wrong += [function] * (not others or any(map(alone.run, failed)))
            ranks[function] = function not in wrong, -len(failed) / len(own)
    missing = [function for function in rubric if function in unusable]
    return [*missing, *sorted(ranks, key=ranks.__getitem__)], wrong
