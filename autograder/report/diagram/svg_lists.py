"""Lists as boxes and arrows."""

from autograder.report.diagram.elision import Gap
from autograder.report.diagram.grid import CELL, SPACE, Grid, GridRow, Slot
from autograder.report.diagram.svg_shapes import (
    AMBER,
    BOX_HEIGHT,
    FAINT,
    INK,
    LINE,
    RED,
    SMALL,
    VIOLET,
    Canvas,
    Point,
    text_width,
)

_MIDDLE = BOX_HEIGHT // 2


class ListDrawing:
    def __init__(self, grid: Grid) -> None:
        self.grid, self.scene, self.rows = grid, grid.scene, grid.rows
        self.canvas = Canvas()

    def draw(self) -> Canvas:
        for row in self.rows:
            self._heading(row)
        for slot in self.grid.slots:
            self._box(slot)
            self._pointers(slot)
            if slot not in self.grid.detours:
                self._short_link(slot)
        for slot in self.grid.detours:
            self._detour(slot)
        return self.canvas

    def _pointers(self, slot: Slot) -> None:
        x, y = slot.x + slot.width / 2, self.rows[slot.row].y
        if names := self.grid.names_above(slot.item):
            self.canvas.arrow([(x, y - 16), (x, y - 1)])
        for index, name in enumerate(names):
            self.canvas.text((x, y - 24 - LINE * index), name, INK, 12)

    def _heading(self, row: GridRow) -> None:
        y = row.y + _MIDDLE
        if row.part is None or not row.part.names:
            if row.heading:
                colour = RED if row.heading == "lost" else FAINT
                self.canvas.text((self.grid.indent - 12, y), row.heading, colour, 12, "end")
            return
        self.canvas.text((self.grid.indent - SPACE - 6, y), row.heading, anchor="end")
        self.canvas.arrow([(self.grid.indent - SPACE, y), (self.grid.indent - 1, y)])
        if not row.part.nodes:
            label = self.scene.label(row.part.start)
            self.canvas.text((self.grid.indent + 4, y), label, FAINT, anchor="start")

    def _box(self, slot: Slot) -> None:
        x, y = slot.x, self.rows[slot.row].y
        if isinstance(slot.item, Gap):
            words = f"{len(slot.item.nodes)} more"
            self.canvas.text((x + slot.width / 2, y + _MIDDLE), words, FAINT, 12)
            return
        edge = self.canvas.box(self.scene, slot.item, (x, y), slot.width)
        wall = x + slot.width - CELL
        self.canvas.stroke((wall, y), (wall, y + BOX_HEIGHT), edge)
        self.canvas.text(((x + wall) / 2, y + _MIDDLE), self.scene.label(slot.item))
        self.canvas.caption((x + slot.width / 2, y + BOX_HEIGHT), self.grid.captions(slot.item))

    def _leave(self, slot: Slot, colour: str = INK) -> tuple[Point, str]:
        """Where the link of `slot` starts, and its colour."""
        right, y = slot.x + slot.width, self.rows[slot.row].y + _MIDDLE
        if isinstance(slot.item, Gap):
            return (right, y), colour
        colour = AMBER if slot.item in self.scene.highlight else colour
        self.canvas.dot((right - CELL / 2, y), colour)
        return (right - CELL / 2, y), colour

    def _short_link(self, slot: Slot) -> None:
        target, right = self.grid.target(slot), slot.x + slot.width
        y = self.rows[slot.row].y + _MIDDLE
        among_singles = self.rows[slot.row].part is None and self.rows[slot.row].heading
        if target is None and (among_singles or not slot.last):
            if isinstance(slot.item, int):  # No room for the word None: the textbook's slash.
                self.canvas.stroke((right - CELL + 4, y + 9), (right - 4, y - 9), INK)
            return
        start, colour = self._leave(slot)
        self.canvas.arrow([start, (right + SPACE - 1, y)], colour)
        if target not in self.grid.slot_of:
            self.canvas.text(
                (right + SPACE + 4, y), self.scene.label(target), FAINT, anchor="start"
            )
        elif self._is_mirrored(slot):
            self.canvas.arrow([(right + SPACE, y + 9), (right + 1, y + 9)], FAINT)

    def _is_mirrored(self, slot: Slot) -> bool:
        source = slot.item.nodes[-1] if isinstance(slot.item, Gap) else slot.item
        return self.scene.points_back(self.grid.target(slot), source)

    def _lane(self, index: int) -> int:
        row = self.rows[index]
        row.lanes += 1
        return row.y + BOX_HEIGHT + LINE * row.captions + 9 + 7 * row.lanes

    def _detour(self, slot: Slot) -> None:
        goal, wraps = self.grid.goal(slot), self._wraps(slot)
        meets = slot.last and self.grid.target(slot) in self.grid.marks and not wraps
        start, colour = self._leave(slot, VIOLET if meets else INK)
        passed = self.grid.rows_passed_under(slot)
        lane = self._lane(passed[0])
        way, out = [start], start[0]
        if lane > start[1] and not self._is_clear_below(slot):
            out = slot.x + slot.width + 8
            way.append((out, start[1]))
        way.append((out, lane))
        if len(passed) > 1:
            between = range(min(passed) + 1, max(passed) + 1)
            side = max(s.x + s.width + 72 * s.last for s in self.grid.slots if s.row in between)
            side = max(side, round(out) + 14) + 5 * self.rows[slot.row].lanes
            way += [(side, lane), (side, lane := self._lane(goal.row))]
        self.canvas.arrow(way + self._arrive(goal, lane, wraps), colour)

    def _arrive(self, goal: Slot, lane: int, wraps: bool) -> list[Point]:
        top, x = self.rows[goal.row].y, goal.x + 8
        if wraps or (lane > top and not self._is_clear_below(goal)):
            y = top + (_MIDDLE if wraps else BOX_HEIGHT - 6)
            return [(goal.x - 17, lane), (goal.x - 17, y), (goal.x - 1, y)]
        return [(x, lane), (x, top - 1 if lane < top else top + BOX_HEIGHT + 1)]

    def _is_clear_below(self, slot: Slot) -> bool:
        return all(
            text_width(line, SMALL) < slot.width - 22 for line in self.grid.captions(slot.item)
        )

    def _wraps(self, slot: Slot) -> bool:
        goal = self.grid.goal(slot)
        first_of_next = goal.row == slot.row + 1 and goal.x == self.grid.indent
        return slot.last and first_of_next and not self.rows[goal.row].heading
