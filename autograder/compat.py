"""Old spellings that released courses and scripts still use. Nothing new should use them."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

_SPEED_OPTIONS = ("only_leaks", "memory_lines", "traced_writes")
# The modules that were the homes of public names.
_MOVED = {
    "autograder.api": "notebook",
    "autograder.api.drawing": "notebook.drawing",
    "autograder.api.exercise": "notebook.exercise",
    "autograder.api.grading": "notebook.grading",
    "autograder.checking": "checks",
    "autograder.checking.call": "checks.call",
    "autograder.checking.failure": "checks.failure",
    "autograder.checking.marks": "checks.marks",
    "autograder.checking.student": "checks.student",
}


class MovedModules:
    """An import hook that gives a module's names under its old name too."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(name, cast(Any, self), is_package=True) if name in _MOVED else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        names = vars(import_module(f"autograder.{_MOVED[module.__name__]}"))
        vars(module).update({name: value for name, value in names.items() if name[0] != "_"})


sys.meta_path.append(cast(Any, MovedModules()))


def without_speed_options(call: F) -> F:
    @wraps(call)
    def wrapper(*arguments: Any, **options: Any) -> Any:
        return call(*arguments, **{k: v for k, v in options.items() if k not in _SPEED_OPTIONS})

    return cast(F, wrapper)


class OldStudentNames:
    @property
    def recording(self: Any) -> bool:
        return self._session.answers is not None and bool(self._session.answers.recording)

    def known_mistakes(
        self: Any, mistakes: Mapping[Any, dict[str, Any]], scenario: Callable[..., Any], *args: Any
    ) -> Callable[[Any], Any]:
        """A function that names the mistake whose changed rules make `scenario` return a value."""

        def recognise(value: Any) -> Any:
            outcomes = ((m, self.reference(scenario, *args, **r)) for m, r in mistakes.items())
            return next((mistake for mistake, outcome in outcomes if outcome == value), None)

        if self.recording:
            recognise(object())
        return recognise


class OldCallNames:
    __slots__ = ()

    @property
    def painter(self: Any) -> Any:
        return self.formatter

    def narrow_down(self: Any, expected: Sequence[str]) -> Any:
        return self.compare_by_template(expected)
