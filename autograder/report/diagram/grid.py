"""Where the boxes of lists stand: in rows that wrap, with room for the links between them."""

from msgspec import Struct

from autograder.report.diagram.elision import Gap, shorten
from autograder.report.diagram.forest import Forest, Part
from autograder.report.diagram.svg_shapes import BOX_HEIGHT, LINE, SMALL, captions, text_width
from autograder.report.text import clip

CELL = 18  # the part of a box that holds its link
SPACE = 26
_LONGEST_NAME = 40
_MOST_NAMES = 8


class Slot(Struct):
    item: int | Gap
    x: int
    width: int
    row: int
    last: bool = False
    """Nothing stands to its right."""


class GridRow(Struct):
    heading: str = ""
    part: Part | None = None
    y: int = 0
    captions: int = 0
    lanes: int = 0
    """How many links run along under it."""


class Grid:
    def __init__(self, forest: Forest, most: int, width: int, indent: int) -> None:
        self.forest, self.scene = forest, forest.scene
        self.most, self.width, self.indent = most, width, indent
        self.rows: list[GridRow] = []
        self.slots: list[Slot] = []
        self.slot_of: dict[int, Slot] = {}
        ends = [(p.nodes[-1], self.scene.following(p.nodes[-1])) for p in forest.parts if p.nodes]
        self.marks = {to: forest.meeting(end, to) for end, to in ends[::-1] if to is not None}
        self.pointers: dict[int | None, list[str]] = {}
        """The names that point at a box from above. Only one name stands in front of a row."""
        self._place_all()
        self.detours = [slot for slot in self.slots if self._needs_detour(slot)]
        self._space_rows()

    def _place_all(self) -> None:
        forest, groups = self.forest, []
        for part in forest.parts:
            names = [clip(name, _LONGEST_NAME) for name in part.names[:_MOST_NAMES]]
            if part.nodes or part.start not in forest.owner:
                heading = names.pop(0) if names and part.nodes else part.heading
                groups.append((GridRow(heading, part), part.nodes))
            self.pointers[part.start] = names
        singles = [("lost", forest.lost_singles), ("unlinked", forest.unlinked)]
        groups += [(GridRow(heading), nodes) for heading, nodes in singles if nodes]
        self.indent = (
            max([self.indent, *(text_width(row.heading) for row, _ in groups)]) + SPACE + 6
        )
        for row, nodes in groups:
            self._place(row, shorten(forest, nodes, self.most))

    def names_above(self, item: int | Gap) -> list[str]:
        return [] if isinstance(item, Gap) else self.pointers.get(item, [])

    def _place(self, row: GridRow, items: list[int | Gap]) -> None:
        self.rows.append(row)
        x = self.indent
        for index, item in enumerate(items):
            width = self._width(item)
            if index and x + width > max(self.width - 70, self.indent + 260):
                self.slots[-1].last = True
                self.rows.append(GridRow())
                x = self.indent
            slot = Slot(item, x, width, len(self.rows) - 1, last=index == len(items) - 1)
            self.slots.append(slot)
            self.slot_of |= dict.fromkeys(item.nodes if isinstance(item, Gap) else [item], slot)
            x += width + SPACE

    def _width(self, item: int | Gap) -> int:
        if isinstance(item, Gap):
            return text_width(f"{len(item.nodes)} more", 12) + 12
        lines = self.captions(item) + self.names_above(item)
        words = max((text_width(line, SMALL) for line in lines), default=0)
        return max(text_width(self.scene.label(item)) + 16 + CELL, 48, words - SPACE + 8)

    def captions(self, item: int | Gap) -> list[str]:
        if isinstance(item, Gap):
            return []
        lines = captions(self.scene, item, self.forest.parent[item], self.marks.get(item, ""))
        headed_lost = self.forest.owner[item].lost
        return [line for line in lines if not (headed_lost and line == "lost")]

    def target(self, slot: Slot) -> int | None:
        item = slot.item
        return self.scene.following(item.nodes[-1] if isinstance(item, Gap) else item)

    def _needs_detour(self, slot: Slot) -> bool:
        if (target := self.target(slot)) is None or target not in self.slot_of:
            return False
        to = self.slot_of[target]
        return to.row != slot.row or to.x != slot.x + slot.width + SPACE

    def _space_rows(self) -> None:
        for slot in self.slots:
            row = self.rows[slot.row]
            row.captions = max(row.captions, len(self.captions(slot.item)))
        y = 0
        for index, row in enumerate(self.rows):
            above = [self.names_above(slot.item) for slot in self.slots if slot.row == index]
            if index and any(above):
                y += 10 + LINE * max(map(len, above))
            row.y = y
            lanes = sum(index in self.rows_passed_under(slot) for slot in self.detours)
            y += BOX_HEIGHT + LINE * row.captions + (24 + 7 * lanes if lanes else 14)

    def goal(self, slot: Slot) -> Slot:
        target = self.target(slot)
        assert target is not None
        return self.slot_of[target]

    def rows_passed_under(self, slot: Slot) -> list[int]:
        goal = self.goal(slot).row
        return [min(slot.row, goal)] if abs(goal - slot.row) <= 1 else [slot.row, goal]
