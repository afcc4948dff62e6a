"""The entry point. A subcommand's module is imported only when it is asked for."""

import importlib
import io
import sys
from importlib.util import find_spec
from typing import Any

import click

from autograder.errors import UserError

_COMMANDS = [
    "grade",
    "run",
    "memcheck",
    "grade-class",
    "mark",
    "canvas",
    "regenerate",
    "release",
    "export",
    "audit",
    "init",
    "new",
]


def _module(command: str) -> str:
    return f"autograder.cli.{command.replace('-', '_')}"


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        # A student kit leaves out the modules of the staff's commands.
        return [name for name in _COMMANDS if find_spec(_module(name))]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(_module(cmd_name)).command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        from autograder.report.text import printable
        from autograder.sandbox.faults import machine_faults

        try:
            with machine_faults():
                return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (UserError, OSError) as error:
            lines = [printable(line) for line in str(error).split("\n")]
            click.echo("autograder: " + "\n".join(lines), err=True)
            ctx.exit(2)
        except KeyboardInterrupt:
            click.echo("autograder: interrupted.", err=True)
            ctx.exit(130)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
def main() -> None:
    """Grade linked-list assignments, and keep the course that they belong to."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
