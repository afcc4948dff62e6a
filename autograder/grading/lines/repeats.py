"""One mistake is often made in several places. These edits undo it in all of them at once."""

import keyword
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from itertools import chain

from autograder.grading.lines.copies import Copies
from autograder.grading.lines.source import Edit, Rank
from autograder.submission.program.outline import Statement

_HEAD_START, _FOR_EACH_REPEAT = 20, 3  # edits of one place
_MOST_PLACES = 60
_TOKEN = re.compile(r"\w+|[^\w\s()]+")


class Repeats:
    def __init__(self, statements: list[Statement], edits: Iterable[Edit]) -> None:
        """`edits` are those of every line, also of one that did not run."""
        self._statements, self._edits = statements, edits

    def among(self, edits: list[Edit], most: int) -> Iterator[Edit]:
        """The edits in their order; and the first `most` again further on, in several places."""
        repeated = map(self._repeated, [edit for edit in edits[:most] if not edit.also])
        for place, edit in enumerate(edits):
            yield edit
            if place >= _HEAD_START and place % _FOR_EACH_REPEAT == 0:
                yield from next(repeated, ())
        yield from chain.from_iterable(repeated)

    def _repeated(self, edit: Edit) -> Iterator[Edit]:
        groups = self._copies.of(edit)
        groups += [_apart(edit, self._by_kind[kind]) for kind in _kinds_of(edit)]
        remark = f"{edit.remark}. The same goes for another line"
        for others in filter(None, groups):
            yield edit._replace(remark=remark, also=tuple(others))

    @cached_property
    def _copies(self) -> Copies:
        return Copies(self._statements)

    @cached_property
    def _by_kind(self) -> defaultdict[Hashable, list[Edit]]:
        found = defaultdict(list)
        for edit in self._edits:
            for kind in _kinds_of(edit) if edit.rank < Rank.FAR_FETCHED and not edit.also else ():
                found[kind].append(edit)
        return found


def _kinds_of(edit: Edit) -> Iterator[Hashable]:
    """Edits are alike if they put one word for another, or mend one kind of evident fault."""
    replaced = edit.statement.text.encode()[edit.start : edit.end].decode(errors="ignore")
    old, new = (frozenset(_TOKEN.findall(text)) for text in (replaced, edit.replacement))
    if old - new and new - old:
        yield edit.remark, old - new, new - old
    if edit.rank == Rank.EVIDENT:
        yield edit.remark, frozenset(filter(keyword.iskeyword, new - old))


def _apart(edit: Edit, others: list[Edit]) -> list[Edit]:
    """The first of the others for each place, where no edit before it is made."""
    kept = [edit]
    for other in others[:_MOST_PLACES]:
        near = (each for each in kept if each.statement is other.statement)
        if all(other.end < each.start or each.end < other.start for each in near):
            kept.append(other)
    return kept[1:]
