"""`python check.py notebooks`: the one command of a kit that downloads something."""

import os
import subprocess
import sys
from pathlib import Path

import click

from autograder.errors import UserError

_PACKAGES = ["jupyterlab", "matplotlib"]


def open_notebooks(kit: Path, options: list[str]) -> int:
    if not (kit / "notebooks").is_dir():
        raise UserError("This kit has no notebooks.")
    venv = kit / ".venv"
    python = venv / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not ((venv / "ready").exists() and python.exists()):
        _install(venv, python)
    return subprocess.call([python, "-m", "jupyterlab", *options], cwd=kit / "notebooks")


def _install(venv: Path, python: Path) -> None:
    if not os.access(venv.parent, os.W_OK):
        raise UserError(f"{venv.parent} is read-only. Copy the kit into a folder of your own.")
    click.echo("Downloading JupyterLab, just this once. It may take a few minutes...", err=True)
    _step(
        [sys.executable, "-I", "-m", "venv", "--clear", venv],
        "Could not make .venv. On Debian and Ubuntu, run `sudo apt install python3-venv`.",
    )
    _step(
        [python, "-I", "-m", "pip", "install", "--disable-pip-version-check", *_PACKAGES],
        "Could not install JupyterLab. Check your internet connection, and try again.",
    )
    (venv / "ready").touch()


def _step(command: list[str | Path], problem: str) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        last_words = (done.stderr or done.stdout).strip().splitlines()[-3:]
        raise UserError("\n".join([*last_words, problem]))
