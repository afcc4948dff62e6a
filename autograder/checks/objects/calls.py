"""A use of the student's objects as a Call, written as the student would write it."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NoReturn

from msgspec.structs import replace

from autograder.checks.call import Call
from autograder.checks.failure import Mistake
from autograder.sandbox.worker.heap import Heap
from autograder.sandbox.worker.proxies import Proxy, ProxyClass

_SHOWN_BEFORE = 8
_OPERATORS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">=", "add": "+"}
_OPERATORS |= {"sub": "-", "mul": "*", "truediv": "/", "pow": "**", "and": "&", "or": "|"}
_FUNCTIONS = ("len", "iter", "next", "str", "repr", "bool", "abs", "reversed", "hash")
_FORMS = {
    ".__getitem__": "{0}[{1}]",
    ".__setitem__": "{0}[{1}] = {2}",
    ".__delitem__": "del {0}[{1}]",
    ".__contains__": "{1} in {0}",
    "getattr": "{0}.{name}",
    "setattr": "{0}.{name} = {2}",
    **{f".__{name}__": f"{{0}} {sign} {{1}}" for name, sign in _OPERATORS.items()},
    **{f".__{name}__": f"{name}({{0}})" for name in _FUNCTIONS},
}
# What Python does by itself on the way, as in a loop or for an error message.
_QUIET = ("import", ".__next__", ".__repr__", ".__hash__", ".__bool__")


class ObjectCall(Call, kw_only=True):
    operation: str = ""
    written: str = ""
    statement: str = ""
    """`written`, with the name that its result goes by."""
    names: list[str] = []
    """Of the arguments."""
    keywords: list[str] = []
    lines_so_far: list[int] = []
    """The lines that the check has run, if they are logged. A fault may lie in any earlier call."""
    earlier_calls: list["ObjectCall"] = []
    is_quiet: bool = False

    @cached_property
    def text(self) -> str:
        return self.written

    def fail(self, message: str, mistake: Mistake | None = None, **evidence: Any) -> NoReturn:
        lines = [call.statement for call in self.earlier_calls]
        if len(lines) > _SHOWN_BEFORE:
            lines[1 : -_SHOWN_BEFORE + 2] = ["..."]
        reply = replace(self.reply, lines_run=self.lines_so_far)
        setup = "\n".join(filter(None, [*lines, self.setup]))
        super().fail(message, mistake, **({"setup": setup, "reply": reply} | evidence))

    def named_arguments(self, heap: Heap) -> dict[str, Any]:
        if not (self.before and self.program.spec.links):
            return {}
        values = heap.unpack(self.arguments, {})
        return {name: value for name, value in zip(self.names, values, strict=False) if name}


def object_name(kind: str) -> str:
    """`linked_list` for a LinkedList."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", kind).lower()


def last_shown(calls: Sequence[Call]) -> Call | None:
    """The last call that the check's author wrote."""
    return next((call for call in reversed(calls) if not getattr(call, "is_quiet", False)), None)


class Transcript:
    """Gives each of one check's objects a name, such as `stack`, and each call its text."""

    def __init__(self) -> None:
        self._names: dict[int, str] = {}
        self._origins: dict[int, str] = {}
        self._taken: Counter[str] = Counter()
        self._shown: list[ObjectCall] = []
        self._walked: object = None
        self._lines: list[int] = []

    def start_again(self) -> None:
        self._names = {key: name for key, name in self._names.items() if key in self._origins}
        self._taken.clear()
        self._shown = []

    def origin(self, target: object) -> str:
        """For a generator or a function, the function that it came from."""
        return self._origins.get(id(target), "")

    def add(
        self, call: Call, operation: str, arguments: Sequence[Any], keywords: dict[str, Any]
    ) -> None:
        if isinstance(call.value, Proxy) and type(call.value).__name__[:1].islower():
            self._origins.setdefault(id(call.value), call.function)  # it is one of Python's own
        if not isinstance(call, ObjectCall):
            return
        parameters = call.program.spec.parameters(call.function)
        if operation == ".__call__":
            parameters = ("", *parameters)
        for index, value in enumerate(arguments):
            is_object = call.formatter.is_shared(value) and id(value) not in self._origins
            given = parameters[index] if index < len(parameters) else f"argument{index + 1}"
            call.names.append(self._name(value, given) if is_object else "")
        named = zip(call.names, arguments, strict=True)
        words = [name or self._words(call, value) for name, value in named]
        options = [f"{name}={self._words(call, value)}" for name, value in keywords.items()]
        call.names += [""] * len(keywords)
        call.operation, call.keywords = operation, list(keywords)
        ran = call.reply.lines_run
        self._lines[:] = [*(line for line in self._lines if line not in ran), *ran]
        call.lines_so_far = self._lines
        call.written = call.statement = _written(call.function, operation, words, options)
        is_loop = operation == ".__iter__" and call.value is arguments[0]
        # list() asks for the length of what it is about to walk through.
        is_hint = operation == ".__len__" and arguments[0] is self._walked
        call.is_quiet = operation in _QUIET or is_loop or is_hint
        self._walked = arguments[0] if operation == ".__iter__" else None
        if isinstance(call.value, Proxy) and id(call.value) not in self._names:
            self._name_the_result(call)
        call.earlier_calls = [*self._shown[:1], *self._shown[1:][-_SHOWN_BEFORE:]]
        if not call.is_quiet:
            self._shown = [*call.earlier_calls, call]

    def _name_the_result(self, call: ObjectCall) -> None:
        if id(call.value) in self._origins:
            self._names[id(call.value)] = call.function if call.is_quiet else call.written
        elif call.operation == ".__iter__":
            self._names[id(call.value)] = call.written
        elif not call.is_quiet:
            call.statement = f"{self._name(call.value, '')} = {call.written}"

    def _name(self, value: object, parameter: str) -> str:
        if not isinstance(value, Proxy):
            return parameter
        if id(value) not in self._names:
            name = object_name(type(value).__name__)
            self._taken[name] += 1
            self._names[id(value)] = name + str(self._taken[name]) * (self._taken[name] > 1)
        return self._names[id(value)]

    def _words(self, call: Call, value: object) -> str:
        if isinstance(value, ProxyClass):
            return value.__name__
        return self._names.get(id(value)) or call.formatter.words(value)


def _written(function: str, operation: str, words: list[str], options: list[str]) -> str:
    if operation == "import":
        return f"import {function}"
    form = _FORMS.get(operation, "")
    if form and len(words) > max(map(int, re.findall(r"\d", form))):
        return form.format(*words, name=function.rpartition(".")[2])
    if operation:
        target, *words = words
        function = (
            target if operation in ("call", ".__call__") else f"{target}.{operation.lstrip('.')}"
        )
    return f"{function}({', '.join([*words, *options])})"
