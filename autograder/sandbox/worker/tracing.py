"""A log of what one call does, with the student's line for each entry."""

import builtins
import sys
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from .coverage import Coverage
from .heap import Heap, plain_text
from .loading import LoadedProgram
from .stepping import Stepper

Write = tuple[object, str, object, int | None]

PRINTED_LENGTH = 300
"""How much of a printed line identifies it."""
_MOST_WRITES_IN_FULL = 2_000
_MOST_WRITES_AFTER_A_STOP = 80
_WRITES_BETWEEN_CUTS = 20_000
_MOST_PRINTS = 400
_print = builtins.print


class Trace:
    """Logs assignments to links, and prints, from its creation until `close`."""

    def __init__(
        self,
        program: LoadedProgram,
        request: dict[str, Any],
        heap: Heap,
        output: Callable[[], bytes],
    ) -> None:
        self._writes: list[Write] = []
        """It keeps dropped nodes alive, so that the grader can see them."""
        self._printed: dict[str, int | None] = {}
        self._coverage = Coverage(program.file, output, request["detail"] == "kinds")
        self._program = program
        self._writes_left = request["logged_writes"]
        self._hooks = ExitStack()
        for kind, fields in program.links.items():
            self._watch(kind, fields)
        self._outer_print, builtins.print = builtins.print, self._print
        self._stepper = None
        if request["detail"] == "steps":
            self._stepper = Stepper(program, request, heap, output)
        if request["detail"]:
            self._hooks.callback(sys.settrace, None)
            sys.settrace(self._stepper.enter if self._stepper else self._coverage.note)

    def close(self) -> None:
        self._hooks.close()
        builtins.print = self._outer_print
        if self._stepper:
            self._stepper.close()
        self._cut_down()

    def nodes(self, ran_away: bool) -> list[object]:
        """Those that `report` speaks of."""
        return list({id(write[0]): write[0] for write in self._kept(ran_away)}.values())

    def report(self, number: Callable[[object], int | None], ran_away: bool) -> dict[str, Any]:
        """The log as fields of a reply, with each node as its number."""
        links = (
            (number(node), field, number(to), at) for node, field, to, at in self._kept(ran_away)
        )
        return {
            "links": [link for link in links if link[0] is not None],
            "log_is_cut": not self._writes_left,
            "printed": {plain_text(text): line for text, line in self._printed.items()},
            **(self._stepper or self._coverage).report(),
        }

    def _kept(self, ran_away: bool) -> list[Write]:
        """After a stop there is little room for a reply, and endless recursion logs too much."""
        return self._writes[:_MOST_WRITES_AFTER_A_STOP] if ran_away else self._writes

    def _cut_down(self) -> None:
        """A long log keeps only the latest write of each distinct link."""
        if len(self._writes) > _MOST_WRITES_IN_FULL:
            latest: dict[tuple[int, str, int], Write] = {}
            for write in reversed(self._writes):
                latest.setdefault((id(write[0]), write[1], id(write[2])), write)
            self._writes[:] = reversed(latest.values())

    def _watch(self, kind: type, fields: list[str]) -> None:
        # A property also sees `object.__setattr__`, but it makes each walk three times as slow.
        if self._program.mentions_setattr:
            for field in fields:
                self._replace(kind, field, self._logged_property(kind, field))
        else:
            self._replace(kind, "__setattr__", self._logging(kind.__setattr__, fields))

    def _logged_property(self, kind: type, field: str) -> property:
        slot: Any = getattr(kind, field, None)
        if hasattr(slot, "__set__"):
            read, assign = slot.__get__, lambda node, _, target: slot.__set__(node, target)
        else:  # the link is in each node's dict, and `slot` is at most a default
            read, assign = (
                lambda node: vars(node).get(field, slot),
                lambda node, _, target: vars(node).update({field: target}),
            )
        assign_and_log = self._logging(assign, [field])
        return property(read, lambda node, target: assign_and_log(node, field, target))

    def _replace(self, owner: object, name: str, value: object) -> None:
        if name in vars(owner):
            self._hooks.callback(setattr, owner, name, vars(owner)[name])
        else:
            self._hooks.callback(delattr, owner, name)
        setattr(owner, name, value)

    def _logging(self, assign: Any, fields: list[str]) -> Callable[[object, str, object], None]:
        log, line_of = self._writes.append, self._program.line_of

        def assign_and_log(node: object, field: str, target: object) -> None:
            assign(node, field, target)
            if field not in fields:
                return
            log((node, field, target, line_of(sys._getframe(1))))
            self._writes_left -= 1
            if not self._writes_left:
                self._hooks.close()  # an endless loop should reach its limit at full speed
            elif not self._writes_left % _WRITES_BETWEEN_CUTS:
                self._cut_down()

        return assign_and_log

    def _print(self, *values: object, **options: Any) -> None:
        texts = list(map(str, values))
        if len(self._printed) < _MOST_PRINTS:
            text = (options.get("sep") or " ").join(texts).strip().partition("\n")[0]
            if text not in self._printed:
                self._printed[text[:PRINTED_LENGTH]] = self._program.line_of(sys._getframe(1))
        else:
            builtins.print = _print
        _print(*texts, **options)
