"""What is said once about a whole run, because it concerns more than one student."""

from autograder.classroom.outcome import ClassOutcome
from autograder.report.text import count


def find_warnings(outcome: ClassOutcome) -> list[str]:
    finders = (_weak_isolation, _older_course, _unknown_times, _canvas_late_policy, _wrong_roster)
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
    handed_in = [grade for grade in outcome.grades if grade.student.entry]
    with_due = [grade for grade in handed_in if late.due_for(grade.student)]
    if lms == "Canvas" and not late.times:  # Its download says who is late.
        return ""
    if not with_due and any([late.per_day, late.extensions, late.times, late.ledger, late.grace]):
        return "There is no --due, so no hand-in time is checked."
    if not (timeless := sum(not (one.submitted_at or one.lateness.days) for one in with_due)):
        return ""
    source = "Moodle's grading worksheet as --roster" if lms == "Moodle" else "--times"
    return (
        f"No hand-in time is known for {count(timeless, 'student')}, who count as on time. "
        f"Give {source}."
    )


def _canvas_late_policy(outcome: ClassOutcome) -> str:
    late = outcome.policy.late
    for_canvas = "Canvas" in (outcome.download.lms, outcome.roster and outcome.roster.lms)
    if not for_canvas or not (late.per_day or late.ledger):
        return ""
    return (
        "If Canvas's own late policy is on, Canvas takes points off these scores again. "
        "Turn it off in the gradebook's settings, or let Canvas alone charge for lateness."
    )


def _wrong_roster(outcome: ClassOutcome) -> str:
    students = [grade.student for grade in outcome.grades]
    if outcome.roster is None or any(student.entry and student.member for student in students):
        return ""
    return "No hand-in fits anyone on the roster. Is it for another class or another assignment?"
