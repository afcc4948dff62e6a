"""An audit as text: what is harmless first, so that what needs work stands nearest the summary."""

from collections.abc import Iterator
from pathlib import Path

import click

from autograder.authoring.audit.accepted import audit_file
from autograder.authoring.audit.lines import LineAudit
from autograder.authoring.audit.mutants import Mutant
from autograder.authoring.audit.run import Audit
from autograder.result import Result


def render_audit(audit: Audit) -> str:
    """With colours, which `click.echo` leaves out of a pipe."""
    root = audit.assignment.course.root
    file = _short(audit_file(audit.assignment), root)
    sections = {
        "No points lost, and no difference found": [
            _mutant(mutant, root, f"Behaves as the solution does in {runs} differential runs.")
            for mutant, runs in audit.same.items()
        ],
        "Survivors": [
            _mutant(mutant, root, f"Loses no point{how and ', but differs in '}{how}.")
            for mutant, how in audit.survivors.items()
        ],
        "Charged to the wrong function": [
            _mutant(m, root, f"At fault: {', '.join(m.at_fault)}. Charged: {', '.join(innocent)}.")
            for m, innocent in audit.misplaced.items()
        ],
        "Right programs that lose points": [
            "\n".join(_losses(_short(path, root), result)) for path, result in audit.wronged.items()
        ],
        "Checks that no mutant fails": [
            f"{_short(Path(audit.checks[check]), root)}: {check}" for check in audit.idle_checks
        ],
        "Stale reasons": [
            f"{file}:{line}: no such mutant of {entry.function} survives. Remove this entry."
            for entry, line in audit.stale.items()
        ],
    }
    parts = [
        "\n".join([click.style(title, bold=True), *entries])
        for title, entries in sections.items()
        if entries
    ]
    if any(mutant.function for mutant in audit.survivors):
        parts.append(
            f"Strengthen a check for each survivor. If one is a right program, add to {file}:\n"
            '[[right]]\nfunction = "..."\nwas = "the - line"\nnow = "the + line"\nreason = "..."'
        )
    return "\n\n".join([*parts, "\n".join(_summary(audit))])


def render_line_audit(audit: LineAudit, root: Path) -> str:
    misses = [_mutant(slip, root, "The report names a right line.") for slip in audit.right_line]
    misses += [_mutant(slip, root, "It costs more than the cap.") for slip in audit.over_the_cap]
    counts = (
        f"The true line in {audit.true_line} of {audit.with_a_line}."
        f" A right line in {len(audit.right_line)} of {audit.slips}."
        f" Within the cap in {audit.slips - len(audit.over_the_cap)} of {audit.slips}."
    )
    return "\n".join([click.style(audit.name, bold=True), *misses, counts, ""])


def _short(path: Path, root: Path) -> str:
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()


def _mutant(mutant: Mutant, root: Path, remark: str) -> str:
    where = f" in {mutant.function}" if mutant.function else ""
    lines = [
        f"{_short(mutant.file, root)}:{mutant.line}: {mutant.kind}{where}",
        *(click.style(f"- {line}", fg="red") for line in mutant.was.splitlines()),
        *(click.style(f"+ {line}", fg="green") for line in mutant.now.splitlines()),
        remark,
    ]
    return "\n    ".join(lines)


def _losses(name: str, result: Result) -> Iterator[str]:
    yield f"{name}: {result.score:g} of {result.max_score:g}"
    yield from (f"    {c.id}: {c.message}" for c in result.checks if c.status != "passed")
    yield from (f"    {deduction.reason}" for deduction in result.deductions)


def _summary(audit: Audit) -> Iterator[str]:
    counts = {
        "caught": audit.caught,
        "behave the same": audit.same,
        "listed as right": audit.accepted,
        "survive": audit.survivors,
        "charged to the wrong function": audit.misplaced,
    }
    mutants = ", ".join(f"{len(each)} {what}" for what, each in counts.items())
    right, checks = len(audit.right_programs), len(audit.checks)
    for sound, line in (
        (True, f"The points add up to {audit.assignment.settings.points:g}."),
        (not audit.skeleton_score, f"The skeleton scores {audit.skeleton_score:g}."),
        (
            not audit.wronged,
            f"{right - len(audit.wronged)} of {right} right programs lose nothing.",
        ),
        (
            not audit.idle_checks,
            f"{checks - len(audit.idle_checks)} of {checks} checks fail for some mutant.",
        ),
        (
            not audit.survivors and not audit.misplaced,
            f"{sum(map(len, counts.values()))} mutants: {mutants}.",
        ),
    ):
        yield click.style("ok    " if sound else "FAIL  ", fg="green" if sound else "red") + line
    yield f"The audit of {audit.assignment.name} {'passes' if audit.passed else 'fails'}."
