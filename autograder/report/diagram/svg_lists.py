"""Lists as rows of boxes, which wrap."""

from msgspec import Struct

from autograder.report.diagram.canvas import (
    AMBER,
    BOX_HEIGHT,
    FAINT,
    INK,
    RED,
    SMALL,
    VIOLET,
    Canvas,
    Point,
    captions,
    text_width,
)
from autograder.report.diagram.elision import Gap, shorten
from autograder.report.diagram.forest import Forest, Part

_CELL = 18  # the part of a box that holds its link
_SPACE = 26
_MIDDLE = BOX_HEIGHT // 2


class _Slot(Struct):
    item: int | Gap
    x: int
    width: int
    row: int
    last: bool = False
    """Nothing stands to its right."""


class _Row(Struct):
    heading: str = ""
    part: Part | None = None
    y: int = 0
    captions: int = 0
    lanes: int = 0
    """How many links run along under it."""


class ListDrawing:
    """The boxes stand as in `places`, and the links are those of `forest`.

    The two differ in a replay, where boxes keep still while their arrows move.
    """

    def __init__(self, forest: Forest, places: Forest, most: int, width: int, indent: int) -> None:
        self.forest, self.scene, self.places = forest, forest.scene, places
        self.most, self.width, self.indent = most, width, indent
        self.canvas = Canvas()
        self.rows: list[_Row] = []
        self.slots: list[_Slot] = []
        self.slot_of: dict[int, _Slot] = {}
        ends = [(p.nodes[-1], self.scene.following(p.nodes[-1])) for p in forest.parts if p.nodes]
        self.marks = {to: forest.meeting(end, to) for end, to in ends[::-1] if to is not None}

    def draw(self) -> Canvas:
        pointers = self._place_all()
        detours = [slot for slot in self.slots if self._detours(slot)]
        self._space_rows(detours, pointers)
        for row in self.rows:
            self._heading(row)
        for slot in self.slots:
            self._box(slot)
            if slot not in detours:
                self._short_link(slot)
        for slot in detours:
            self._detour(slot)
        for part, slot in pointers:
            x, y = slot.x + slot.width - _CELL, self.rows[slot.row].y
            self.canvas.text((x, y - 24), part.heading, INK, 12)
            self.canvas.arrow([(x, y - 16), (x, y - 1)])
        return self.canvas

    def _place_all(self) -> list[tuple[Part, _Slot]]:
        """Fill the rows. Returns the roots that point into another's row."""
        places = self.places
        inner = [p for p in places.parts if not p.nodes and p.start in places.owner]
        groups = [(_Row(p.heading, p), p.nodes) for p in places.parts if p not in inner]
        singles = [("lost", places.lost_singles), ("unlinked", places.unlinked)]
        groups += [(_Row(heading), nodes) for heading, nodes in singles if nodes]
        self.indent = (
            max([self.indent, *(text_width(row.heading) for row, _ in groups)]) + _SPACE + 6
        )
        for row, nodes in groups:
            self._place(row, shorten(places, nodes, self.most))
        return [(part, self.slot_of[part.start]) for part in inner if part.start in self.slot_of]

    def _place(self, row: _Row, items: list[int | Gap]) -> None:
        self.rows.append(row)
        x = self.indent
        for index, item in enumerate(items):
            width = self._width(item)
            if index and x + width > max(self.width - 70, self.indent + 260):
                self.slots[-1].last = True
                self.rows.append(_Row())
                x = self.indent
            slot = _Slot(item, x, width, len(self.rows) - 1, last=index == len(items) - 1)
            self.slots.append(slot)
            self.slot_of |= dict.fromkeys(item.nodes if isinstance(item, Gap) else [item], slot)
            x += width + _SPACE

    def _width(self, item: int | Gap) -> int:
        if isinstance(item, Gap):
            return text_width(f"{len(item.nodes)} more", 12) + 12
        words = max((text_width(line, SMALL) for line in self._captions(item)), default=0)
        return max(text_width(self.scene.label(item)) + 16 + _CELL, 48, words - _SPACE + 8)

    def _captions(self, item: int | Gap) -> list[str]:
        if isinstance(item, Gap):
            return []
        lines = captions(self.scene, item, self.forest.parent[item], self.marks.get(item, ""))
        headed_lost = self.places.owner[item].lost
        return [line for line in lines if not (headed_lost and line == "lost")]

    def _target(self, slot: _Slot) -> int | None:
        item = slot.item
        return self.scene.following(item.nodes[-1] if isinstance(item, Gap) else item)

    def _detours(self, slot: _Slot) -> bool:
        if (target := self._target(slot)) is None or target not in self.slot_of:
            return False
        to = self.slot_of[target]
        return to.row != slot.row or to.x != slot.x + slot.width + _SPACE

    def _space_rows(self, detours: list[_Slot], pointers: list[tuple[Part, _Slot]]) -> None:
        for slot in self.slots:
            row = self.rows[slot.row]
            row.captions = max(row.captions, len(self._captions(slot.item)))
        y = 0
        for index, row in enumerate(self.rows):
            if index and any(slot.row == index for _, slot in pointers):
                y += 22
            row.y = y
            lanes = sum(index in self._rows_passed_under(slot) for slot in detours)
            y += BOX_HEIGHT + 13 * row.captions + (24 + 7 * lanes if lanes else 14)

    def _goal(self, slot: _Slot) -> _Slot:
        target = self._target(slot)
        assert target is not None
        return self.slot_of[target]

    def _rows_passed_under(self, slot: _Slot) -> list[int]:
        goal = self._goal(slot).row
        return [min(slot.row, goal)] if abs(goal - slot.row) <= 1 else [slot.row, goal]

    def _heading(self, row: _Row) -> None:
        y = row.y + _MIDDLE
        if row.part is None or not row.part.names:
            if row.heading:
                colour = RED if row.heading == "lost" else FAINT
                self.canvas.text((self.indent - 12, y), row.heading, colour, 12, "end")
            return
        self.canvas.text((self.indent - _SPACE - 6, y), row.heading, anchor="end")
        self.canvas.arrow([(self.indent - _SPACE, y), (self.indent - 1, y)])
        if not row.part.nodes:
            label = self.scene.label(row.part.start)
            self.canvas.text((self.indent + 4, y), label, FAINT, anchor="start")

    def _box(self, slot: _Slot) -> None:
        x, y = slot.x, self.rows[slot.row].y
        if isinstance(slot.item, Gap):
            words = f"{len(slot.item.nodes)} more"
            self.canvas.text((x + slot.width / 2, y + _MIDDLE), words, FAINT, 12)
            return
        edge = self.canvas.box(self.scene, slot.item, (x, y), slot.width)
        wall = x + slot.width - _CELL
        self.canvas.stroke((wall, y), (wall, y + BOX_HEIGHT), edge)
        self.canvas.text(((x + wall) / 2, y + _MIDDLE), self.scene.label(slot.item))
        self.canvas.caption((x + slot.width / 2, y + BOX_HEIGHT), self._captions(slot.item))

    def _leave(self, slot: _Slot, colour: str = INK) -> tuple[Point, str]:
        """Where the link of `slot` starts, and its colour."""
        right, y = slot.x + slot.width, self.rows[slot.row].y + _MIDDLE
        if isinstance(slot.item, Gap):
            return (right, y), colour
        colour = AMBER if slot.item in self.scene.highlight else colour
        self.canvas.dot((right - _CELL / 2, y), colour)
        return (right - _CELL / 2, y), colour

    def _short_link(self, slot: _Slot) -> None:
        target, right = self._target(slot), slot.x + slot.width
        y = self.rows[slot.row].y + _MIDDLE
        among_singles = self.rows[slot.row].part is None and self.rows[slot.row].heading
        if target not in self.slot_of and (among_singles or not slot.last):
            if isinstance(slot.item, int):  # No room for the word None: the textbook's slash.
                self.canvas.stroke((right - _CELL + 4, y + 9), (right - 4, y - 9), INK)
            return
        start, colour = self._leave(slot)
        self.canvas.arrow([start, (right + _SPACE - 1, y)], colour)
        if target not in self.slot_of:
            self.canvas.text(
                (right + _SPACE + 4, y), self.scene.label(target), FAINT, anchor="start"
            )
        elif self._is_mirrored(slot):
            self.canvas.arrow([(right + _SPACE, y + 9), (right + 1, y + 9)], FAINT)

    def _is_mirrored(self, slot: _Slot) -> bool:
        source = slot.item.nodes[-1] if isinstance(slot.item, Gap) else slot.item
        return self.scene.points_back(self._target(slot), source)

    def _lane(self, index: int) -> int:
        row = self.rows[index]
        row.lanes += 1
        return row.y + BOX_HEIGHT + 13 * row.captions + 9 + 7 * row.lanes

    def _detour(self, slot: _Slot) -> None:
        goal, wraps = self._goal(slot), self._wraps(slot)
        meets = slot.last and self._target(slot) in self.marks and not wraps
        start, colour = self._leave(slot, VIOLET if meets else INK)
        passed = self._rows_passed_under(slot)
        lane = self._lane(passed[0])
        way, out = [start], start[0]
        if lane > start[1] and not self._is_clear_below(slot):
            out = slot.x + slot.width + 8
            way.append((out, start[1]))
        way.append((out, lane))
        if len(passed) > 1:
            between = range(min(passed) + 1, max(passed) + 1)
            side = max(s.x + s.width + 72 * s.last for s in self.slots if s.row in between)
            side = max(side, round(out) + 14) + 5 * self.rows[slot.row].lanes
            way += [(side, lane), (side, lane := self._lane(goal.row))]
        self.canvas.arrow(way + self._arrive(goal, lane, wraps), colour)

    def _arrive(self, goal: _Slot, lane: int, wraps: bool) -> list[Point]:
        top, x = self.rows[goal.row].y, goal.x + 8
        if wraps or (lane > top and not self._is_clear_below(goal)):
            y = top + (_MIDDLE if wraps else BOX_HEIGHT - 6)
            return [(goal.x - 17, lane), (goal.x - 17, y), (goal.x - 1, y)]
        return [(x, lane), (x, top - 1 if lane < top else top + BOX_HEIGHT + 1)]

    def _is_clear_below(self, slot: _Slot) -> bool:
        return all(text_width(line, SMALL) < slot.width - 22 for line in self._captions(slot.item))

    def _wraps(self, slot: _Slot) -> bool:
        goal = self._goal(slot)
        first_of_next = goal.row == slot.row + 1 and goal.x == self.indent
        return slot.last and first_of_next and not self.rows[goal.row].heading
