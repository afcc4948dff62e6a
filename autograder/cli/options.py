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
