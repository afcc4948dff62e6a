"""What is said once about a whole run, because it concerns more than one student."""

from autograder.classroom.outcome import ClassOutcome
from autograder.report.text import count


def find_warnings(outcome: ClassOutcome) -> list[str]:
    finders = (_weak_isolation, _older_course, _unknown_times, _wrong_roster)
    return [warning for find in finders if (warning := find(outcome))]


def _weak_isolation(outcome: ClassOutcome) -> str:
    levels = {grade.result.isolation for grade in outcome.grades if grade.result} - {"landlock"}
    if not levels:
        return ""
    return (
        f"Student code ran with weaker isolation ({', '.join(sorted(levels))}), because Landlock "
        "is not fully available here. It may have been able to read and change your files."
    )


def _older_course(outcome: ClassOutcome) -> str:
    current = outcome.assignment.fingerprint
    older = sum(grade.result.course != current for grade in outcome.grades if grade.result)
    if not older:
        return ""
    return (
        f"An earlier version of the course graded {count(older, 'student')}. "
        "Run without --student to grade everyone alike."
    )


def _unknown_times(outcome: ClassOutcome) -> str:
    late, lms = outcome.policy.late, outcome.download.lms
    handed_in = [grade for grade in outcome.grades if grade.entry]
    timeless = sum(grade.submitted_at is None for grade in handed_in)
    if lms == "Canvas":  # It marks who is late.
        return ""
    if (late.per_day or late.extensions) and not late.due:
        return "There is no --due, so nobody counts as late."
    if not late.due or not timeless:
        return ""
    remedy = " Moodle's grading worksheet as --roster has them." if lms == "Moodle" else ""
    return f"No hand-in time is known for {count(timeless, 'student')}: taken as on time.{remedy}"


def _wrong_roster(outcome: ClassOutcome) -> str:
    students = [grade.student for grade in outcome.grades]
    if outcome.roster is None or any(student.entry and student.member for student in students):
        return ""
    return "No hand-in fits anyone on the roster. Is it for another class or another assignment?"
