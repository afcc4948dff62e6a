"""Who is who, when an LMS, a roster and a student each spell a name their own way."""

import difflib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from autograder.classroom.tables import Row


class Identity(Struct, frozen=True, kw_only=True, omit_defaults=True):
    key: str
    """Unique in the class."""
    name: str = ""
    lms_id: str = ""
    login: str = ""
    email: str = ""
    sid: str = ""
    alias: str = ""
    """The name in the download, where the roster has another."""

    @property
    def label(self) -> str:
        return self.name or self.key

    def __str__(self) -> str:
        return self.key if self.label == self.key else f"{self.name} ({self.key})"


class Directory:
    """Finds people by an id, a login, an address or a name. Never by a near miss."""

    def __init__(self, people: Iterable[Identity]) -> None:
        self._people = {person.key: person for person in people}
        self._index: dict[tuple[str, str], list[Identity]] = defaultdict(list)
        for person in self._people.values():
            names = [_words(person.name), _words(person.alias)]
            ids = (person.key, person.lms_id, person.login, person.email, person.sid)
            entries = {
                *(("id", _id(text)) for text in ids),
                ("mailbox", _id(person.email.partition("@")[0])),
                *(("name", " ".join(words)) for words in names),
                *(("letters", run) for words in names for run in _rotations(words)),
            }
            for entry in entries:
                if entry[1]:
                    self._index[entry].append(person)

    def by_id(self, text: str) -> list[Identity]:
        return self._first([("id", _id(text)), ("mailbox", _id(text))])

    def by_name(self, text: str) -> list[Identity]:
        words = _words(text)
        runs = [("letters", run) for run in _rotations(words)]
        return self._first([("name", " ".join(words)), *runs])

    def find(self, text: str) -> list[Identity]:
        """All whom `text` fits equally well. It may have the form `Name (id)`."""
        if text in self._people:
            return [self._people[text]]
        found = self.by_id(text) or self.by_name(text)
        if not found and (parts := re.fullmatch(r"([^(<]*)[(<]([^(<]*)[)>]", text.strip())):
            return self.by_id(parts[2]) or self.by_name(parts[1])
        return found

    def why_not_one(self, text: str) -> str:
        if found := self.find(text):
            return f"{text!r} could be {' or '.join(map(str, found))}. Give the id."
        labels = [person.label for person in self._people.values()]
        close = difflib.get_close_matches(text, labels, n=1)
        hint = f" Did you mean {close[0]!r}?" if close else ""
        return f"there is no student {text!r} in the download or the roster.{hint}"

    def named_in(self, row: Row, text: str) -> Identity:
        if len(found := self.find(text)) != 1:
            raise row.error(self.why_not_one(text))
        return found[0]

    def _first(self, entries: list[tuple[str, str]]) -> list[Identity]:
        return next((self._index[entry] for entry in entries if entry in self._index), [])


def resembles(text: str, person: Identity) -> bool:
    """Whether `text` shares a name with the person, as Ada O. does with aokafor-ada."""
    known = "".join(_words(f"{person.key} {person.name} {person.login}"))
    return any(len(word) > 2 and word in known for word in _words(text))


def slug(text: str) -> str:
    """Letters and digits only, for a file name on any system."""
    return "-".join(_words(text)).encode()[:80].decode(errors="ignore")


def _id(text: str) -> str:
    # Spreadsheets drop leading zeros, and some add a decimal part.
    text = text.strip().casefold()
    number = re.fullmatch(r"0*(\d+)([.,]0+)?", text)
    return number[1] if number else text


def _words(name: str) -> list[str]:
    """Given names first, without case, accents or punctuation."""
    family, _, given = name.partition(",")
    letters = unicodedata.normalize("NFKD", f"{given} {family}".casefold())
    plain = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")
    return re.findall(r"[^\W_]+", plain)


def _rotations(words: list[str]) -> list[str]:
    # Canvas writes Ada Okafor as okaforada.
    return ["".join(words[n:] + words[:n]) for n in range(min(len(words), 10))]
