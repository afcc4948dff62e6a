"""The grade of each student: automatic marks, then partners, lateness and overrides."""

from dataclasses import dataclass
from datetime import datetime

from autograder.classroom.policy.lateness import Lateness, LatePolicy
from autograder.classroom.policy.overrides import Override
from autograder.classroom.records import GradedHandin, ResultSummary, Status
from autograder.classroom.roster.enrolment import EnrolledStudent, doubt
from autograder.classroom.roster.people import Identity, slug


@dataclass(frozen=True)
class Grade:
    student: EnrolledStudent
    entry: GradedHandin | None
    """The hand-in that counts, which may be a partner's."""
    partners: list[Identity]
    submitted_at: datetime | None
    lateness: Lateness
    override: Override | None
    report: str
    """The name of the student's page in reports/. Empty if there is nothing to tell."""

    @property
    def who(self) -> Identity:
        return self.student.who

    @property
    def result(self) -> ResultSummary | None:
        return self.entry.result if self.entry else None

    @property
    def automatic(self) -> float | None:
        return self.result.score if self.result else None

    @property
    def functions(self) -> dict[str, float]:
        automatic = self.result.functions if self.result else {}
        return automatic | (self.override.functions if self.override else {})

    @property
    def score(self) -> float | None:
        """None is not 0: nobody has marked this student."""
        override = self.override or Override()
        if override.score is not None:
            earned = override.score
        elif self.result or override.functions:
            before = self.result.functions if self.result else {}
            gain = sum(new - before.get(name, 0) for name, new in override.functions.items())
            earned = max(0.0, (self.automatic or 0) + gain - self.lateness.penalty)
        else:
            return None
        return round(max(0.0, earned + override.adjustment), 2)

    @property
    def late_penalty(self) -> float:
        settled = self.override is not None and self.override.score is not None
        return 0 if settled or self.score is None else self.lateness.penalty

    @property
    def status(self) -> Status:
        if self.score is not None:
            return "graded"
        return "could not be graded" if self.entry else "missing"

    @property
    def doubts(self) -> list[str]:
        """Why a person should look. Setting the score settles all but who the student is."""
        if self.override and self.override.score is not None:
            return [self.student.unlisted] if self.student.unlisted else []
        doubts = [self.student.unlisted, *self.student.doubts, self.lateness.doubt]
        if self.entry and self.score is None:
            doubts.insert(0, self.entry.problem)
        if self.entry and self.result and self.entry.rivals:
            rivals = ", ".join(self.entry.rivals)
            doubts.append(f"Graded {self.result.file}, but {rivals} could have been meant.")
        if self.override and self.score is None:
            doubts.append("There is no score to adjust. Set `points` in the overrides.")
        return list(filter(None, doubts))


def decide_grades(
    teams: list[list[EnrolledStudent]], policy: LatePolicy, overrides: dict[str, Override]
) -> list[Grade]:
    grades = []
    reports: set[str] = set()
    for team in teams:
        entry, submitted_at, lateness = _counted(team, policy)
        # Someone who was only named has agreed to nothing, so their override stays their own.
        authors = [student.who.key for student in team if student.entry]
        team_override = next((overrides[key] for key in authors if key in overrides), None)
        for student in team:
            override = overrides.get(student.who.key, team_override)
            partners = [other.who for other in team if other is not student]
            report = _report_name(student.who, reports) if entry or override else ""
            grades.append(Grade(student, entry, partners, submitted_at, lateness, override, report))
    return sorted(grades, key=lambda grade: (grade.who.label.casefold(), grade.who.key))


def _counted(
    team: list[EnrolledStudent], policy: LatePolicy
) -> tuple[GradedHandin | None, datetime | None, Lateness]:
    """The best hand-in after lateness, under the longest extension of those who handed in."""
    authors = [student for student in team if student.entry]
    choices = []
    for author in authors:
        if entry := author.entry:
            time = entry.submitted_at or (author.member.submitted_at if author.member else None)
            verdicts = [policy.judge(one.who.key, time, entry.marked_late) for one in authors]
            lateness = min(verdicts, key=lambda verdict: verdict.days)
            worth = max(0, entry.result.score - lateness.penalty) if entry.result else -1
            choices.append((worth, entry, time, lateness))
    if not choices:
        return None, None, Lateness()
    _, best, time, lateness = max(choices, key=lambda choice: choice[0])
    if len({entry.result and entry.result.sha256 for _, entry, _, _ in choices}) > 1:
        doubt(team, f"Partners handed in different files. The better one counts, from {best.who}.")
    for named in team:
        if lateness.penalty and not named.entry and named.who.key in policy.extensions:
            doubt(team, f"Late. Only {named.who} has an extension, and did not hand in the file.")
    return best, time, lateness


def _report_name(who: Identity, taken: set[str]) -> str:
    stem = "-".join(filter(None, dict.fromkeys([slug(who.name), slug(who.key)]))) or "student"
    name, count = f"{stem}.html", 1
    while name in taken:
        count += 1
        name = f"{stem}-{count}.html"
    taken.add(name)
    return name
