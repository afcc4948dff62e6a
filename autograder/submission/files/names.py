"""What a file's name says about it."""

import re

_CODE = re.compile(r"\.(py[w3]?|ipynb)(\.(py|txt|json|ipynb))*\s*$", re.IGNORECASE)
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_COPY_NUMBER = re.compile(r"( ?\(\d+\)|-\d+)(?=\.py$)")
_SET_ASIDE = {"backup", "backups", "bak", "copy", "draft", "old", "test", "tests"}

_KINDS = {
    "a PDF": "pdf",
    "a word processor's document": "doc docx odt pages rtf",
    "a picture": "gif heic jpeg jpg png",
    "a web page or an online text entry": "htm html",
    "an archive other than a zip": "7z bz2 gz rar tar tgz xz",
    "compiled Python": "pyc",
    "a shortcut": "lnk url webloc",
}
_KIND_OF_SUFFIX = {suffix: kind for kind, suffixes in _KINDS.items() for suffix in suffixes.split()}


def is_code(name: str) -> bool:
    return _CODE.search(name) is not None


def may_be_code(name: str) -> bool:
    return is_code(name) or "." not in name or name.lower().endswith(".txt")


def kind_of(name: str) -> str:
    """What a file that is handed in by mistake is, such as "a PDF"; else nothing."""
    return _KIND_OF_SUFFIX.get(name.rpartition(".")[2].lower(), "") if "." in name else ""


def stem(name: str) -> str:
    """`j.doe` of `j.doe.py.txt` or `j.doe.zip`."""
    return _CODE.sub("", name) if is_code(name) else name.rpartition(".")[0] or name


def is_named_for(name: str, expected: str) -> bool:
    """`JD_LinkedList (2).py` is named for `linked_list.py`; `unlinked_list.py` is not."""
    words, wanted = _words(stem(name)), "".join(_words(stem(expected)))
    return any(
        "".join(words[start:end]) == wanted
        for start in range(len(words))
        for end in range(start + 1, min(start + len(wanted), len(words)) + 1)
    )


def is_set_aside(path: str) -> bool:
    return not _SET_ASIDE.isdisjoint(_words(path))


def without_copy_number(name: str) -> str:
    return _COPY_NUMBER.sub("", name)


def numbers_in(name: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"[0-9]{1,18}", name)]


def _words(text: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(text[-255:])]
