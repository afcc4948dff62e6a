"""`python check.py`: the commands of a student kit, where the course and the file go unsaid."""

import difflib
import gc
import os
import shutil
import sys
from pathlib import Path

import click

from autograder.cli.main import main as engine
from autograder.course.examples import public_examples
from autograder.course.layout import Assignment
from autograder.course.loading import load_course
from autograder.errors import UserError
from autograder.files import read_text
from autograder.report.commands import quoted

_COMMANDS = ["grade", "run", "memcheck"]
_OWN_COMMANDS = ["help", "pytest", "notebooks"]


def main(folder: str) -> None:
    gc.set_threshold(250_000)  # as the `autograder` command does
    kit, words = Path(folder), sys.argv[1:]
    name = os.environ.setdefault("LINKDECK_COMMAND", quoted([_python_as_typed(), sys.argv[0]]))
    try:
        match words:
            case ["help" | "-h" | "--help"]:
                click.echo(read_text(kit / "README.md").replace("python check.py", name), nl=False)
            case ["help", command, *_]:
                engine([command if command in _COMMANDS else "grade", "--help"], prog_name=name)
            case ["pytest", *options]:
                import pytest

                os.chdir(kit)
                sys.exit(pytest.main(options))
            case ["notebooks", *options]:
                from autograder.cli.jupyter import open_notebooks

                sys.exit(open_notebooks(kit, options))
            case _:
                (assignment,) = load_course(kit).assignments.values()
                engine(spelt_out(words, assignment), prog_name=name)
    except UserError as error:
        click.echo(error, err=True)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)


def spelt_out(words: list[str], assignment: Assignment) -> list[str]:
    """The `autograder` command that these words stand for."""
    examples, kit = public_examples(assignment), assignment.course.root
    command = "run" if words and words[0] in examples else "grade"
    if words and words[0] in _COMMANDS:
        command, *words = words
    names, options = _split(command, words)
    if names and _is_program(names[0]):
        path, *names = names
    else:
        path = _nearby(kit / assignment.settings.file)
    if command == "grade":
        options += [f"--only={_function_or_check(name, assignment)}" for name in names]
        names = []
    if Path.cwd().resolve() != kit and not any(word.startswith("--course") for word in options):
        options += ["--course", _nearby(kit)]
    return [command, path, *names, *options]


def _split(command: str, words: list[str]) -> tuple[list[str], list[str]]:
    """The words that stand alone, and the options with their values."""
    found = engine.get_command(click.Context(engine), command)
    assert found is not None
    options = (each for each in found.params if isinstance(each, click.Option))
    valued = {name for option in options if not option.is_flag for name in option.opts}
    alone: list[str] = []
    others: list[str] = []
    for before, word in zip(["", *words], words, strict=False):
        is_option = before in valued or (word.startswith("-") and word != "-")
        (others if is_option else alone).append(word)
    return alone, others


def _is_program(word: str) -> bool:
    path = Path(word)
    if path.suffix in (".in", ".out"):  # an example, as the shell completes it
        return False
    return path.suffix.lower() in (".py", ".ipynb", ".zip") or os.path.exists(path)


def _function_or_check(word: str, assignment: Assignment) -> str:
    name = word.removesuffix("()")
    if name in assignment.rubric or name.startswith("test"):
        return name
    alike = difflib.get_close_matches(name, [*assignment.rubric, *_COMMANDS, *_OWN_COMMANDS], 1)
    guess = f" Did you mean {alike[0]}?" if alike else ""
    advice = f"Type `{os.environ.get('LINKDECK_COMMAND')} help` to see what you can do."
    raise UserError(f"{word!r} is not a function, a file or a command.{guess} {advice}")


def _python_as_typed() -> str:
    """The word that starts this Python, for the commands that reports suggest."""
    path, is_windows = Path(sys.executable), sys.platform == "win32"
    name = path.stem if is_windows else path.name
    found = shutil.which(name)
    if is_windows and not (found and Path(found) == path) and shutil.which("py"):
        return "py"
    return name if found else str(path)


def _nearby(path: Path) -> str:
    here = Path.cwd().resolve()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)
