"""Showing exactly where two lines of output differ, even if that is far along or invisible."""

import os
import re
import unicodedata

from msgspec import Struct

from autograder.report.text import columns, printable
from autograder.result import Difference

_FIELD = re.compile(r"\{[a-z_][a-z_0-9]{0,30}\}")
_LINES_BEFORE, _LINES_AFTER, _PICKED_LINES = 3, 2, 6
_SHOWN_ABOVE = "(the lines shown above)"
_NAMES = {" ": "a space", "\t": "a tab", "\r": "a carriage return", "\x1b": "an escape code"}


class Excerpt(Struct, frozen=True):
    """A printable piece of a line, in three parts. The middle one is what differs."""

    same: str
    wrong: str = ""
    rest: str = ""

    def __str__(self) -> str:
        return self.same + self.wrong + self.rest


def visible(text: str, unicode: bool = True) -> str:
    shown = printable(text)
    return shown if unicode else shown.encode("ascii", "backslashreplace").decode()


def plain_line(line: str, width: int, unicode: bool = True) -> str:
    return _fit(line, width, unicode) if line else "(an empty line)"


def nearby(difference: Difference | None) -> Difference | None:
    """Only as many lines as a report shows."""
    if difference is None:
        return None
    after = _LINES_AFTER if difference.line_number else _PICKED_LINES
    context = difference.context[-_LINES_BEFORE:]
    return Difference(
        difference.line_number, context, difference.expected[:after], difference.actual[:after]
    )


def excerpts(difference: Difference, width: int, unicode: bool = True) -> tuple[Excerpt, Excerpt]:
    """The first wrong line as expected and as printed, lined up within `width` columns."""
    sides = difference.expected[:1], difference.actual[:1]
    if not all(sides):
        nothing = "(no more output)" if difference.line_number else "(no such line)"
        lines = [plain_line(side[0], width, unicode) if side else nothing for side in sides]
        return Excerpt(lines[0]), Excerpt(lines[1])
    expected, actual = sides[0][0], sides[1][0]
    start = len(os.path.commonprefix([expected, actual]))
    end = len(os.path.commonprefix([expected[start:][::-1], actual[start:][::-1]]))
    while end and expected[-end - 1 :][:2].isalnum():  # what differs ends with a whole word
        end -= 1
    tails = (
        _excerpt("", line[start:], end, width, unicode)
        for line in (expected, actual)
        if line[start:]
    )
    longest_rest = min(max((columns(str(tail)) for tail in tails), default=0), width // 2)
    same = _fit_end(expected[:start], width - longest_rest, unicode)
    room = width - columns(same)
    return (
        _excerpt(same, expected[start:], end, room, unicode),
        _excerpt(same, actual[start:], end, room, unicode),
    )


def explanation(difference: Difference) -> str:
    """The first difference in a sentence, if the two lines do not show it well enough."""
    expected, actual = difference.expected, difference.actual
    if difference.line_number:  # lines that were picked out say nothing about their neighbours
        if not actual:
            return "Your output ends here, too soon."
        if not expected:
            return "The output should have ended before this line."
        if expected[1:2] == actual[:1] and actual[1:2] != expected[:1]:
            return "A line seems to be missing here."
        if actual[1:2] == expected[:1] and expected[1:2] != actual[:1]:
            return "This line seems to be one too many."
    return _hard_to_see(expected[0], actual[0]) if expected and actual else ""


def _hard_to_see(expected: str, actual: str) -> str:
    start = len(os.path.commonprefix([expected, actual]))
    if field := _FIELD.match(actual, start):
        return f"{field[0]} was not filled in. Is a .format(...) missing?"
    wanted, found = expected[start : start + 1], actual[start : start + 1]
    is_obvious = found.isascii() and found.isprintable() and _letters(expected) != _letters(actual)
    if is_obvious or wanted == found:
        return ""
    return f"Column {start + 1} has {_describe(found)} in place of {_describe(wanted)}."


def _letters(line: str) -> str:
    return "".join(filter(str.isalnum, line.lower()))


def other_output(output: str, difference: Difference | None) -> str:
    """What a call printed, with a stand-in for the lines that `difference` shows already."""
    shown = [*difference.context, *difference.actual] if difference else []
    lines = r"\s*\n".join(re.escape(line) for line in shown if line.strip())
    if not lines:
        return output.strip("\n")
    rest = re.sub(rf"(?m)^{lines}[ \t]*$", _SHOWN_ABOVE, output, count=1).strip("\n")
    return "" if rest == _SHOWN_ABOVE else rest


def _describe(character: str) -> str:
    if not character:
        return "the end of the line"
    if character in _NAMES:
        return _NAMES[character]
    if character.isascii() and character.isprintable():
        return repr(character)
    return f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()


def _excerpt(same: str, tail: str, common_end: int, room: int, unicode: bool) -> Excerpt:
    if not same and not tail:
        return Excerpt("(an empty line)")
    wrong, rest = tail[: len(tail) - common_end], tail[len(tail) - common_end :]
    text = wrong.strip(" ")
    if not text or not rest:  # Spaces show between letters, but not alone or at the end.
        kept = wrong.rstrip(" ")
        wrong = kept + ("·" if unicode else "\\x20") * min(len(wrong) - len(kept), room)
    wrong = _fit(wrong, room, unicode)
    room -= columns(wrong)
    return Excerpt(same, wrong, _fit(rest, room, unicode) if room > 3 or len(rest) <= room else "")


def _fit(text: str, width: int, unicode: bool) -> str:
    shown = visible(text[: width + 1], unicode)
    if len(text) <= width and columns(shown) <= width:
        return shown
    while shown and columns(shown) > width - 3:
        shown = shown[:-1]
    return shown + "..."


def _fit_end(text: str, width: int, unicode: bool) -> str:
    shown = visible(text[-width:], unicode)
    if len(text) <= width and columns(shown) <= width:
        return shown
    while shown and columns(shown) > width - 3:
        shown = shown[1:]
    return "..." + shown
