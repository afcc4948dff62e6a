"""What can be said of a program before any check runs: notes, deductions, unusable functions."""

from msgspec import Struct

from autograder.checks.failure import CheckFailed, unreadable
from autograder.checks.session import Session
from autograder.result import Deduction, place
from autograder.sandbox.messages import Problem, Reply, Request
from autograder.sandbox.sandbox import Sandbox
from autograder.submission.program.newer_syntax import first_newer_line
from autograder.submission.program.program import Program
from autograder.submission.program.review import refusal_of_the_whole
from autograder.submission.program.rules import first_breach

_MOST_RELOADS = 4
_MOST_NOTES = 5


class Inspection(Struct):
    notes: list[str] = []
    deductions: list[Deduction] = []
    unusable: dict[str, CheckFailed] = {}
    """The functions that are not worth calling, and why."""
    not_started: set[str] = set()


def inspect_program(program: Program, sandbox: Sandbox) -> Inspection:
    callables, errors = _try_loading(program, sandbox)
    found = Inspection(notes=_notes(program, errors))
    faults = _judge_functions(program, callables, found) + _changed_given(program)
    rules = program.spec.assignment.course.settings.deductions
    for reason, line in faults:
        left = rules.most - sum(deduction.points for deduction in found.deductions)
        if left > 0:
            found.deductions.append(Deduction(float(min(rules.each, left)), reason, line))
        else:
            found.notes.append(f"{reason} (No further deduction.)")
    for rule in program.spec.assignment.settings.rules:
        if breach := first_breach(program, rule):
            found.deductions.append(Deduction(float(rule.deduction), *breach))
    return found


def _try_loading(program: Program, sandbox: Sandbox) -> tuple[set[str], dict[int, Problem]]:
    """Run the top level once, and drop any statement that stops it."""
    request: Request = {"function": None, "files": program.spec.assignment.data_files}
    for attempt in range(_MOST_RELOADS + 2):
        progress: list[Reply] = []
        reply = Session(sandbox, program).ask(progress, request, progress)
        if not reply.stopped or not progress:
            break
        program.drop(progress[-1].loading or 0)
        if attempt == _MOST_RELOADS - 1:
            for statement in program.statements:
                if statement.kind in ("assignment", "other") and statement.lines.start > (
                    progress[-1].loading or 0
                ):
                    program.drop(statement.lines.start)
    latest = {report.loading or 0: report.problem for report in progress}
    names = reply.value[-1] if isinstance(reply.value, list) and reply.value else []
    callables = {str(name) for name in names} if isinstance(names, list) else set()
    return callables, {line: problem for line, problem in latest.items() if problem and line}


def _notes(program: Program, errors: dict[int, Problem]) -> list[str]:
    submission = program.submission

    def at(line: int) -> str:
        return place(submission.file, submission.cells, line)

    notes = [
        f"Python cannot read {at(broken.line)}: {broken.message}. The rest of the file was graded."
        for statement in program.outline.statements
        for broken in filter(None, [statement.broken, *statement.broken_methods.values()])
    ][:_MOST_NOTES]
    notes += [
        f"{at(line)} stopped with {problem.name[:60]}{problem.text and ': '}{problem.text[:200]}."
        " The rest of the file was graded."
        for line, problem in errors.items()
    ][:_MOST_NOTES]
    notes += refusal_of_the_whole(program)
    version = program.spec.assignment.course.settings.python
    if version and (line := first_newer_line(submission.source, version)):
        notes.append(
            f"{at(line)} needs a newer Python than {version}, which grades your work."
            " Write that line another way."
        )
    trial = sorted(s.lines.start for s in program.trial if not s.guarded and not s.broken)
    if trial:
        more = f" and {len(trial) - 1} more" if len(trial) > 1 else ""
        notes.append(
            f"Trial code outside any function was skipped, at no cost: {at(trial[0])}{more}."
        )
    return notes


def _judge_functions(
    program: Program, callables: set[str], found: Inspection
) -> list[tuple[str, int | None]]:
    faults: list[tuple[str, int | None]] = []
    assignment = program.spec.assignment
    is_free = assignment.settings.free_design
    for name in assignment.rubric:
        statement, line = program.definition(name), program.line_of(name)
        expected = program.spec.parameters(name)
        required = name in assignment.settings.functions and not is_free
        owner = program.definition(name.partition(".")[0])
        if broken := (statement and statement.broken) or (owner and owner.broken):
            found.unusable[name] = unreadable(broken)
        elif is_free and not program.is_untouched and (not statement or name.endswith(".__init__")):
            continue  # a field or a dataclass may do its work, and the checks will tell
        elif statement is None and name not in callables:
            message = f"There is no {'method' if '.' in name else 'function'} called {name}."
            found.unusable[name] = CheckFailed(message, hint="Copy its def line from the skeleton.")
            if required:
                faults.append((message, None))
            else:
                found.not_started.add(name)
        elif statement is None or statement.kind not in ("function", "method"):
            pass
        elif required and len(statement.parameters) != len(expected):
            faults.append(
                (f"{name} must keep its parameters: {name}({', '.join(expected)}).", line)
            )
        elif name in program.misspelt:
            faults.append((f"{name} is misspelt as {program.misspelt[name]}.", line))
        if (statement is not None and statement.is_stub) or (is_free and program.is_untouched):
            found.unusable[name] = CheckFailed(f"{name} is not started.", line=line)
            found.not_started.add(name)
    return faults


def _changed_given(program: Program) -> list[tuple[str, int | None]]:
    """One fault for each function or class, and one for all the constants."""
    given, changed = program.spec.given_by_name, program.changed_given
    constants = [name for name in changed if given[name].kind == "assignment"]
    groups = [[name] for name in changed if name not in constants] + [constants] * bool(constants)
    return [
        (
            f"Given code was changed: {', '.join(names)}. Copy it back from the skeleton.",
            program.line_of(names[0]),
        )
        for names in groups
    ]
