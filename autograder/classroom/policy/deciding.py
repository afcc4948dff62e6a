"""Applying the policy to each team, so that every student has a Grade."""

from collections import defaultdict
from datetime import datetime

from autograder.classroom.marking.combining import combine
from autograder.classroom.marking.marks import MarkRow
from autograder.classroom.marking.versions import Versions
from autograder.classroom.policy.grades import Grade
from autograder.classroom.policy.lateness import Lateness, LatePolicy
from autograder.classroom.policy.options import Policy
from autograder.classroom.policy.overrides import Override
from autograder.classroom.policy.partners import Team
from autograder.classroom.records import GradedHandin
from autograder.classroom.roster.enrolment import doubt
from autograder.classroom.roster.people import Identity, slug
from autograder.classroom.rubric import Rubric


def decide_grades(
    teams: list[Team], policy: Policy, rubric: Rubric, versions: Versions
) -> list[Grade]:
    marks_of: dict[str, list[MarkRow]] = defaultdict(list)
    for mark in policy.marks:
        marks_of[mark.student].append(mark)
    grades = []
    reports: set[str] = set()
    for team in teams:
        entry, submitted_at, lateness = _best_handin(team, policy.late)
        for student in team.students:
            # Someone who was only named has agreed to nothing, so their rows stay their own.
            keys = dict.fromkeys(one.who.key for one in [student, *team.authors])
            override = next(filter(None, map(policy.overrides.get, keys)), Override())
            marks = [mark for key in keys for mark in marks_of[key]]
            has_report = entry or marks or override.reasons
            grade = Grade(
                student=student,
                rubric=rubric,
                entry=entry,
                partners=[other.who for other in team.students if other is not student],
                submitted_at=submitted_at,
                lateness=policy.late.charge(student, lateness),
                marking=combine(marks, entry.version if entry else "", versions),
                override=override,
                machine_fault=team.machine_fault,
                report=_report_name(student.who, reports) if has_report else "",
            )
            grades.append(grade)
    return sorted(grades, key=lambda grade: (grade.who.label.casefold(), grade.who.key))


def _best_handin(
    team: Team, policy: LatePolicy
) -> tuple[GradedHandin | None, datetime | None, Lateness]:
    """The best one after lateness, under the longest extension of those who handed in."""
    choices = []
    for author in team.authors:
        entry = author.entry
        assert entry is not None
        time = policy.submitted_at([one for one in team.authors if one.entry is entry])
        verdicts = [policy.judge(one, time, entry.marked_late) for one in team.authors]
        lateness = policy.charge(author, min(verdicts, key=lambda verdict: verdict.days))
        worth = max(0, entry.result.score - lateness.penalty) if entry.result else -1
        choices.append(((worth, -lateness.days), entry, time, lateness))
    if not choices:
        return None, None, Lateness()
    _, best, time, lateness = max(choices, key=lambda choice: choice[0])
    if len({entry.version for _, entry, _, _ in choices}) > 1:
        text = f"Partners handed in different files. The better one counts, from {best.who}."
        doubt(team.students, text)
    for named in team.students:
        if lateness.penalty and not named.entry and named.who.key in policy.extensions:
            text = f"Late. Only {named.who} has an extension, and did not hand in the file."
            doubt(team.students, text)
    return best, time, lateness


def _report_name(who: Identity, taken: set[str]) -> str:
    stem = "-".join(filter(None, dict.fromkeys([slug(who.name), slug(who.key)]))) or "student"
    name, count = f"{stem}.html", 1
    while name in taken:
        count += 1
        name = f"{stem}-{count}.html"
    taken.add(name)
    return name
