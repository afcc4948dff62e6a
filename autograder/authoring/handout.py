"""A handout from its source: a Jinja template that draws on the solution and the checks."""

import textwrap
from operator import attrgetter
from pathlib import Path
from typing import Any

import jinja2

from autograder.authoring.staging import Staging
from autograder.checks.check import points_of
from autograder.checks.objects.calls import object_name
from autograder.checks.structure.formatting import Formatter
from autograder.checks.structure.pictures import graph_of
from autograder.course.given import crash_in_course
from autograder.errors import CourseError
from autograder.files import read_text
from autograder.grading.grader import Grader
from autograder.report.diagram.svg import draw_graph
from autograder.sandbox.worker.heap import Heap
from autograder.submission.program.parsing import is_docstring
from autograder.submission.program.rules import rule_in_words


def render_handout(grader: Grader, staging: Staging) -> dict[Path, str]:
    """The handout and its figures."""
    assignment = grader.spec.assignment
    source = assignment.handout_source
    if not source.is_file():
        raise CourseError(f"{source} is missing: it is what the handout is made from.")
    parts = HandoutParts(grader, staging)
    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(lambda name: _load(source.with_name(name))),
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
        trim_blocks=True,
    )
    context = {name: getattr(parts, name) for name in dir(parts) if not name.startswith("_")}
    try:
        text = environment.get_template(source.name).render(staging.helpers() | context)
    except jinja2.TemplateSyntaxError as error:
        raise CourseError(f"{error.filename}:{error.lineno}: {error.message}") from error
    except CourseError:
        raise
    except Exception as error:
        raise crash_in_course(error, source.parent) from error
    notice = (
        f"<!-- Made by `autograder regenerate` from source/{source.name}. Edit that file. -->\n"
    )
    return {assignment.handout: notice + text} | parts._figures


def _load(path: Path) -> tuple[str, str, None]:
    return read_text(path), str(path), None


class HandoutParts:
    """Every public name here can be used in a handout's source."""

    def __init__(self, grader: Grader, staging: Staging) -> None:
        self._grader = grader
        self._spec = grader.spec
        self._assignment = self._spec.assignment
        self._formatter = Formatter(self._spec)
        self._figures: dict[Path, str] = {}
        self.name = self._assignment.name
        self.settings = self._assignment.settings
        self.course = self._assignment.course.settings
        self.solution = staging.solution

    def signature(self, function: str) -> str:
        """The `def` line and the contract, as in the skeleton."""
        statement = self._spec.definitions[function]
        first = getattr(statement.parse()[0], "body", statement.parse())[0]
        last = first.end_lineno if is_docstring(first) else first.lineno - 1
        lines = statement.text.split("\n")[: max(1, (last or 0) - statement.lines.start + 1)]
        contract = textwrap.dedent("\n".join(lines)).rstrip()
        return f"```python\n{contract}\n```"

    def rubric(self) -> str:
        rows = [
            "| Function | Points | Checks | Of the points, hidden |",
            "| --- | ---: | ---: | ---: |",
        ]
        for function, points in self._assignment.rubric.items():
            checks = [check for check in self._grader.checks if check.function == function]
            if not checks:
                continue
            hidden = points_of(check for check in checks if check.hidden)
            extra = " (extra credit)" * (function in self.settings.extra_credit)
            rows.append(f"| `{function}`{extra} | {points:g} | {len(checks)} | {hidden:g} |")
        for item, points in self.settings.manual.items():
            rows.append(f"| {item.replace('_', ' ')} (marked by a person) | {points:g} | | |")
        total = self.settings.points + sum(self.settings.manual.values())
        rows.append(f"| **Total** | **{total:g}** | | |")
        if self.settings.rules:
            rows += ["", "These rules hold for your helper functions too.", ""]
            rows += [f"- {rule_in_words(rule)}" for rule in self.settings.rules]
        return "\n".join(rows)

    def checks_of(self, function: str) -> str:
        checks = [check for check in self._grader.checks if check.function == function]
        rows = [f"| {check.title} | {check.points:g} |" for check in checks]
        return "\n".join(["| Check | Points |", "| --- | ---: |", *rows])

    def sample(self, example: str, until: str = "", most: int = 1000) -> str:
        """An expected output, up to the first line that starts with `until`."""
        lines = read_text(self._assignment.expected_outputs / f"{example}.out").rstrip().split("\n")
        end = next((n for n, line in enumerate(lines) if until and line.startswith(until)), most)
        return "```text\n" + "\n".join(lines[: min(end, most)]).rstrip() + "\n```"

    def figure(self, name: str, caption: str, roots: dict[str, Any]) -> str:
        """A picture of the solution's objects, by the names that lead to them."""
        # The solution's objects are drawn as a student's would be: from a copy of their fields.
        classes = {name: getattr(self.solution, name) for name in self._spec.classes}
        encoded, records = Heap(classes, own=self._spec.own_classes).pack(roots.values())
        heap = self._formatter.thaw(records)
        copies = zip(roots, heap.unpack(encoded, {}), strict=True)
        named = (root for name, value in copies for root in self._formatter.roots(name, value))
        graph = graph_of(self._formatter, heap, dict(named))
        path = self._assignment.figures / f"{name}.svg"
        self._figures[path] = draw_graph(graph, title=caption)
        return f"![{caption}]({path.relative_to(self._assignment.handout.parent).as_posix()})"

    def before_after(self, function: str, *arguments: Any, result: str = "", **also: Any) -> str:
        """Two pictures of a real call. `result` names what it returns, if that is to be drawn."""
        named = dict(zip(self._spec.parameters(function), arguments, strict=True))
        owner, _, method = function.rpartition(".")
        named = {object_name(owner) if name == "self" else name: v for name, v in named.items()}
        words = [repr(v) if isinstance(v, int | str) else name for name, v in named.items()]
        callee = f"{words.pop(0)}.{method}" if object_name(owner) in named else function
        call = f"{callee}({', '.join(words)})"
        before = self.figure(f"{function}-before", f"Before {call}", named | also)
        value = attrgetter(function)(self.solution)(*arguments)
        after = self.figure(
            f"{function}-after", f"After {call}", named | also | ({result: value} if result else {})
        )
        returns = (
            "" if result or value is None else f", which returns `{self._formatter.words(value)}`"
        )
        statement = f"{result} = {call}" if result else call
        return f"Before:\n\n{before}\n\nAfter `{statement}`{returns}:\n\n{after}"
