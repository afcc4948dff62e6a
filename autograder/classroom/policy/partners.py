"""Who shares a grade. Naming a classmate never takes or changes what that classmate handed in."""

from collections import defaultdict
from dataclasses import dataclass

from autograder.classroom.roster.enrolment import EnrolledStudent, doubt
from autograder.classroom.roster.people import Directory, resembles


@dataclass(frozen=True)
class Team:
    students: list[EnrolledStudent]
    machine_fault: str
    """What kept a hand-in from being graded: one of theirs, or that of a partner they named."""

    @property
    def authors(self) -> list[EnrolledStudent]:
        """Those who handed in. The others were only named."""
        return [student for student in self.students if student.entry]


def form_teams(students: list[EnrolledStudent], directory: Directory, size: int) -> list[Team]:
    """Every student in exactly one team, most of them alone. Disagreements become doubts."""
    by_key = {student.who.key: student for student in students}
    handed_in: dict[int, list[EnrolledStudent]] = defaultdict(list)
    for student in students:
        if student.entry:
            handed_in[id(student.entry)].append(student)

    claimed: dict[EnrolledStudent, frozenset[EnrolledStudent]] = {}
    for authors in handed_in.values():
        named = {by_key[key] for key in _named(authors, directory)}.difference(authors)
        if named and len(authors) + len(named) > size:
            doubt(authors, f"Names {_listed(named)} as partners, but at most {size} may share.")
            named = set()
        claimed.update(dict.fromkeys(authors, frozenset(named.union(authors))))

    claims: dict[EnrolledStudent, set[frozenset[EnrolledStudent]]] = defaultdict(set)
    for claim in claimed.values():
        for student in claim:
            claims[student].add(claim)

    teams: dict[EnrolledStudent, frozenset[EnrolledStudent]] = {}
    for authors in handed_in.values():
        claim = claimed[authors[0]]
        # Whoever handed in speaks for themselves. Whoever did not must be claimed by one team only.
        against = {
            one for one in claim if (claimed[one] != claim if one.entry else len(claims[one]) > 1)
        }
        for other in sorted(against, key=lambda one: one.who.key):
            _disagree(authors, other)
        team = frozenset(authors) if against else claim
        teams.update(dict.fromkeys(team, team))
    grouped: dict[frozenset[EnrolledStudent], list[EnrolledStudent]] = defaultdict(list)
    for student in students:
        grouped[teams.get(student, frozenset([student]))].append(student)
    return [
        Team(team, _machine_fault([other for one in team for other in claimed.get(one, ())]))
        for team in grouped.values()
    ]


def _machine_fault(students: list[EnrolledStudent]) -> str:
    entries = [student.entry for student in students if student.entry]
    return min((entry.problem for entry in entries if entry.machine_fault), default="")


def _named(authors: list[EnrolledStudent], directory: Directory) -> list[str]:
    entry = authors[0].entry
    names = entry.result.partners if entry and entry.result else []
    found = {name: [person.key for person in directory.find(name)] for name in names}
    unclear = [name for name in found if len(found[name]) != 1]
    for author in authors:
        # Students spell their own name as they like.
        own = [name for name in unclear if resembles(name, author.who)]
        if own and [author.who.key] not in found.values():
            unclear.remove(own[0])
    for name in unclear:
        problem = "fits several students" if found[name] else "is not in the download or roster"
        doubt(authors, f"Names {name!r} as a partner, who {problem}.")
    return [keys[0] for keys in found.values() if len(keys) == 1]


def _disagree(authors: list[EnrolledStudent], other: EnrolledStudent) -> None:
    if other.entry:
        doubt(authors, f"Partners disagree: names {other.who}, whose own hand-in does not match.")
        doubt([other], f"Partners disagree: named by {_listed(authors)}. Each keeps their grade.")
    else:
        doubt(authors, f"Partners disagree: names {other.who}, whom another hand-in names too.")
        doubt([other], f"Partners disagree: named by {_listed(authors)} and by another hand-in.")


def _listed(students: list[EnrolledStudent] | set[EnrolledStudent]) -> str:
    return " and ".join(sorted(str(student.who) for student in students))
