"""Every program of the corpus loses points where its mistake is, and nowhere else.

LINKDECK_BACKEND=spawn sends the corpus through the back end of Windows and macOS.
"""

from functools import cache

import pytest

from autograder.grading.grader import open_grader
from autograder.submission.submission import Submission
from tests.corpus.overlay import COURSE, cases

CASES = {(name, key): case for name in COURSE.assignments for key, case in cases(name).items()}
BATCH = 20


@cache
def graded(keys):
    assignment = COURSE.assignment(keys[0][0])
    sources = [CASES[key].source(assignment.name) for key in keys]
    submissions = [Submission.of_source(assignment, s) for s in sources]
    with open_grader(assignment) as grader:
        return dict(zip(keys, map(grader.grade, submissions), strict=True))


def group_of(key):
    return f"{key[0]}-{list(CASES).index(key) // BATCH}"


@pytest.fixture
def result(request, key):
    """Neighbours are graded together, since starting a grader costs more than a grade."""
    selected = [i.callspec.params["key"] for i in request.session.items if i.path == request.path]
    return graded(tuple(other for other in selected if group_of(other) == group_of(key)))[key]


@pytest.mark.parametrize(
    "key",
    [pytest.param(k, id="-".join(k), marks=pytest.mark.xdist_group(group_of(k))) for k in CASES],
)
def test_loses_points_only_where_the_mistake_is(key, result):
    case = CASES[key]
    failed = [check for check in result.checks if check.status != "passed"]
    summary = "\n".join(f"{check.id}: {check.message}" for check in failed)
    assert {check.function for check in failed} == set(case.loses), summary
    assert sum(deduction.points for deduction in result.deductions) == case.deducted
    lost = result.max_score - result.score
    assert (lost <= case.most) if case.loses else (lost <= case.deducted), summary
    if case.findings:
        assert len(result.findings) == case.findings, summary
    if case.mistake:
        assert case.mistake in {check.mistake for check in failed}, summary
    if case.says:
        texts = [f"{check.message} {check.hint} {check.step}" for check in failed]
        texts += [*result.notes, *(deduction.reason for deduction in result.deductions)]
        assert any(case.says in text for text in texts), texts
    source = ["", *result.source.split("\n")]
    assert case.blames in "".join(source[check.line or 0] for check in failed)
    assert case.seen in "".join(source[c.line or 0] + source[c.seen_at or 0] for c in failed)
