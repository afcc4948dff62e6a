"""Joining the download with the roster, so that each student has one row."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from msgspec.structs import replace

from autograder.classroom.records import GradedHandin
from autograder.classroom.roster.people import Directory, Identity, resembles
from autograder.classroom.roster.reading import Member, Roster
from autograder.classroom.tables import heading_key

_NUMBERS_ONLY_USERS = {"Canvas"}
"""Where the number in a download is always a user's own id, and never a group's."""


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


_Spellings = dict[str, list[EnrolledStudent]]
"""The members of groups whose names differ only in case or punctuation, by exact name."""


def doubt(students: list[EnrolledStudent], text: str) -> None:
    for student in students:
        student.doubts.append(text)


def enrol(entries: list[GradedHandin], lms: str, roster: Roster | None) -> list[EnrolledStudent]:
    """Everyone in the download or on the roster, by name."""
    if roster is None:
        people = [(who, entry) for entry in entries for who in (entry.who, *entry.co_submitters)]
        return _in_order([EnrolledStudent(who, entry) for who, entry in people])
    listed = {one.who.key: EnrolledStudent(one.who, member=one) for one in roster.members}
    # Groups go by name, because in Moodle a group's number may equal some participant's.
    groups: dict[str, _Spellings] = defaultdict(lambda: defaultdict(list))
    for member in roster.members:
        for name in member.groups:
            groups[_group_key(name)][name].append(listed[member.who.key])
    personal = [entry for entry in entries if _group_key(entry.who.name) not in groups]
    unlisted = _give_to_students(personal, listed, lms, by_number=roster.lms == lms != "plain")
    for entry in entries:
        if spellings := groups.get(_group_key(entry.who.name)):
            unlisted += _give_to_group(entry, spellings)
    for student in listed.values():
        if student.entry and student.member:
            student.doubts += student.member.doubts
    return _in_order([*unlisted, *listed.values()])


def _give_to_students(
    entries: list[GradedHandin], listed: dict[str, EnrolledStudent], lms: str, by_number: bool
) -> list[EnrolledStudent]:
    """Returns those who do not fit exactly one of the `listed`."""
    directory = Directory(student.who for student in listed.values())
    shortened = _without_shared_ends([entry.who.key for entry in entries if not entry.who.lms_id])
    claims = [
        (who, entry, _fits(who, directory, lms, by_number, shortened[who.key]))
        for entry in entries
        for who in (entry.who, *entry.co_submitters)
    ]
    rivals = Counter(found[0].key for _, _, found in claims if len(found) == 1)
    unlisted = []
    for who, entry, found in claims:
        if len(found) != 1 or rivals[found[0].key] > 1:
            unlisted.append(EnrolledStudent(who, entry, unlisted=_unlisted(found)))
            continue
        student = listed[found[0].key]
        is_named_alike = found[0] in directory.by_name(who.name) or resembles(who.name, found[0])
        if by_number and lms not in _NUMBERS_ONLY_USERS and not is_named_alike:
            student.doubts.append(
                f"Only the number matches: the download calls this {who.name!r}. "
                "If that is a group, the grade is not this student's."
            )
        student.who, student.entry = _merged(who, student.who), entry
    return unlisted


def _give_to_group(entry: GradedHandin, spellings: _Spellings) -> list[EnrolledStudent]:
    """Each member who has no work gets the group's. Returns the group itself if nobody does."""
    entry.is_group = True
    names = [entry.who.name] if entry.who.name in spellings else list(spellings)
    if len(names) > 1:
        why = f"On the roster this could be the group {' or '.join(names)}."
        return [EnrolledStudent(entry.who, entry, unlisted=why)]
    if not (sharing := [student for student in spellings[names[0]] if student.entry is None]):
        return [EnrolledStudent(entry.who, entry, unlisted="Each member also handed in alone.")]
    for student in sharing:
        student.entry = entry
    return []


def _group_key(name: str) -> str:
    """An LMS drops the punctuation from a group's name, or changes it."""
    return heading_key(name) or name


def _without_shared_ends(names: list[str]) -> dict[str, list[str]]:
    """Each name without a start or an end that most names have: `ada` for `hw1-ada`."""
    cuts = []
    for name in names:
        for gap in re.finditer(r"[-_. ]+", name):
            start, end = name[: gap.start()], name[gap.end() :]
            cuts += [(name, f"{start}*", end), (name, f"*{end}", start)]
    uses = Counter(dropped for _, dropped, _ in cuts)
    shortened = defaultdict(list)
    for name, dropped, rest in sorted(cuts, key=lambda cut: -len(cut[2])):
        if 2 * uses[dropped] > len(names):
            shortened[name].append(rest)
    return shortened


def _fits(
    who: Identity, roster: Directory, lms: str, by_number: bool, shortened: list[str]
) -> list[Identity]:
    numbered = [one for one in roster.by_id(who.lms_id) if one.lms_id == who.lms_id]
    if by_number and who.lms_id:
        return numbered
    # A roster from elsewhere may hold other numbers under `id`, so a name counts for more.
    for text in (who.email, who.sid, who.login, "" if who.lms_id else who.key):
        if found := roster.by_id(text):
            return found
    named = roster.by_name(who.name) or next(filter(None, map(roster.find, shortened)), [])
    if both := [one for one in named if one in numbered]:
        return both
    return named or (numbered if lms in _NUMBERS_ONLY_USERS else [])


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
