"""Laying out lines for a console of some width, with or without colour and Unicode."""

import os
import shutil
import sys

import click

from autograder.report.difference import visible
from autograder.report.text import clip_lines, columns

_ASCII = str.maketrans(
    {
        "→": "->",
        "⇄": "<->",
        "✓": "+",
        "✗": "x",
        "·": "-",
        "├": "|-",
        "└": "`-",
        "│": "|",
        "…": "...",
    }
)
_LABEL_WIDTH = 14
_NARROW = 56
_WIDEST = 110


class Console:
    """Collects lines. Every piece of text that is put in comes out printable."""

    def __init__(self, width: int, unicode: bool, colour: bool) -> None:
        self.width, self.unicode, self.colour = max(width, 24), unicode, colour
        self.lines: list[str] = []
        # A narrow window has each label on a line of its own.
        self.margin = 4 if width < _NARROW else 4 + _LABEL_WIDTH
        self.room = self.width - self.margin

    def safe(self, text: str) -> str:
        return visible(text if self.unicode else text.translate(_ASCII), self.unicode)

    def paint(self, text: str, style: str = "") -> str:
        """`style` is a colour, "bold" or "dim"."""
        text = self.safe(text)
        if not (self.colour and style and text):
            return text
        if style in ("bold", "dim"):
            return click.style(text, bold=style == "bold" or None, dim=style == "dim" or None)
        return click.style(text, fg=style)

    def words(self, text: str, style: str = "") -> list[str]:
        """Painted pieces for `flow`. A word too long for a line is cut into several."""
        size = max(self.room // (1 if text.isascii() else 2), 20)
        return [
            self.paint(word[start : start + size], style)
            for word in self.safe(text).split(" ")
            for start in range(0, len(word) or 1, size)
        ]

    def flow(self, pieces: list[str], first: str = "", indent: int = 0) -> None:
        """Add painted `pieces` after `first`, going on at `indent` when a line is full."""
        line, used, fresh = first, measure(first), True
        for piece in pieces:
            size = measure(piece)
            if size and not fresh and used + 1 + size > self.width:
                self.lines.append(line.rstrip())
                line, used, fresh = " " * indent, indent, True
            line += piece if fresh else " " + piece
            used += size + (not fresh)
            fresh = False
        self.lines.append(line.rstrip())

    def paragraph(self, text: str, first: str = "", style: str = "", most_lines: int = 16) -> None:
        indent = measure(first)
        for line in clip_lines(text, most_lines):
            self.flow(self.words(line, style), first, indent)
            first = " " * indent

    def label(self, label: str, style: str = "dim") -> str:
        """The start of a line whose text stands at the margin."""
        painted = self.paint(label, style)
        if label and 4 + measure(painted) >= self.margin:
            self.flow(self.words(label, style), "  " if self.margin == 4 else "    ", 2)
            return " " * self.margin
        return "    " + painted + " " * (self.margin - 4 - measure(painted))

    def row(self, label: str, text: str, style: str = "", most_lines: int = 16) -> None:
        if text:
            self.paragraph(text, self.label(label), style, most_lines)

    def verbatim(self, label: str, painted: str) -> None:
        """A row that is never broken, because its columns matter or it is to be pasted."""
        start = self.label(label)
        self.lines.append(start + painted)

    def blank(self) -> None:
        self.lines.append("")

    def text(self) -> str:
        return "\n".join(self.lines) + "\n"


def stdout_console() -> Console:
    """With the width, the characters and the colour that stdout can show."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return Console(
        width=min(shutil.get_terminal_size().columns, _WIDEST),
        unicode=(sys.stdout.encoding or "").lower().startswith("utf"),
        colour=sys.stdout.isatty() and not plain,
    )


def measure(painted: str) -> int:
    return columns(click.unstyle(painted) if "\x1b" in painted else painted)
