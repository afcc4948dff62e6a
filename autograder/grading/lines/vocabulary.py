"""The names that a program could have meant."""

import ast
import builtins
import re
import string
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from autograder.grading.lines.source import Source
from autograder.submission.program.program import Program

ONLY_LOOKS = re.compile("size|len|search|find|compare|empty|copy|read|name")
"""In the name of a function that most likely changes nothing."""
_MOST_OF_A_SORT = 10


class Vocabulary:
    def __init__(self, program: Program, crash: str = "") -> None:
        self.blamed = set(re.findall(r"^\w+|(?<=')\w+(?=')|\w+(?=\(\))|(?<=: )\w+$", crash))
        """The kind of error, and the names in it. Any other name was found, and could be called."""
        spec, definitions = program.spec, program.definitions
        own = {name: each for name, each in definitions.items() if each.kind == "function"}
        text = program.submission.source
        self.functions = {name: each.parameters for name, each in own.items()}
        self.returning = {n for n, each in own.items() if re.search(r"return +\S", each.text)}
        takes = {name: len(self.functions[name]) for name in sorted(self.returning)}
        self.taking_two = [name for name in takes if takes[name] == 2]
        self.counting = [n for n in takes if takes[n] == 1 and re.search("size|len|count", n)]
        self.removers = [n for n, takes in self.functions.items() if "remove" in n and takes[1:]]
        helpers = [name for name in own if name not in spec.definitions]
        calls = Counter(re.findall(r"\b(\w+)\(", text))  # a definition looks like one
        self.never_called = [name for name in helpers if calls[name] == 1][:_MOST_OF_A_SORT]
        tested = re.findall(r"""[=!]= *["'](\w+)["']""", text)
        self.awaited = list(dict.fromkeys(tested))[:_MOST_OF_A_SORT]
        """The labels that the program tests for."""
        self.quoted = frozenset(re.findall(r"""["']([\w ]+)["']""", text))
        handlers = re.findall(r"^[ \t]*except\b([\w ,()]*)", text, re.MULTILINE)
        self.caught = set(re.findall(r"\w+", " ".join(handlers)))
        self.constants: dict[str, Any] = {
            name: getattr(spec.module, name) for name in spec.given_by_name if name.isupper()
        }
        self.variables = [name for name, each in definitions.items() if each.kind == "assignment"]
        declared = re.findall(r"^[ \t]*global ([\w, ]+)", text, re.MULTILINE)
        self.variables += sorted(set(re.findall(r"\w+", " ".join(declared))) - {*self.variables})
        self.globals = {*definitions, *self.variables, *dir(builtins)}
        self.links = sorted({field for fields in spec.links.values() for field in fields})
        classes = "\n".join(each.text for each in definitions.values() if each.kind == "class")
        self.fields = sorted(set(re.findall(r"self\.(\w+) *[:=]", classes)))
        self.members = set(re.findall(r"^[ \t]+(\w+) *[:=]", classes, re.MULTILINE))
        """Such as those of an enumeration."""
        self.methods = sorted(set(re.findall(r"def ([^\W_]\w*)", classes)))
        self.inner = set(re.findall(r"^[ \t]+def (\w+)", text, re.MULTILINE))
        """The functions within functions, and the methods."""
        self.classes = [name for name, each in definitions.items() if each.kind == "class"]
        counted = re.findall(r"^[ \t]*(\w+[.\[][\w.\[\]]+) [-+]= 1$", text, re.MULTILINE)
        self.counters = list(dict.fromkeys(counted))[:_MOST_OF_A_SORT]
        """The fields and items that the program counts up or down."""
        up, down = ({*re.findall(rf"\.(\w+) {sign}= ", text)} for sign in (r"\+", "-"))
        self.steps_back = tuple(f".{field} -= 1" for field in up - down)
        """For the fields that it only ever counts up."""

    def unset_in(self, source: Source) -> list[str]:
        """The names that this function has read, and that had no value."""
        if self.blamed.isdisjoint(["NameError", "UnboundLocalError"]):
            return []
        return sorted(self.blamed.intersection(name.id for name in source.all(ast.Name)))

    def sisters_of(self, function: str) -> list[str]:
        """The other functions that take the same parameters, and return something."""
        others = sorted(self.returning - {function})
        return [each for each in others if self.functions[each] == self.functions.get(function)]

    def template_fields(self, name: str) -> list[str]:
        """The `{fields}` of a given string, or none if `name` is not one."""
        value = self.constants.get(name)
        try:
            parts = list(string.Formatter().parse(value)) if isinstance(value, str) else []
        except ValueError:
            return []
        return list(dict.fromkeys(field for _, field, _, _ in parts if field))

    def templates_like(self, text: str) -> list[str]:
        """The names of the given strings that read much like this one."""
        names = {str(value): name for name, value in self.constants.items() if type(value) is str}
        return [names[match] for match in get_close_matches(text[:200], names, 2)]


def near(name: str, others: Iterable[str]) -> list[str]:
    """Those that are spelt much like `name`, the nearest first."""
    return _near(name, frozenset(others))


@lru_cache(maxsize=1000)
def _near(name: str, others: frozenset[str]) -> list[str]:
    by_lower = {other.lower(): other for other in sorted(others) if other != name}
    return [by_lower[match] for match in get_close_matches(name.lower(), by_lower, 3, 0.65)]
