"""Which nodes are really still in memory after a call, and from tracemalloc, who made them."""

import _tracemalloc
import gc

from .loading import LoadedProgram

_FRAMES = 3  # from a given constructor up to the student's line; each one slows every allocation


class Census:
    def __init__(self) -> None:
        self._has_begun = False

    def begin(self) -> None:
        """Count what is allocated from now on. A census that has begun goes on."""
        if not self._has_begun:
            gc.freeze()  # what is already there is neither counted nor searched again
        self._has_begun = True
        _tracemalloc.start(_FRAMES)

    def end(self) -> None:
        if self._has_begun:
            _tracemalloc.stop()
        self._has_begun = False

    def survivors(self, program: LoadedProgram) -> list[tuple[object, int | None]]:
        """Each counted node that is alive, with the student's line that made it."""
        gc.collect()
        kinds = tuple(program.links)
        nodes = [thing for thing in gc.get_objects() if issubclass(type(thing), kinds)]
        return [(node, _allocating_line(node, program)) for node in nodes]


def _allocating_line(node: object, program: LoadedProgram) -> int | None:
    frames = _tracemalloc._get_object_traceback(node) or ()
    return next((line for file, line in frames if program.is_own(file, line)), None)
