"""The kit as a static web site, which runs the checks in the student's browser."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from autograder.course.layout import Assignment
from autograder.errors import UserError
from autograder.export.contents import (
    TEMPLATES,
    Files,
    course_files,
    engine,
    files_in,
    gather,
    template,
    under,
    with_modules,
    zipped,
)
from autograder.export.packages import packages
from autograder.export.secrecy import verify_public
from autograder.files import read_text
from autograder.grading.example_run import MAIN
from autograder.submission.files.limits import NOTEBOOK_BYTES
from autograder.submission.program.specification import Specification

_PYODIDE_FILES = ["pyodide-lock.json", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip"]


def site_files(assignment: Assignment) -> Files:
    """Verified to hold no secret. The site needs no other host."""
    from markdown_it import MarkdownIt

    kit = engine("browser.py") | course_files(assignment, secret=False)
    handout = read_text(assignment.handout)
    files = gather(assignment.handout.parent, files_in(assignment.figures))
    # The handout is searched as Markdown, since HTML's escapes would hide a match.
    verify_public(
        assignment.course, kit | files | gather(assignment.course.root, [assignment.handout])
    )
    files["index.html"] = template(
        "web/index.html",
        settings=assignment.settings,
        skeletons={p.name: read_text(p) for p in with_modules(assignment, assignment.skeleton)},
        handout=MarkdownIt("commonmark").enable("table").render(handout),
        can_play=Specification(assignment).has_function(MAIN),
        most_bytes=NOTEBOOK_BYTES,
    )
    files |= {"kit.zip": zipped(kit | packages()), "page.css": template("web/page.css")}
    return files | _built()


def _built() -> Files:
    """Our scripts bundled with the editor, and Pyodide, at the versions of package-lock.json."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(shutil.copytree(TEMPLATES / "web", Path(name, "web")))
        _npm(folder, "ci", "--prefer-offline", "--ignore-scripts", "--no-audit")
        _npm(folder, "run", "build")
        modules = folder / "node_modules"
        runtime = gather(modules / "pyodide", (modules / "pyodide" / n for n in _PYODIDE_FILES))
        licences = [template("web/licences.txt")] + [
            f"\n\n== {path.parent.relative_to(modules).as_posix()} ==\n\n{read_text(path)}".encode()
            for path in sorted(modules.glob("**/LICENSE"))
        ]
        scripts = gather(folder / "site", files_in(folder / "site"))
        return scripts | under("pyodide", runtime) | {"licences.txt": b"".join(licences)}


def _npm(folder: Path, *words: str) -> None:
    if (npm := shutil.which("npm")) is None:
        advice = "Install Node.js 18 or later, which has it, and try again."
        raise UserError(f"--web needs npm, to download Pyodide and the editor. {advice}")
    done = subprocess.run([npm, *words], cwd=folder, capture_output=True, errors="replace")
    if done.returncode:
        cause = "\n".join(done.stderr.strip().splitlines()[:8])
        raise UserError(f"`npm {words[0]}` failed, so nothing was written:\n{cause}")
