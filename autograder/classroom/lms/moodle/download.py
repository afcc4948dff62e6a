"""Moodle: `NAME_NUMBER_assignsubmission_file`, as a folder or before each file's name."""

import re
from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from autograder.classroom.lms.handin import Claim, Handin
from autograder.classroom.roster.people import Identity
from autograder.submission.files.entries import Entry

_ENTRY = re.compile(
    r"(?P<name>.+?)(?:_(?P<number>\d+))?_assignsubmission_[a-z]+(?:_(?P<file>.*))?", re.DOTALL
)
# Nothing but its name marks a group, and its number must not be taken for a participant's.
_GROUP = re.compile(r"(group|team|grupo|gruppe|groupe|équipe) ?(\d+|[a-z])", re.IGNORECASE)
_GROUP_AND_MEMBER = re.compile(r"(.+)-.+ .+|(.+)-.+")

_Owner = tuple[str, str]
"""The name and the number on a folder."""


def claims(entries: list[Entry]) -> Iterator[Claim]:
    parts = []
    files: dict[_Owner, list[Entry]] = defaultdict(list)
    for entry in entries:
        if match := _ENTRY.fullmatch(entry.name):
            owner = match["name"], match["number"] or ""
            own = [replace(entry, name=match["file"])] if match["file"] else entry.contents()
            files[owner] += own
            parts.append((entry, owner, own))
    teams = _older_teams(files)
    for entry, (name, number), own in parts:
        is_group = not number or _GROUP.fullmatch(name) is not None
        group = Identity(key=f"group-{number or name}", name=name)
        who, *others = teams.get(number) or [group if is_group else _participant(name, number)]
        handin = Handin(
            who=who,
            feedback_id=number,
            is_group=is_group or bool(others),
            co_submitters=others,
            attempts=[own if is_group or who.key == number else []],
        )
        yield entry, handin


def _participant(name: str, number: str) -> Identity:
    shown = f"{name} {number}" if name == "Participant" else name
    return Identity(key=number, name=shown, lms_id=number)


def _older_teams(files: dict[_Owner, list[Entry]]) -> dict[str, list[Identity]]:
    """By participant. Older releases repeat a group's files as `GROUP-MEMBER` for each member."""
    starts = {
        owner: match[1] or match[2]
        for owner in files
        if (match := _GROUP_AND_MEMBER.fullmatch(owner[0]))
    }
    same_files: dict[frozenset[tuple[str, int]], list[_Owner]] = defaultdict(list)
    for owner in starts:
        # Jean-Luc is no member of a group Jean, unless every name in the class has that form.
        if len(starts) == len(files) or _GROUP.fullmatch(owner[0].partition("-")[0]):
            same_files[frozenset((file.name, file.size) for file in files[owner])].append(owner)
    teams: dict[str, list[Identity]] = {}
    for owners in same_files.values():
        for group in sorted({starts[owner] for owner in owners}, key=len):
            team = [
                _participant(name.removeprefix(f"{group}-"), number)
                for name, number in owners
                if name.startswith(f"{group}-") and number not in teams
            ]
            if _GROUP.fullmatch(group) or len(team) > 1:
                teams |= {member.key: team for member in team}
    return teams
