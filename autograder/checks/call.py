"""One call of a student's function: what it returned, printed and linked."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple, NoReturn, Protocol

from msgspec import Struct
from msgspec.structs import replace

from autograder.checks.crashes import explain
from autograder.checks.failure import CheckFailed, Mistake, unreadable
from autograder.checks.output import transcript
from autograder.checks.output.by_template import TemplateComparison
from autograder.checks.output.printer import Printer
from autograder.checks.output.wording import Wording
from autograder.checks.structure.formatting import Formatter
from autograder.checks.structure.pictures import graph_of, picture_of, with_steps
from autograder.compat import OldCallNames
from autograder.graph import Graph
from autograder.result import Difference, Frame, Structure
from autograder.sandbox.messages import Problem, Reply
from autograder.sandbox.worker.heap import Heap, Record
from autograder.submission.program.program import Program

_UNFILLED = Mistake("a template is not filled in", "Each {field} in it needs a value, from format.")


class NeedsTheLongLog(BaseException):
    """Most checks never read the links of a long call. One that does is run again, with them."""


class Link(Struct, frozen=True):
    """An assignment `node.field = target`, and the student's line that made it."""

    node: Any
    field: str
    target: Any
    line: int | None


class Survivor(NamedTuple):
    """A node that is still in memory, and the student's line that allocated it."""

    node: Any
    line: int | None


class PrintedLine(Protocol):
    text: str
    place: int
    """In `Call.lines`."""


class Call(Struct, OldCallNames, eq=False, kw_only=True, dict=True):
    function: str
    value: Any = None
    has_a_short_log: bool = False
    """It was cut off, and a longer one can be had."""
    survivors: list[Survivor] = []
    setup: str = ""
    example: str = ""
    wrong_output: CheckFailed | None = None
    """What `expect_exact_output` saw. It fails the check when the check has run."""
    program: Program
    reply: Reply
    heap: Heap
    arguments: list[Any]
    """As they were sent."""
    before: dict[int, Record]
    after: dict[int, Record]

    @property
    def finished(self) -> bool:
        return self.reply.problem is None

    @property
    def output(self) -> str:
        return self.reply.output

    @property
    def unread(self) -> int:
        """How many of the typed answers it never asked for."""
        return self.reply.unread

    @cached_property
    def lines(self) -> list[str]:
        """The output without blank lines and trailing spaces."""
        return transcript.lines_of(self.reply.output)

    @cached_property
    def template_lines(self) -> list[str]:
        """Those of `lines` that fit a given template, so without stray debug lines."""
        return Wording(self.program.spec.templates).formal(self.lines)

    @cached_property
    def links(self) -> list[Link]:
        """Every distinct link that the call made, the latest last."""
        if self.has_a_short_log:
            raise NeedsTheLongLog
        known = self.heap.objects
        return [
            Link(known[node], field, None if to is None else known[to], line)
            for node, field, to, line in self.reply.links
            if node in known and (to is None or to in known)
        ]

    def still_linked(self) -> list[Link]:
        """The links that it made and left in place: its leaks, if it should have released all."""
        latest = {(id(link.node), link.field): link for link in self.links}
        # The log may have been cut short, so the node itself has the last word.
        now = ((link, getattr(link.node, link.field, None)) for link in latest.values())
        return [replace(link, target=target) for link, target in now if target is not None]

    def fail(self, message: str, mistake: Mistake | None = None, **evidence: Any) -> NoReturn:
        """Fail the check. `evidence` may set `line`, `seen_at`, `hint` or another report field."""
        structure = evidence["structure"] if "structure" in evidence else self.structure()
        evidence["structure"] = with_steps(self, structure)
        context = {
            "call": self.text,
            "setup": self.setup,
            "example": self.example,
            "stdout": transcript.excerpt(self.output),
            "stderr": self.reply.stderr,
            "reply": self.reply,
        }
        printer = self._printer(evidence.get("difference"))
        if self.finished and printer.leaves_a_template_bare:
            message = "A template is printed with its {fields} still in it."
            mistake = mistake if mistake and mistake.explains_all else _UNFILLED  # it has a cap
            evidence |= printer.evidence(is_at_fault=True)
        raise CheckFailed(message, mistake, **(context | evidence))

    def expect_finished(
        self, mistake: Mistake | None = None, *, when: str = "", **evidence: Any
    ) -> None:
        """`when` opens the message with what is special about this call: "With no items"."""
        problem = self.reply.problem
        if problem is None:
            return
        self._expect_readable(problem)
        frames = [self._frame(*frame) for frame in problem.frames[-8:]]
        given, file = self.program.given_lines, self.program.file
        own = [line for name, line, _ in problem.frames if name == file and line not in given]
        # The arguments tell one crash of a function from another.
        shows_arguments = self.arguments and problem.kind == "error" and not when
        call = self.text if shows_arguments else self.function
        crash = explain(call, problem, self.output, self.program, frames[-1].code if frames else "")
        evidence["line" if crash.is_on_its_line else "seen_at"] = own[-1] if own else None
        if problem.kind == "steps" and own:
            evidence["remark"] = "this loop never ends"
        hint = " ".join(filter(None, [crash.hint, evidence.pop("hint", "")]))
        message = f"{when}, {crash.message}" if when else crash.message
        self.fail(message, mistake, status=crash.status, hint=hint, frames=frames, **evidence)

    def expect_return(self, expected: Any, mistake: Mistake | None = None) -> None:
        """Nodes must be the very same; plain values, equal."""
        self.expect_finished()
        if not bool(self.value == expected):
            wanted, got = self.formatter.words(expected), self.formatter.words(self.value)
            got = f"a copy of {got}" if got == wanted else got
            message = f"{self.text} returned {got}, but should return {wanted}."
            if self.value is None and self.lines[-1:] == [str(expected)]:
                message += " It printed the answer, and print is not return."
            if wanted == f"[{got}]" and self.formatter.link_fields(expected):
                message += " That is what the node holds, and not the node itself."
            self.fail(message, mistake, expected=wanted, actual=got, **self.at_return())

    def compare_output(self, expected: Sequence[str]) -> transcript.Comparison:
        if self.lines == expected:
            return transcript.Comparison()
        return self.compare_by_template(expected).comparison

    def compare_by_template(self, expected: Sequence[str]) -> TemplateComparison:
        if (key := tuple(expected)) not in self._comparisons:
            templates = self.program.spec.templates
            self._comparisons[key] = TemplateComparison(list(expected), self.lines, templates)
        return self._comparisons[key]

    def expect_output(
        self,
        expected: Sequence[str],
        diagnose: Callable[[Difference], Mistake | str | None] = lambda _: None,
    ) -> None:
        """The right lines in the right order. Stray lines and misspellings are let through.

        `diagnose` may name the mistake behind the first difference, or give a hint as text.
        """
        difference = self.compare_output(expected).difference
        if difference is None and self.finished:
            return
        finding = diagnose(difference or Difference(len(expected) + 1, list(expected[-1:]), [], []))
        mistake = finding if isinstance(finding, Mistake) else None
        hint = finding if isinstance(finding, str) else ""
        self.expect_finished(mistake, difference=difference, hint=hint)
        assert difference is not None
        mistake = mistake or self.compare_by_template(expected).mistake(hint)
        where = self._printer(difference).evidence() if difference.actual else self.at_return()
        message = transcript.describe(difference)
        self.fail(message, mistake, difference=difference, hint=hint, **where)

    def expect_no_misprints(self, expected: Sequence[str]) -> None:
        """No stray or misspelt line, up to where the output goes wrong in some other way."""
        self._expect_none(self.compare_output(expected).slip)

    def expect_only_templates(self, expected: Sequence[str]) -> None:
        """No stray or misspelt line, also after the output has gone wrong in some other way."""
        self.expect_no_misprints(expected)
        if self.compare_output(expected).difference is not None:
            templates = self.program.spec.templates
            self._expect_none(transcript.first_informal(list(expected), self.lines, templates))

    def expect_exact_output(self, expected: Sequence[str]) -> None:
        """These very lines. A wrong value that another check charges costs nothing more here."""
        self.expect_no_misprints(expected)
        try:
            if self.compare_output(expected).difference is not None:
                self.expect_output(expected)
        except CheckFailed as failure:
            failure.is_last_resort = True
            self.wrong_output = failure

    def at_return(self) -> dict[str, Any]:
        line = self.reply.last_line
        return {"line": None, "seen_at": line, "remark": "the function ended here" if line else ""}

    def at_output(self, printed: PrintedLine | None, expected: str = "") -> dict[str, Any]:
        """Evidence for a line that is wrong, too many, or missing at the end, if there is one."""
        if not (printed or expected):
            return {}
        place, actual = (printed.place, [printed.text]) if printed else (len(self.lines), [])
        before = self.lines[max(0, place - 2) : place]
        difference = Difference(0, before, [expected] * bool(expected), actual)
        return {"difference": difference, **self._printer(difference).evidence()}

    def line_that_printed(self, text: str) -> int | None:
        return Printer(self.program, self.reply, text).line

    def picture(self, moment: str, roots: dict[str, Any]) -> Structure:
        """Structures that the check has built, to show how things stood at some moment."""
        heap = Heap(self.program.spec.classes)
        heap.pack(roots.values())
        return Structure(graph_of(self.formatter, heap, roots), moment=moment)

    @cached_property
    def formatter(self) -> Formatter:
        return Formatter(self.program.spec)

    @cached_property
    def earlier(self) -> Heap:
        """Copies of the objects as they were before the call."""
        return self.formatter.thaw(self.before)

    @cached_property
    def text(self) -> str:
        """The call as the student might write it: `remove(head, 1)`."""
        shown = [
            name if self.earlier.number_of(value) is not None else self.formatter.words(value)
            for name, value in self.named_arguments(self.earlier).items()
        ]
        return f"{self.function}({', '.join(shown)})"

    def structure(
        self, roots: dict[str, Any] | None = None, expected: Graph | None = None
    ) -> Structure | None:
        """The lists before the call, and afterwards as seen from `roots` or else the arguments."""
        return picture_of(self, roots, expected)

    @cached_property
    def _comparisons(self) -> dict[tuple[str, ...], TemplateComparison]:
        """Several checks ask about the same game."""
        return {}

    def _expect_none(self, slip: transcript.Misprint | None) -> None:
        if slip is not None:
            printer = self._printer(slip.difference)
            is_misspelt_there = slip.mistake is transcript.MISSPELT and not printer.only_fills_in
            where = printer.evidence(slip.mistake is transcript.STRAY or is_misspelt_there)
            self.fail(slip.message, slip.mistake, difference=slip.difference, **where)

    def _expect_readable(self, problem: Problem) -> None:
        """A call of a helper that does not parse is blamed on the helper's line."""
        for statement in self.program.outline.statements if problem.name == "SyntaxError" else ():
            if (broken := statement.broken) and problem.text.startswith(f"line {broken.line} of"):
                raise unreadable(broken)

    def named_arguments(self, heap: Heap) -> dict[str, Any]:
        names = self.program.spec.parameters(self.function)
        values = heap.unpack(self.arguments, {})
        return {names[n] if n < len(names) else f"argument{n + 1}": v for n, v in enumerate(values)}

    def _printer(self, difference: Difference | None) -> Printer:
        text = difference.actual[0] if difference and difference.actual else ""
        return Printer(self.program, self.reply, text)

    def _frame(self, file: str, line: int, function: str) -> Frame:
        submission = self.program.submission
        code = submission.code_on(line, file.removesuffix(".py"))
        name = submission.file if file == self.program.file else file[:80]
        return Frame(name, line, function[:80], code.strip()[:200])
