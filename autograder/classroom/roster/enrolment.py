"""Joining the download with the roster, so that each student has one row."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from msgspec.structs import replace

from autograder.classroom.records import GradedHandin
from autograder.classroom.roster.people import Directory, Identity
from autograder.classroom.roster.reading import Member, Roster
from autograder.classroom.tables import heading_key


@dataclass(eq=False)
class EnrolledStudent:
    who: Identity
    entry: GradedHandin | None = None
    """What they handed in, alone or in a group that the LMS knows of."""
    member: Member | None = None
    unlisted: str = ""
    """Why they have no place on the roster, if there is a roster."""
    doubts: list[str] = field(default_factory=list)
    """What else a person should look at."""


def doubt(students: list[EnrolledStudent], text: str) -> None:
    for student in students:
        student.doubts.append(text)


def enrol(entries: list[GradedHandin], lms: str, roster: Roster | None) -> list[EnrolledStudent]:
    """Everyone in the download or on the roster, by name."""
    members = roster.members if roster else []
    listed = {member.who.key: EnrolledStudent(member.who, member=member) for member in members}
    directory = Directory(member.who for member in members)
    groups: dict[str, list[EnrolledStudent]] = defaultdict(list)
    for member in members:
        if name := heading_key(member.group):
            groups[name].append(listed[member.who.key])

    by_number = roster is not None and roster.lms == lms != "plain"
    # Groups go by name, because in Moodle a group's number may equal some participant's.
    of_groups = [entry for entry in entries if heading_key(entry.who.name) in groups]
    claims = [
        (who, entry, _fits(who, directory, lms, by_number))
        for entry in entries
        if heading_key(entry.who.name) not in groups
        for who in (entry.who, *entry.co_submitters)
    ]
    rivals = Counter(found[0].key for _, _, found in claims if len(found) == 1)
    students = []
    for who, entry, found in claims:
        if len(found) == 1 and rivals[found[0].key] == 1:
            student = listed[found[0].key]
            student.who, student.entry = _merged(who, student.who), entry
        else:
            students.append(
                EnrolledStudent(who, entry, unlisted=_unlisted(found) if roster else "")
            )
    for entry in of_groups:
        sharing = [one for one in groups[heading_key(entry.who.name)] if one.entry is None]
        for student in sharing:
            student.entry = entry
        if not sharing:
            students.append(
                EnrolledStudent(entry.who, entry, unlisted="Each member also handed in alone.")
            )
    return _in_order([*students, *listed.values()])


def _fits(who: Identity, roster: Directory, lms: str, by_number: bool) -> list[Identity]:
    numbered = [one for one in roster.by_id(who.lms_id) if one.lms_id == who.lms_id]
    if by_number and who.lms_id:
        return numbered
    # A roster from elsewhere may hold other numbers under `id`, so a name counts for more.
    for text in (who.email, who.sid, who.login, "" if who.lms_id else who.key):
        if found := roster.by_id(text):
            return found
    named = roster.by_name(who.name)
    if both := [one for one in named if one in numbered]:
        return both
    return named or (numbered if lms == "Canvas" else [])


def _merged(handed_in: Identity, listed: Identity) -> Identity:
    return Identity(
        key=handed_in.key,
        name=listed.name or handed_in.name,
        alias=handed_in.name,
        lms_id=listed.lms_id or handed_in.lms_id,
        login=listed.login or handed_in.login,
        email=listed.email or handed_in.email,
        sid=listed.sid or handed_in.sid,
    )


def _unlisted(found: list[Identity]) -> str:
    if len(found) > 1:
        return f"On the roster this could be {' or '.join(map(str, found))}."
    if found:
        return f"Several hand-ins fit {found[0]} on the roster."
    return "Not on the roster."


def _in_order(students: list[EnrolledStudent]) -> list[EnrolledStudent]:
    """Sorted, and with no key twice: a roster's id may equal the LMS's id of someone else."""
    taken: set[str] = set()
    for student in sorted(students, key=lambda student: student.entry is None):
        while student.who.key in taken:
            student.who = replace(student.who, key=f"{student.who.key}+")
        taken.add(student.who.key)
    return sorted(students, key=lambda student: (student.who.label.casefold(), student.who.key))
