"""`autograder mark`"""

import sys
from importlib.util import find_spec
from pathlib import Path

import click

from autograder.cli.options import PATH, course_option
from autograder.errors import UserError


@click.command()
@click.argument("out", type=PATH, metavar="DIR")
@click.option("--marker", required=True, metavar="NAME", help="Saves to DIR/marks/NAME.csv.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any free port.")
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
@course_option
def command(out: Path, marker: str, port: int, no_browser: bool, course_path: Path | None) -> None:
    """Open a page for giving points and comments by hand.

    DIR is the --out folder of grade-class. Run grade-class again afterwards, to put the marks
    into the gradebook, the reports and the uploads.
    """
    if not find_spec("flask"):
        raise UserError("The marking page needs Flask. Install the extra: linkdeck[marking]")
    from autograder.classroom.marking.folder import ClassFolder
    from autograder.classroom.marking.marker import Marker
    from autograder.classroom.marking.server import open_server

    me = Marker(marker, ClassFolder(out, course_path))
    server, address = open_server(me, port)
    click.echo(f"Open {address}")
    click.echo(f"Each change is saved at once to {me.path}. Press Ctrl-C to stop.")
    if not me.folder.rubric.manual:
        click.echo("There are no manual items. If you have just added some, run grade-class again.")
    if not no_browser and sys.stdout.isatty():
        click.launch(address)
    server.serve_forever()
    click.echo("Run grade-class again to put the marks into the grades.")
