"""Where the boxes of lists stand: in rows that wrap, with room for the links between them."""

from msgspec import Struct

from autograder.report.diagram.elision import Gap, shorten
from autograder.report.diagram.forest import Forest, Part
from autograder.report.diagram.svg_shapes import BOX_HEIGHT, SMALL, captions, text_width

CELL = 18  # the part of a box that holds its link
SPACE = 26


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
    """The boxes stand as in `places`, and the links are those of `forest`.

    The two differ in a replay, where boxes keep still while their arrows move.
    """

    def __init__(self, forest: Forest, places: Forest, most: int, width: int, indent: int) -> None:
        self.forest, self.scene, self.places = forest, forest.scene, places
        self.most, self.width, self.indent = most, width, indent
        self.rows: list[GridRow] = []
        self.slots: list[Slot] = []
        self.slot_of: dict[int, Slot] = {}
        ends = [(p.nodes[-1], self.scene.following(p.nodes[-1])) for p in forest.parts if p.nodes]
        self.marks = {to: forest.meeting(end, to) for end, to in ends[::-1] if to is not None}
        self.pointers = self._place_all()
        self.detours = [slot for slot in self.slots if self._needs_detour(slot)]
        self._space_rows()

    def _place_all(self) -> list[tuple[Part, Slot]]:
        """Fill the rows. Returns the roots that point into another's row."""
        places = self.places
        inner = [p for p in places.parts if not p.nodes and p.start in places.owner]
        groups = [(GridRow(p.heading, p), p.nodes) for p in places.parts if p not in inner]
        unlinked = "unlinked" if places is self.forest else "others"  # A replay may link them.
        singles = [("lost", places.lost_singles), (unlinked, places.unlinked)]
        groups += [(GridRow(heading), nodes) for heading, nodes in singles if nodes]
        self.indent = (
            max([self.indent, *(text_width(row.heading) for row, _ in groups)]) + SPACE + 6
        )
        for row, nodes in groups:
            self._place(row, shorten(places, nodes, self.most))
        return [(part, self.slot_of[part.start]) for part in inner if part.start in self.slot_of]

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
        words = max((text_width(line, SMALL) for line in self.captions(item)), default=0)
        return max(text_width(self.scene.label(item)) + 16 + CELL, 48, words - SPACE + 8)

    def captions(self, item: int | Gap) -> list[str]:
        if isinstance(item, Gap):
            return []
        lines = captions(self.scene, item, self.forest.parent[item], self.marks.get(item, ""))
        headed_lost = self.places.owner[item].lost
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
            if index and any(slot.row == index for _, slot in self.pointers):
                y += 22
            row.y = y
            lanes = sum(index in self.rows_passed_under(slot) for slot in self.detours)
            y += BOX_HEIGHT + 13 * row.captions + (24 + 7 * lanes if lanes else 14)

    def goal(self, slot: Slot) -> Slot:
        target = self.target(slot)
        assert target is not None
        return self.slot_of[target]

    def rows_passed_under(self, slot: Slot) -> list[int]:
        goal = self.goal(slot).row
        return [min(slot.row, goal)] if abs(goal - slot.row) <= 1 else [slot.row, goal]
