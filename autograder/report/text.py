"""Text and numbers as a report shows them. Other people's text is made safe first."""

from unicodedata import combining, east_asian_width


def printable(text: str) -> str:
    """`text` with control and invisible characters spelt out, as in a Python string."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def clip(text: str, most: int) -> str:
    """`text` made printable, and cut to `most` characters."""
    shown = printable(text[: most + 1])
    return shown if len(shown) <= most else shown[: most - 3] + "..."


def clip_lines(text: str, most_lines: int = 16, most: int = 800) -> list[str]:
    """The lines of `text`, made printable. Of too many, the first ones and the last."""
    lines = text.rstrip("\n").split("\n")
    if len(lines) > most_lines:
        left_out = len(lines) - most_lines + 1
        lines[most_lines // 2 : most_lines // 2 + left_out] = [f"... {left_out} more ..."]
    return [clip(line, most) for line in lines]


def columns(text: str) -> int:
    """How wide printable text is in a fixed-width font."""
    if text.isascii():
        return len(text)
    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)


def format_points(value: float | None) -> str:
    """Empty for None, which is not 0."""
    return "" if value is None else f"{round(value, 2) + 0.0:.2f}".rstrip("0").rstrip(".")


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
