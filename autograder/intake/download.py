"""Reading a whole class's download."""

from pathlib import Path

from autograder.intake.handin import Download, Handin


def read_download(path: Path) -> Download:
    """Who handed in what, in a folder with one folder or file a student."""
    handins = [Handin(key=item.stem, name=item.stem, path=item) for item in sorted(path.iterdir())]
    return Download("plain", handins, [])
