"""Whose score differs from the last run's, from what to what, and why."""

from datetime import datetime

from autograder.classroom.policy.grades import Grade
from autograder.classroom.records import Change, LastGrade
from autograder.classroom.roster.people import Directory
from autograder.classroom.tables import render_csv
from autograder.report.text import format_points

_ABSENT = "not listed"


def find_changes(before: list[LastGrade], grades: list[Grade]) -> list[Change]:
    after = [grade.record() for grade in grades]
    when = datetime.now().astimezone().isoformat(" ", "seconds")
    changes = []
    for old, new in _paired(before, after):
        if (either := new or old) and (cause := _cause(old, new)):
            changes.append(
                Change(
                    when=when, who=either.who, before=_shown(old), after=_shown(new), cause=cause
                )
            )
    return changes


def render_changes(changes: list[Change]) -> str:
    rows = [[c.when, c.who.key, c.who.label, c.before, c.after, c.cause] for c in changes]
    return render_csv([["when", "student", "name", "before", "after", "cause"], *rows])


def _paired(
    before: list[LastGrade], after: list[LastGrade]
) -> list[tuple[LastGrade | None, LastGrade | None]]:
    old = {grade.who.key: grade for grade in before}
    pairs = [(old.pop(new.who.key, None), new) for new in after]
    # A student who was missing had the roster's id for a key, and now has the download's.
    leftover = Directory(grade.who for grade in old.values())
    for n, (known, new) in enumerate(pairs):
        who = new.who
        for text in () if known else (who.lms_id, who.login, who.sid, who.email, who.name):
            if len(found := leftover.find(text)) == 1 and found[0].key in old:
                pairs[n] = old.pop(found[0].key), new
                break
    return [*pairs, *((gone, None) for gone in old.values())]


def _cause(old: LastGrade | None, new: LastGrade | None) -> str:
    """Empty if nothing changed."""
    if new is None:
        return "no longer in the download or the roster"
    if old is None:
        return "new in the download" if new.status != "missing" else ""
    if _shown(old) == _shown(new):
        if old.automatic == new.automatic or new.score is None:
            return ""
        before, after = (format_points(one.automatic) or "none" for one in (old, new))
        return (
            f"the automatic score went from {before} to {after}, but an override or penalty holds"
        )
    if new.status == "could not be graded" and old.version == new.version:
        return "see the queue"
    if old.version != new.version or old.entry != new.entry:
        return "another submission"
    if old.automatic == new.automatic:
        marked = old.manual != new.manual or "not marked yet" in (old.status, new.status)
        return "marking" if marked else "lateness or an override"
    return "the course changed" if old.course != new.course else "graded again"


def _shown(grade: LastGrade | None) -> str:
    return format_points(grade.score) or grade.status if grade else _ABSENT
