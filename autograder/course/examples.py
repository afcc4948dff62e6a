"""Expected outputs: NAME.in is typed, NAME.out is printed, and NAME.FILE replaces a data file."""

from dataclasses import dataclass, field

from autograder.course.layout import Assignment
from autograder.files import read_text


@dataclass(frozen=True)
class Example:
    name: str
    typed: list[str]
    files: dict[str, str] = field(default_factory=dict)


def load_examples(assignment: Assignment) -> dict[str, Example]:
    folder = assignment.expected_outputs
    examples = {}
    for script in sorted(folder.glob("*.in")):
        staged = {name: folder / f"{script.stem}.{name}" for name in assignment.data_files}
        files = {name: read_text(path) for name, path in staged.items() if path.is_file()}
        typed = read_text(script).removesuffix("\n").split("\n")
        examples[script.stem] = Example(script.stem, typed, files)
    return examples
