"""The packages that a kit carries, copied from the staff's own installation, with their licences.

Only pure Python is taken. Where a package has compiled speed-ups, it has the source beside them.
"""

import re
from importlib import metadata
from itertools import count
from pathlib import Path

from packaging.specifiers import SpecifierSet

from autograder.errors import UserError
from autograder.export.contents import Files, files_in, gather, under

_OLDEST_MINOR = 10
_NAMES = [
    *("chardet", "click", "jinja2", "markupsafe"),
    *("pytest", "pytest-timeout", "iniconfig", "packaging", "pluggy", "pygments"),
    *("exceptiongroup", "tomli", "typing-extensions"),  # for pytest on Python 3.10
    "colorama",  # for pytest on Windows
]
_STAND_IN = Path(__file__).with_name("pure_msgspec")
_LEFT_OUT = re.compile(
    r"""\.(so|pyd|dylib|pyc|pyi|c)$
    | ^\.\./ | training_metadata
    | \.dist-info/(?!METADATA|licenses/|LICEN[CS]E|COPYING|NOTICE|AUTHORS)
    | ^pygments/lexers/(?!(__init__|_mapping|diff|python|special)\.py)  # 250 other languages
    """,
    re.VERBOSE,
)


def packages() -> Files:
    files = under("msgspec", gather(_STAND_IN, files_in(_STAND_IN)))
    for name in _NAMES:
        paths = {path.as_posix(): path for path in _installed(name).files or ()}
        files |= {n: path.read_binary() for n, path in paths.items() if not _LEFT_OUT.search(n)}
    return under("packages", files)


def oldest_python() -> str:
    """The oldest version that the engine and all of the packages run on."""
    needs = [SpecifierSet(_installed(name).metadata["Requires-Python"] or "") for name in _NAMES]
    return next(f"3.{n}" for n in count(_OLDEST_MINOR) if all(f"3.{n}.99" in s for s in needs))


def _installed(name: str) -> metadata.Distribution:
    package = next(iter(metadata.distributions(name=name)), None)
    if package is None or not package.files:
        advice = f"Run `pip install --force-reinstall {name}`, and try again."
        raise UserError(f"The kit needs a copy of {name}, which pip has not installed. {advice}")
    return package
