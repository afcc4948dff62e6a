"""A progress bar on standard error, which leaves no trace in a pipe or a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SECONDS_BETWEEN_FRAMES = 0.1


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[], None]]:
    """Yields the function that advances the bar by one."""
    if not sys.stderr.isatty():
        yield lambda: None
        return

    from rich import progress as bars
    from rich.console import Console

    columns = title, bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeRemainingColumn()
    # No thread and no redirection, so that the graders can be forked while the bar shows.
    with bars.Progress(
        *columns,
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        task = bar.add_task(title, total=total)
        drawn = 0.0

        def advance() -> None:
            nonlocal drawn
            bar.advance(task)
            if time.monotonic() - drawn > _SECONDS_BETWEEN_FRAMES:
                bar.refresh()
                drawn = time.monotonic()

        yield advance
