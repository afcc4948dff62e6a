"""What a worker may say. Student code could have written any of it, so all is validated."""

from typing import Any

from msgspec import Struct

Write = tuple[int, str, int | None, int | None]  # node, field, target, line


class Problem(Struct, frozen=True):
    kind: str
    """`error` for an exception, or else the limit that stopped the call."""
    name: str = ""
    text: str = ""
    frames: list[tuple[str, int, str]] = []


class Reply(Struct, frozen=True):
    isolation: str = ""
    loading: int | None = None
    """The line of a top-level statement: a progress report, with the real reply still to come."""
    problem: Problem | None = None
    stopped: bool = False
    """The worker is gone."""
    threads: int = 0
    """How many the program has left running."""
    value: Any = None
    records: dict[int, list[Any]] = {}
    writes: list[Write] = []
    """The first few, in order."""
    links: list[Write] = []
    """Each distinct one, the latest last."""
    survivors: list[tuple[int, int | None]] = []
    output: str = ""
    unread: int = 0
    steps: int = 0
    last_line: int | None = None
    seeded_at: int | None = None
    printed: dict[str, int | None] = {}
