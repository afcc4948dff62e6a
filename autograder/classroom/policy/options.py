"""The options that decide grades: remembering them, and reading the files that they name."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from msgspec.structs import asdict

from autograder.classroom.policy.lateness import LatePolicy, parse_penalty, read_extensions
from autograder.classroom.policy.overrides import Override, read_overrides
from autograder.classroom.records import Settings
from autograder.classroom.roster.people import Directory
from autograder.classroom.times import parse_deadline
from autograder.course.layout import Assignment
from autograder.errors import UserError
from autograder.files import write_atomically

T = TypeVar("T")

_FORMS = {
    "overrides": "student,points,adjust,function,reason\r\n",
    "extensions": "student,due,days,reason\r\n",
}


@dataclass(frozen=True)
class Policy:
    late: LatePolicy
    overrides: dict[str, Override]


def option_of(setting: str) -> str:
    return "--" + setting.replace("_", "-")


def settle(
    given: Settings, earlier: Settings, forget: Collection[str]
) -> tuple[Settings, list[str]]:
    """The settings in force, and in words those that only an earlier run gave."""
    values = asdict(given)
    kept = []
    for name, value in asdict(earlier).items():
        if not value or values[name] or option_of(name).removeprefix("--") in forget:
            continue
        values[name] = value
        for one in value if isinstance(value, list) else [value]:
            kept.append(f"{option_of(name)} {one}")
            if name in ("roster", "earlier", *_FORMS) and not Path(one).exists():
                raise UserError(
                    f"An earlier run here had {kept[-1]}, which no longer exists. "
                    f"Give {option_of(name)} again, or --forget {name}."
                )
    return Settings(**values), kept


def read_policy(
    settings: Settings, out: Path, directory: Directory, assignment: Assignment
) -> Policy:
    points = assignment.settings.points
    due = parse_deadline(settings.due) if settings.due else None
    per_day = parse_penalty("--late-penalty", settings.late_penalty or "0", points)
    cap = parse_penalty("--late-cap", settings.late_cap, points) if settings.late_cap else math.inf
    extensions: dict[str, datetime | None] = {}
    overrides: dict[str, Override] = {}
    # The folder's own file counts beside a named one, so that no row is ever passed over.
    for path in _files(out, "extensions", settings.extensions):
        extensions |= _new(read_extensions(path, directory, due), extensions, path)
    for path in _files(out, "overrides", settings.overrides):
        overrides |= _new(read_overrides(path, directory, assignment), overrides, path)
    return Policy(LatePolicy(due, per_day, cap, extensions), overrides)


def lay_out_forms(out: Path, settings: Settings) -> None:
    """Empty files to fill in, where the user has named none."""
    for name, header in _FORMS.items():
        if not getattr(settings, name) and not (out / f"{name}.csv").exists():
            write_atomically(out / f"{name}.csv", header)


def _files(out: Path, name: str, named: str) -> list[Path]:
    own = (out / f"{name}.csv").resolve()
    paths = [own] if own.exists() else []
    return list(dict.fromkeys([*paths, Path(named).resolve()] if named else paths))


def _new(rows: dict[str, T], earlier: dict[str, T], path: Path) -> dict[str, T]:
    for key in rows:
        if earlier.get(key, rows[key]) != rows[key]:
            raise UserError(f"{path} and the file in the output folder disagree about {key!r}.")
    return rows
