"""What a source defines and imports, read from its text so that it need not parse."""

import re

_TOP_LEVEL = re.compile(r"^(?=[^\s#)])", re.MULTILINE)
_DEF = re.compile(r"^[^\S\n]*def[^\S\n]+(\w+)", re.MULTILINE)
_HEADER = re.compile(r"[^(]*\([^)]*\)[^:\n]*:?")
_PROSE = re.compile(r'""".*?(?:"""|\Z)|\'\'\'.*?(?:\'\'\'|\Z)|#[^\n]*', re.DOTALL)
_PLACEHOLDER = re.compile(r"(pass|\.\.\.|return( None)?|raise NotImplementedError.*)?")
_IMPORT = re.compile(
    r"(?:^|[;:])[ \t]*"
    r"(?:from[ \t]+\.?(\w+)[\w.]*[ \t]+import|(?:from \. )?import[ \t]([\w \t,.]+))",
    re.MULTILINE,
)


def defined_functions(source: str) -> set[str]:
    return set(_DEF.findall(source))


def written_functions(source: str) -> set[str]:
    """The functions with more in them than a skeleton has."""
    _, *parts = _DEF.split(_PROSE.sub("", source))
    return {name for name, rest in zip(parts[::2], parts[1::2], strict=True) if _has_work(rest)}


def imported_modules(source: str) -> list[str]:
    found = []
    for single, several in _IMPORT.findall(source):
        found += [single] if single else re.findall(r"(?:^|,)\s*(\w+)", several)
    return list(dict.fromkeys(found))


def _has_work(after_name: str) -> bool:
    header = _HEADER.match(after_name)
    body = _TOP_LEVEL.split(after_name[header.end() if header else 0 :], maxsplit=1)[0]
    return not all(_PLACEHOLDER.fullmatch(line.strip()) for line in body.split("\n"))
