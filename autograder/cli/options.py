"""Options that several commands share."""

from pathlib import Path

import click

PATH = click.Path(path_type=Path, readable=False)

course_option = click.option(
    "--course",
    "course_path",
    type=PATH,
    metavar="DIR",
    help="The course folder. Default: the nearest course.toml, else the bundled course.",
)


def file_in(path: Path, name: str) -> Path:
    """Where the submission called `name` lies: `path` itself, unless that is a folder."""
    found = (file for file in path.rglob("*") if file.name == name)
    return min(found, key=lambda file: len(file.parts), default=path)
