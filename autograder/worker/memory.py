"""Which nodes are really still in memory after a call, according to tracemalloc."""

import _tracemalloc
import gc

from .loading import LoadedProgram

_FRAMES = 3  # from a given constructor up to the student's line; each one slows every allocation


def start() -> None:
    if not _tracemalloc.is_tracing():
        gc.freeze()  # what is already there is neither counted nor searched again
        _tracemalloc.start(_FRAMES)


def stop() -> None:
    _tracemalloc.stop()


def survivors(program: LoadedProgram) -> list[tuple[object, int | None]]:
    """Each node allocated since `start` that is alive, with the student's line that made it."""
    gc.collect()
    kinds = tuple(program.links)
    found = []
    for thing in gc.get_objects():
        if issubclass(type(thing), kinds):
            frames = _tracemalloc._get_object_traceback(thing) or ()
            found.append((thing, next((n for file, n in frames if program.is_own(file, n)), None)))
    return found
