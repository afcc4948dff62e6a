"""A handout from its source: a Jinja template that draws on the solution and the checks."""

from pathlib import Path
from typing import Any

import jinja2

from autograder.authoring.staging import Staging
from autograder.checks.structure.formatting import Formatter
from autograder.course.given import crash_in_course
from autograder.errors import CourseError
from autograder.files import read_text
from autograder.grading.grader import Grader
from autograder.report.diagram.svg import draw_graph
from autograder.sandbox.worker.heap import Heap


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
        self._painter = Formatter(self._spec)
        self._figures: dict[Path, str] = {}
        self.name = self._assignment.name
        self.settings = self._assignment.settings
        self.course = self._assignment.course.settings
        self.solution = staging.solution

    def signature(self, function: str) -> str:
        """The `def` line and the contract, as in the skeleton."""
        text = self._spec.skeleton.definitions[function].text
        contract = text[: text.rindex('"""') + 3] if '"""' in text else text.partition("\n")[0]
        return f"```python\n{contract}\n```"

    def rubric(self) -> str:
        rows = [
            "| Function | Points | Checks | Of the points, hidden |",
            "| --- | ---: | ---: | ---: |",
        ]
        for function, points in self._assignment.rubric.items():
            checks = [check for check in self._grader.checks if check.function == function]
            hidden = sum(check.points for check in checks if check.hidden)
            extra = " (extra credit)" * (function in self.settings.extra_credit)
            rows.append(f"| `{function}`{extra} | {points:g} | {len(checks)} | {hidden:g} |")
        return "\n".join([*rows, f"| **Total** | **{self.settings.points:g}** | | |"])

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
        heap = Heap({n: getattr(self.solution, n) for n in self._spec.classes})
        heap.pack(roots.values())
        named = (root for key, value in roots.items() for root in self._painter.roots(key, value))
        graph = self._painter.graph(heap, {key: heap.number_of(node) for key, node in named})
        path = self._assignment.figures / f"{name}.svg"
        self._figures[path] = draw_graph(graph, title=caption)
        return f"![{caption}]({path.relative_to(self._assignment.handout.parent).as_posix()})"

    def before_after(self, function: str, *arguments: Any, result: str = "", **also: Any) -> str:
        """Two pictures of a real call. `result` names what it returns, if that is to be drawn."""
        named = dict(zip(self._spec.parameters(function), arguments, strict=True))
        plain = {name for name, value in named.items() if isinstance(value, int | str)}
        call = f"{function}({', '.join(repr(v) if n in plain else n for n, v in named.items())})"
        before = self.figure(f"{function}-before", f"Before {call}", named | also)
        value = getattr(self.solution, function)(*arguments)
        after = self.figure(
            f"{function}-after", f"After {call}", named | also | ({result: value} if result else {})
        )
        returns = (
            "" if result or value is None else f", which returns `{self._painter.words(value)}`"
        )
        statement = f"{result} = {call}" if result else call
        return f"Before:\n\n{before}\n\nAfter `{statement}`{returns}:\n\n{after}"
