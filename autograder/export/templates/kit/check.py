"""Check your work: `python check.py`. The first time, this installs what it needs into .venv."""

import sys

del sys.path[0]  # or a file of yours called random.py would be taken for Python's own

import os  # noqa: E402
import shlex  # noqa: E402
import shutil  # noqa: E402
import subprocess  # noqa: E402
from pathlib import Path  # noqa: E402

KIT = Path(__file__).resolve().parent
VENV = KIT / ".venv"
WINDOWS = sys.platform == "win32"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
COMMANDS = ("grade", "run", "memcheck")
NOTEBOOK_PACKAGES = ["jupyterlab", "matplotlib"]
# Set this where Python already has what requirements.txt lists.
READY = "LINKDECK_NO_VENV"


def main() -> int:
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("This needs Python 3.10 or later, and yours is " + sys.version.split()[0] + ".")
    arguments = sys.argv[1:]
    os.environ.setdefault("LINKDECK_COMMAND", quoted([python_as_typed(), sys.argv[0]]))
    if arguments[:1] == ["notebooks"]:
        return open_notebooks(arguments[1:])
    if os.environ.get(READY):
        return run_engine(arguments)
    set_up([])
    return subprocess.call([str(PYTHON), __file__, *arguments], env={**os.environ, READY: "1"})


def run_engine(arguments: "list[str]") -> int:
    sys.path.insert(0, str(KIT))
    import autograder  # noqa: F401

    del sys.path[0]
    from autograder.cli.main import main as engine

    if not arguments or arguments[0] not in COMMANDS:
        arguments = ["grade", *arguments]
    if not arguments[1:] or (arguments[0] == "grade" and arguments[1].startswith("-")):
        arguments.insert(1, nearby(KIT / next((KIT / "skeleton").glob("*.py")).name))
    if Path.cwd().resolve() != KIT and "--course" not in arguments:
        arguments += ["--course", nearby(KIT)]
    return int(engine(arguments, prog_name=os.environ["LINKDECK_COMMAND"]))


def open_notebooks(options: "list[str]") -> int:
    if not (KIT / "notebooks").is_dir():
        sys.exit("This kit has no notebooks.")
    set_up(NOTEBOOK_PACKAGES)
    # Notebooks import the engine from the kit, wherever the kit is moved to.
    for packages in VENV.glob("Lib/site-packages" if WINDOWS else "lib/*/site-packages"):
        (packages / "kit.pth").write_text(os.path.relpath(KIT, packages) + "\n")
    lab = [str(PYTHON), "-m", "jupyterlab", *options]
    return subprocess.call(lab, cwd=KIT / "notebooks")


def set_up(more: "list[str]") -> None:
    """Make .venv and install into it, unless an earlier run has done all of that."""
    record = VENV / "installed.txt"
    installed = record.read_text().splitlines() if record.exists() and PYTHON.exists() else []
    wanted = (KIT / "requirements.txt").read_text().splitlines() + more
    if set(wanted) <= set(installed):
        return
    print("Setting up, just this once. It may take a minute...", file=sys.stderr, flush=True)
    problem = "Could not make .venv. On Debian and Ubuntu, run `sudo apt install python3-venv`."
    if not PYTHON.exists():
        for link in VENV.glob("bin/python*"):  # to a Python that is gone
            link.unlink()
        step([sys.executable, "-I", "-m", "venv", "--without-pip", str(VENV)], problem)
    if not installed:
        step([str(PYTHON), "-I", "-m", "ensurepip"], problem)
    pip = [str(PYTHON), "-I", "-m", "pip", "install", "--disable-pip-version-check"]
    advice = "Check your internet connection, and try again."
    step([*pip, "-r", str(KIT / "requirements.txt"), *more], "Could not install. " + advice)
    record.write_text("\n".join(installed + wanted))


def step(command: "list[str]", problem: str) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        last_words = (done.stderr or done.stdout).strip().splitlines()[-3:]
        print(*last_words, problem, sep="\n", file=sys.stderr)
        sys.exit(2)


def python_as_typed() -> str:
    """The word that starts this Python, for the commands that reports suggest."""
    path = Path(sys.executable)
    name = path.stem if WINDOWS else path.name
    found = shutil.which(name)
    if WINDOWS and not (found and Path(found) == path) and shutil.which("py"):
        return "py"
    return name if found else str(path)


def nearby(path: Path) -> str:
    here = Path.cwd().resolve()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def quoted(words: "list[str]") -> str:
    return subprocess.list2cmdline(words) if WINDOWS else shlex.join(words)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
