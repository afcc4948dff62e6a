"""The options that decide grades: remembering them, and reading the files that they name."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from msgspec.structs import asdict

from autograder.classroom.marking.marks import MarkRow, marker_files, read_marks
from autograder.classroom.policy.dates import read_extensions, read_times
from autograder.classroom.policy.lateness import LatePolicy
from autograder.classroom.policy.ledger import HEADER, Ledger
from autograder.classroom.policy.overrides import Override, read_overrides
from autograder.classroom.records import Settings
from autograder.classroom.rubric import Rubric
from autograder.classroom.sheets import SheetReader
from autograder.classroom.tables import parse_number, render_csv
from autograder.classroom.times import parse_deadline
from autograder.errors import UserError
from autograder.files import write_atomically

_FORMS = {
    "overrides": "student,points,adjust,function,reason\r\n",
    "extensions": "student,due,days,reason\r\n",
}
_FILES = ("roster", "earlier", "times", "ledger", *_FORMS)


@dataclass(frozen=True)
class Policy:
    late: LatePolicy
    overrides: dict[str, Override]
    marks: list[MarkRow]


def merge_settings(
    given: Settings, earlier: Settings, forget: Collection[str], warnings: list[str]
) -> tuple[Settings, list[str]]:
    """The settings in force, and in words those that only an earlier run gave."""
    values = asdict(given)
    kept = []
    for name, value in asdict(earlier).items():
        option = name.replace("_", "-")
        if option in forget:
            continue
        if not values[name]:
            values[name] = value
            kept += [f"--{option} {one}" for one in _as_list(value)]
        for one in _as_list(value):
            if values[name] is value and name in _FILES and not Path(one).exists():
                raise UserError(
                    f"An earlier run here had --{option} {one}, which no longer exists. "
                    f"Give --{option} again, or --forget {option}."
                )
            if name in (*_FORMS, "times") and one not in _as_list(values[name]):
                warnings.append(f"{one} no longer counts. To keep it, give --{option} for it too.")
    return Settings(**values), kept


def read_policy(
    settings: Settings, out: Path, assignment: str, rubric: Rubric, reader: SheetReader
) -> Policy:
    if bool(settings.late_days) != bool(settings.ledger):
        raise UserError("--late-days and --ledger go together: the budget, and the file for it.")
    due = parse_deadline(settings.due) if settings.due else None
    ledger = None
    if settings.ledger:
        ledger = Ledger(Path(settings.ledger), int(settings.late_days), assignment, reader)
    late = LatePolicy(
        due=due,
        grace=timedelta(minutes=float(settings.grace or 0)),
        per_day=_points("--late-penalty", settings.late_penalty or "0", rubric),
        cap=_points("--late-cap", settings.late_cap, rubric) if settings.late_cap else math.inf,
        extensions=read_extensions(
            _files(out / "extensions.csv", settings.extensions), reader, due.tzinfo if due else None
        ),
        times=read_times([Path(name) for name in settings.times], reader),
        ledger=ledger,
    )
    overrides = read_overrides(_files(out / "overrides.csv", settings.overrides), reader, rubric)
    marks = [mark for path in marker_files(out) for mark in read_marks(path, reader, rubric)]
    return Policy(late, overrides, marks)


def write_empty_forms(out: Path, settings: Settings) -> None:
    """A new ledger, and files to fill in where the user has named none."""
    if settings.ledger and not Path(settings.ledger).exists():
        write_atomically(Path(settings.ledger), render_csv([HEADER]))
    for name, header in _FORMS.items():
        if not getattr(settings, name) and not (out / f"{name}.csv").exists():
            write_atomically(out / f"{name}.csv", header)


def _points(option: str, text: str, rubric: Rubric) -> float:
    value = parse_number(text.strip().removesuffix("%"))
    if value is None or value < 0:
        raise UserError(f"{option} takes points or a percentage, such as 5 or 10%, not {text!r}.")
    return value * rubric.max_score / 100 if "%" in text else value


def _files(own: Path, named: list[str] | str) -> list[Path]:
    """The folder's own file counts beside the named ones, so that no row is passed over."""
    paths = [own] * own.exists() + [Path(name) for name in _as_list(named)]
    return list(dict.fromkeys(path.resolve() for path in paths))


def _as_list(value: list[str] | str) -> list[str]:
    return value if isinstance(value, list) else [value] * bool(value)
