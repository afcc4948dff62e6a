"""Of several edits that cure, the one whose line is named: it should be the one to change."""

import re

from autograder.grading.lines.source import Edit, Rank
from autograder.grading.lines.trial import A_SHORT_LOOK, Cure, Trial


def plainest_form(cure: Cure, trial: Trial, edits: list[Edit]) -> Cure:
    while cure.edit.also and cure.edit.also[0].adds_a_line == cure.edit.adds_a_line:
        first, *others = cure.edit.also
        fewer = trial.best_of([first._replace(also=tuple(others))], 0)
        if fewer is None or len(fewer.left) > len(cure.left):
            break
        cure = fewer
    if cure.edit.also and not cure.left:  # an edit of one line may be enough
        single = [edit for edit in edits if not edit.also]
        cure = _whole_cure(trial, single, 4 * A_SHORT_LOOK) or cure
    return _whole_cure(trial, _rivals_of(cure.edit, edits), A_SHORT_LOOK) or cure


def _whole_cure(trial: Trial, edits: list[Edit], effort: int) -> Cure | None:
    cure = trial.best_of(edits, trial.spent + effort)
    return None if cure is None or cure.left else cure


def _rivals_of(found: Edit, edits: list[Edit]) -> list[Edit]:
    """A new line, or a less likely edit, may only make up for a slip elsewhere."""
    if found.adds_a_line:
        near = [edit for edit in edits if _may_do_the_job_of(found, edit)]
        step = found.replacement.strip()
        return sorted(near, key=lambda edit: (not edit.moves_a_line, not _brings_in(step, edit)))
    least = Rank.LIKELY if found.rank >= Rank.UNLIKELY else min(found.rank - 1, Rank.VERY_LIKELY)
    likelier = (edit for edit in edits if edit.rank <= least and not edit.adds_a_line)
    return [edit for edit in likelier if _are_related(found, edit)]


def _are_related(one: Edit, other: Edit) -> bool:
    """On two lines that are close, or of which the second sets a variable that the first uses."""
    name = _line_of(other).partition(" =")[0].strip()
    sets_it = name in re.findall(r"\w+", _line_of(one))
    return one.line != other.line and (sets_it or abs(one.line - other.line) <= 3)


def _line_of(edit: Edit) -> str:
    return edit.statement.text.split("\n")[edit.line - edit.statement.lines.start]


def _brings_in(step: str, edit: Edit) -> bool:
    return any(text.count(step) > old.text.count(step) for old, text in edit.rewritten())


def _may_do_the_job_of(new_line: Edit, edit: Edit) -> bool:
    """One that is close by; or a likely one of a line that sets the same thing."""
    if edit.adds_a_line or edit.rank > Rank.UNLIKELY:
        return False
    is_likely = edit.rank <= Rank.LIKELY
    reach = 3 if is_likely or edit.moves_a_line else 1
    sets_the_same = _line_of(edit).split()[:1] == new_line.replacement.split()[:1]
    return abs(edit.line - new_line.line) <= reach or (is_likely and sets_the_same)
