"""What course.toml may say."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

FORMAT = 1

Count = Annotated[int, Meta(gt=0)]
Points = Annotated[float, Meta(ge=0, le=1_000_000)]
Name = Annotated[str, Meta(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]
FunctionName = Annotated[str, Meta(pattern=r"^[^\W\d]\w*(\.[^\W\d]\w*)?$")]
"""A function, or a method as `Class.method`."""
FileName = Annotated[str, Meta(pattern=r"^[A-Za-z_][A-Za-z0-9_]*\.py$")]
Construct = Literal[
    "lists", "dicts", "sets", "slices", "loops", "for", "while", "comprehensions", "recursion",
    "globals", "imports",
]  # fmt: skip


class SettingsTable(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Deductions(SettingsTable, frozen=True):
    each: Points = 5
    most: Points = 15


class Limits(SettingsTable, frozen=True):
    steps: dict[str, Count] = field(default_factory=lambda: {"call": 300_000})
    """Budgets of loop turns and calls, by name. A call gets "call" unless its check names one."""
    memory_mb: Annotated[int, Meta(ge=64)] = 400
    output_kb: Count = 8_000
    sleep_seconds: Count = 10
    """Shorter sleeps are skipped; one this long stops the call."""
    cpu_seconds: Count = 4
    """Behind the steps, for loops inside built-in functions. Grows with a call's step budget."""
    check_seconds: Count = 300
    """pytest-timeout's backstop on one check."""

    @property
    def largest_budget(self) -> str:
        return max(self.steps, key=self.steps.__getitem__)


class CodeRule(SettingsTable, frozen=True, kw_only=True):
    """How functions must be written. It holds for their helpers too."""

    functions: list[FunctionName] = []
    """If empty, all of them."""
    forbid: list[Construct] = []
    forbid_calls: list[str] = []
    forbid_imports: list[str] = []
    require: list[Literal["recursion"]] = []
    deduction: Points = 5
    """What breaking the rule costs, however often it is broken."""


class AssignmentSettings(SettingsTable, frozen=True, kw_only=True):
    title: str
    file: FileName
    modules: list[FileName] = []
    """The assignment's other files, beside `file`."""
    points: Points = 100
    functions: dict[FunctionName, Points]
    """The student functions in their declared order, with their points."""
    extra_credit: dict[FunctionName, Points] = {}
    manual: dict[Name, Points] = {}
    """What people mark. These points come on top of `points`."""
    links: dict[Name, list[Name]] = {}
    """For each node class, the fields that are links. The first one leads along a list."""
    tests: dict[str, FunctionName] = {}
    """The function that a test counts towards, if the test does not say. `*` is any test."""
    rules: list[CodeRule] = []
    free_design: bool = False
    """Only the checks judge a program. It may change the skeleton in any way."""
    most_uses: Count = 1_000
    """How often one check may use the student's objects. This ends a check's endless loop."""
    data_files: list[str] = []
    """Files of the course folder that are put beside the program."""
    partners: Count = 1
    """How many students may hand in one file."""
    public_seed: int = 0
    hidden_seeds: list[int] = []
    mistake_cap: Points | None = None
    """The most that one mistake costs. Without it only named mistakes are capped, at 10."""
    mistake_caps: dict[FunctionName, Points] = {}
    """The functions that have a `mistake_cap` of their own."""
    slip_cap: Points = 5
    """The same for one that is only a line too many, or a line in other words."""

    def has_cap(self, function: str) -> bool:
        return self.mistake_cap is not None or function in self.mistake_caps

    def cap(self, function: str = "", is_slip: bool = False) -> float:
        cap = self.mistake_caps.get(function, 10 if self.mistake_cap is None else self.mistake_cap)
        return min(cap, self.slip_cap) if is_slip else cap


class CourseSettings(SettingsTable, frozen=True, kw_only=True):
    format: int
    title: str = ""
    python: Annotated[str, Meta(pattern=r"^3\.\d+$")] | None = None
    """The Python that staff grade with. A student kit warns of syntax that is newer."""
    deductions: Deductions = Deductions()
    limits: Limits = Limits()
    short_labels: dict[str, str] = {}
    """Replacements that shorten a node's label in diagrams."""
    assignments: dict[Name, AssignmentSettings]
