"""Expected outputs: NAME.in is typed, NAME.out is printed, and NAME.FILE replaces a data file."""

import difflib
from dataclasses import dataclass, field
from pathlib import Path

from autograder.course.layout import Assignment, is_hidden
from autograder.errors import UserError
from autograder.files import read_text


@dataclass(frozen=True)
class Example:
    name: str
    typed: list[str]
    files: dict[str, str] = field(default_factory=dict)


def load_example(assignment: Assignment, name: str) -> Example:
    folder = assignment.expected_outputs
    typed = read_text(folder / f"{name}.in").removesuffix("\n").split("\n")
    staged = {file: folder / f"{name}.{file}" for file in assignment.data_files}
    files = {file: read_text(path) for file, path in staged.items() if path.is_file()}
    return Example(name, typed, files)


def load_examples(assignment: Assignment) -> dict[str, Example]:
    scripts = sorted(assignment.expected_outputs.glob("*.in"))
    return {script.stem: load_example(assignment, script.stem) for script in scripts}


def public_examples(assignment: Assignment) -> dict[str, Example]:
    return {n: each for n, each in load_examples(assignment).items() if not is_hidden(Path(n))}


def find_example(assignment: Assignment, name: str) -> Example:
    """`name` may also be the path of one of the example's files."""
    examples = public_examples(assignment)
    stem = Path(name).name.partition(".")[0]
    if stem in examples:
        return examples[stem]
    alike = difflib.get_close_matches(stem, examples)
    advice = (
        f"Did you mean {' or '.join(alike)}?" if alike else f"There are: {', '.join(examples)}."
    )
    raise UserError(f"{assignment.settings.title} has no example called {name!r}. {advice}")


def expected_output(assignment: Assignment, example: str) -> str:
    return read_text(assignment.expected_outputs / f"{example}.out")


def public_outputs(assignment: Assignment) -> dict[str, str]:
    """The expected output of each public example, the shortest first."""
    outputs = {name: expected_output(assignment, name) for name in public_examples(assignment)}
    return dict(sorted(outputs.items(), key=lambda output: output[1].count("\n")))
