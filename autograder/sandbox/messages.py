"""What a worker is asked, and what it may say. Student code could have written any of a reply,
so all of it is validated."""

from collections.abc import Callable
from typing import Any, TypedDict

from msgspec import Struct

Write = tuple[int, str, int | None, int | None]  # node, field, target, line


class Request(TypedDict, total=False):
    bundle: dict[str, Any]
    """The program. Like `limits`, it is sent only when the worker does not have it. So is the code
    of each statement."""
    limits: dict[str, int]
    fresh: bool
    """Load the program again first."""
    function: str | None
    """None asks only to load the program, and to report on each statement."""
    operation: str
    """What to do with the first argument, in place of calling `function`: see `proxies.perform`.

    "import" looks a name up. "return" and "raise" answer a reply's `callback`.
    """
    respond: "Callable[[Reply], Request]"
    """Answers a `callback` for a worker in this process, which cannot wait for a request."""
    arguments: list[Any]
    keywords: list[str]
    records: dict[int, list[Any]]
    room: int
    """How many more objects may be sent with their fields."""
    files: dict[str, str]
    seed: int | None
    picks: list[int]
    """With a seed: the places on which the first random choices fall."""
    constants: dict[str, Any]
    depth: int
    """How deep the calls may go, or 0 for the usual limit."""
    typed: list[str]
    steps: int
    is_a_glance: bool
    """Only for the search: a stop for output, input or steps leaves the worker running."""
    output_bytes: int
    """A lower limit than the usual one, or 0."""
    memory: bool
    logged_writes: int
    """How many assignments to links are logged."""
    detail: str
    """What else to log, if anything: the "lines" that ran, with them the "kinds" of their values,
    or the state after each line in "steps"."""
    focus: tuple[int, int] | None
    """Record steps only from when the first number of lines is printed, until the second is."""
    step_over: list[str]
    """The functions whose calls are recorded as one step."""


class Problem(Struct, frozen=True):
    kind: str
    """`error` for an exception, or else the limit that stopped the call."""
    name: str = ""
    text: str = ""
    frames: list[tuple[str, int, str]] = []


class Snapshot(Struct, frozen=True):
    """The state after one of the student's lines."""

    line: int
    function: str
    variables: dict[str, Any]
    records: dict[int, list[Any]]
    """Those that changed since the snapshot before."""
    printed: str
    raised: str


class Reply(Struct, frozen=True):
    isolation: str = ""
    loading: int | None = None
    """The line of a top-level statement: a progress report, with the real reply still to come."""
    running: bool = False
    """Also a progress report, which has only `steps`."""
    work: int = 0
    """All that the request cost, as a number of steps. The load of the machine does not count."""
    problem: Problem | None = None
    stopped: bool = False
    """The worker is gone."""
    is_spoilt: bool = False
    """The program has left threads running or many files open, which outlive a fresh load."""
    value: Any = None
    """What the call returned, or the exception that it raised."""
    callback: str = ""
    """An operation on one of the check's objects. The call waits for the answer."""
    arguments: list[Any] = []
    keywords: list[str] = []
    records: dict[int, list[Any]] = {}
    links: list[Write] = []
    """Each write in order or, of over 2,000, each distinct one, the latest last."""
    log_is_cut: bool = False
    """There may have been more writes than the request's `logged_writes`."""
    survivors: list[tuple[int, int | None]] = []
    output: str = ""
    unread: int = 0
    steps: int = 0
    last_line: int | None = None
    seeded_at: int | None = None
    printed: dict[str, int | None] = {}
    lines_run: list[int] = []
    """The student's lines that ran, ordered by when each ran last."""
    variables: dict[int, list[str]] = {}
    """For each of those lines, the variables that had a value when it first ran."""
    printed_before: dict[int, int] = {}
    """And how many lines had been printed by then."""
    kinds: dict[str, list[str]] = {}
    """The names of the types seen in each place: `function:variable`, `Class.field`, `function()`
    for what it returned, and any of these with `[]` for its items."""
    snapshots: list[Snapshot] = []
    snapshots_cut: bool = False
    """The recording reached its limit."""
    stderr: str = ""
