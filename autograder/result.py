"""The one record of a graded submission. Every output is a view of it."""

from typing import Literal

from msgspec import Struct

from autograder.graph import Structure as Structure

FORMAT = 1

Status = Literal["passed", "failed", "error", "limit", "blocked"]


class Difference(Struct, frozen=True):
    """Where printed output first goes wrong. An empty side means that it ended there."""

    line_number: int
    """Of the first wrong line, counting the expected lines from 1."""
    context: list[str]
    """The few right lines before it."""
    expected: list[str]
    actual: list[str]


class Frame(Struct, frozen=True):
    file: str
    line: int
    function: str
    code: str = ""


class CheckResult(Struct, frozen=True, kw_only=True):
    id: str
    function: str
    score: float
    max_score: float
    status: Status
    message: str = ""
    """What went wrong, in plain words that can stand alone."""
    line: int | None = None
    """A line that the evidence shows to be at fault."""
    seen_at: int | None = None
    """Where the fault was noticed. That line may well be right."""
    title: str = ""
    """The rule that the check tests: its docstring."""
    hidden: bool = False
    """A hidden check that fails has a title and a message, and none of the evidence below."""
    setup: str = ""
    """What was staged before the call, such as a file or typed answers. May have several lines."""
    call: str = ""
    expected: str = ""
    """The return value that was expected, if the actual one was wrong."""
    actual: str = ""
    remark: str = ""
    """What `line`, or else `seen_at`, did, such as "this line cut off [Queen of Clubs]"."""
    hint: str = ""
    mistake: str = ""
    """The name of a well-known mistake, the same for all students who make it."""
    step: str = ""
    """Where the handout states the rule, such as "step 4"."""
    leak: bool = False
    """`autograder memcheck` shows more of this failure."""
    blocked_by: str = ""
    """A function that this one calls and that should be fixed first."""
    example: str = ""
    """The expected output that `autograder run` replays for this check."""
    structure: Structure | None = None
    difference: Difference | None = None
    frames: list[Frame] = []
    """The student's own frames at a crash, outermost first."""
    stdout: str = ""
    """What the failing call printed, cut to a length that can be read."""
    stderr: str = ""


class Finding(Struct, frozen=True, kw_only=True):
    """One mistake, however many checks it fails."""

    function: str
    message: str
    """What is wrong, in a plain sentence or two."""
    cost: float
    checks: list[str]
    """The ids of the checks that fail for it. The first has the evidence to show."""
    name: str = ""
    """Of a well-known mistake: the same for all students who make it."""
    step: str = ""
    line: int | None = None
    seen_at: int | None = None


class FunctionScore(Struct, frozen=True):
    name: str
    score: float
    max_score: float
    started: bool = True
    extra_credit: bool = False


class Deduction(Struct, frozen=True):
    points: float
    reason: str
    line: int | None = None


class Cell(Struct, frozen=True):
    """Where a notebook's cell starts in the source that was made of it."""

    number: int
    first_line: int


class Result(Struct, frozen=True, kw_only=True):
    assignment: str
    file: str
    score: float
    max_score: float
    isolation: str
    sha256: str
    course: str
    checks: list[CheckResult]
    deductions: list[Deduction] = []
    notes: list[str] = []
    functions: list[FunctionScore] = []
    """In the declared order. Extra credit that was not attempted is left out."""
    fix_first: str = ""
    """The id of the failed check to look at first."""
    lower_bound: bool = False
    """Some checks are blocked, so the real score may be higher."""
    partners: list[str] = []
    title: str = ""
    source: str = ""
    cells: list[Cell] = []
    findings: list[Finding] = []
    """Each distinct mistake, from the one to fix first."""
    needs_review: list[str] = []
    """Why a person should look at this grade."""

    def place(self, line: int) -> str:
        return place(self.file, self.cells, line)


def place(file: str, cells: list[Cell], line: int) -> str:
    """A line of a submission as its author would look for it."""
    for cell in reversed(cells):
        if cell.first_line <= line:
            return f"cell {cell.number}, line {line - cell.first_line + 1}"
    return f"{file}:{line}"
